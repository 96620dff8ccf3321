import { sql } from 'kysely';
import { applyMigrations, migrate } from '../../platform/database/migrate';
import { MIGRATIONS } from '../../platform/database/migrations';
import { openDatabase } from '../../platform/database/openDatabase';
import { readSettings } from '../../platform/settings/settings';
import { createTestDatabase } from '../../testing/testDatabase';

test('a database from before mappings gains their tables, and keeps its data', async () => {
  const storage = await createTestDatabase();
  const database = openDatabase(readSettings(storage.environment));
  try {
    const earlier = Object.keys(MIGRATIONS).filter((name) => name < '012');
    await database.write(async (trx) => {
      await applyMigrations(trx, earlier);
      await sql`insert into roles (name) values ('Early')`.execute(trx);
    });
    await migrate(database);

    const { read } = database;
    expect(await read.selectFrom('saved_mappings').selectAll().execute()).toEqual([]);
    expect(await read.selectFrom('skipped_labels').selectAll().execute()).toEqual([]);
    expect(await read.selectFrom('roles').select('name').execute()).toEqual([{ name: 'Early' }]);
  } finally {
    await database.close();
    await storage.drop();
  }
});
