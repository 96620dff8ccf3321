import { sql } from 'kysely';
import type { Database } from '../database/database';
import { openDatabase } from '../database/openDatabase';
import type { Settings } from '../settings/settings';
import { StartupError } from '../settings/StartupError';

/** Opens the database, and names the setting to look at when that fails. */
export async function connect(settings: Settings): Promise<Database> {
  let database: Database | undefined;
  try {
    database = openDatabase(settings);
    await sql`select 1`.execute(database.read);
    return database;
  } catch (error) {
    await database?.close();
    const { message, code } = error as { message?: string; code?: string };
    const place = settings.databaseUrl
      ? 'at DATABASE_URL'
      : `in AMC_DATA_DIR (${settings.dataDir})`;
    throw new StartupError(`The database ${place} cannot be opened: ${message || code}.`);
  }
}
