import type { Database } from '../database/database';
import { lock } from '../database/dialect';
import { migrate } from '../database/migrate';
import { writeStarterEdition } from '../reference/writeEdition';
import { seedRoles } from '../roles/seedRoles';
import type { Settings } from '../settings/settings';
import { createFirstAdministrator } from '../users/firstAdministrator';
import type { FirstAdministrator } from '../users/firstAdministrator';

/** Migrates, and fills an empty database. Gives the administrator if this call created one. */
export async function prepareDatabase(
  database: Database,
  settings: Settings,
): Promise<FirstAdministrator | null> {
  await migrate(database);
  return database.write(async (trx) => {
    await lock(trx, 'migrations');
    if (await trx.selectFrom('roles').select('id').limit(1).executeTakeFirst()) return null;
    await seedRoles(trx);
    await writeStarterEdition(trx);
    return createFirstAdministrator(trx, settings);
  });
}
