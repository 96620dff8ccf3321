import { existsSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { Kysely, sql, SqliteDialect } from 'kysely';
import { appliedMigrations, openDatabase, sqliteFile, StartupError } from '../../platform';
import type { Database, DatabaseSettings, Queries, Schema } from '../../platform';
import { assertFitPostgres, cureFor } from './postgresFaults';
import { explainSqliteBinary } from './sqliteBinary';

type Reader = Pick<Database, 'read' | 'close'>;

/** Completes "the database …". It never repeats DATABASE_URL, which may hold a password. */
export function placeOf({ databaseUrl, dataDir }: DatabaseSettings): string {
  return databaseUrl ? 'at DATABASE_URL' : `in AMC_DATA_DIR (${dataDir})`;
}

function openSqliteUnchanged(file: string): Reader {
  // A writable connection folds a log that is there into the file as it closes. A read-only one
  // leaves an empty log behind where there was none.
  const database = new Sqlite(file, { fileMustExist: true, readonly: existsSync(`${file}-wal`) });
  database.pragma('query_only = ON');
  return {
    read: new Kysely<Schema>({ dialect: new SqliteDialect({ database }) }),
    close: async () => void database.close(),
  };
}

/** Names the setting to look at when the database cannot be opened. */
async function openChecked<Opened extends Reader>(
  settings: DatabaseSettings,
  open: () => Opened,
  assertFit?: (db: Queries) => Promise<void>,
): Promise<Opened> {
  let database: Opened | undefined;
  try {
    database = open();
    await sql`select 1`.execute(database.read);
    await assertFit?.(database.read);
    await appliedMigrations(database.read);
    return database;
  } catch (error) {
    await database?.close();
    if (error instanceof StartupError) throw error;
    const { message, code } = error as { message?: string; code?: string };
    const cause = `The database ${placeOf(settings)} cannot be opened: ${message || code}.`;
    const cure = settings.databaseUrl && cureFor({ message, code });
    throw explainSqliteBinary(error) ?? new StartupError(cure ? `${cause} ${cure}` : cause);
  }
}

/** Reads the database without creating or changing it. Gives null where there is none. */
export async function inspect<Result>(
  settings: DatabaseSettings,
  work: (db: Queries) => Promise<Result>,
): Promise<Result | null> {
  const file = sqliteFile(settings.dataDir);
  if (!settings.databaseUrl && !existsSync(file)) return null;
  const reader = await openChecked(settings, () =>
    settings.databaseUrl ? openDatabase(settings) : openSqliteUnchanged(file),
  );
  return work(reader.read).finally(() => reader.close());
}

/** For the commands that make no sense before a first start. */
export async function assertPortalExists(settings: DatabaseSettings): Promise<void> {
  if ((await inspect(settings, appliedMigrations))?.length) return;
  throw new StartupError(
    `There is no portal database ${placeOf(settings)}. Give this command the AMC_DATA_DIR or DATABASE_URL that the portal runs with.`,
  );
}

/** Opens the database, creating it if need be. One from a newer release is refused untouched. */
export async function connect(settings: DatabaseSettings): Promise<Database> {
  const open = (): Database => openDatabase(settings);
  if (settings.databaseUrl) return openChecked(settings, open, assertFitPostgres);
  // Opening SQLite to write may change the file already.
  await inspect(settings, appliedMigrations);
  return openChecked(settings, open);
}
