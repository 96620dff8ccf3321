import { createFirstAdministrator, seedRoles } from '../../accounts';
import type { FirstAdministrator } from '../../accounts';
import { settleYears } from '../../consumption';
import { loadSecret, lock, migrate } from '../../platform';
import type { Database, Settings } from '../../platform';
import { replaceStarterTable, writeFirstEdition } from '../../reference';
import { adoptSecret } from './adoptSecret';

/** Migrates, and fills an empty database. Gives the administrator if this call created one. */
export async function prepareDatabase(
  database: Database,
  settings: Settings,
): Promise<FirstAdministrator | null> {
  loadSecret(settings);
  await migrate(database);
  await adoptSecret(database, settings);
  await settleYears(database);
  await replaceStarterTable(database);
  return database.write(async (trx) => {
    await lock(trx, 'migrations');
    if (await trx.selectFrom('roles').select('id').limit(1).executeTakeFirst()) return null;
    await seedRoles(trx);
    await writeFirstEdition(trx);
    return createFirstAdministrator(trx, settings);
  });
}
