import { prepareDatabase } from '../../operations/app/prepareDatabase';
import { createTestDatabase } from '../../testing/testDatabase';
import { change } from '../activity/change';
import { readSettings } from '../settings/settings';
import { migrate } from './migrate';
import { openDatabase } from './openDatabase';

let storage, settings, first, second;

beforeEach(async () => {
  storage = await createTestDatabase();
  settings = readSettings(storage.environment);
  [first, second] = [openDatabase(settings), openDatabase(settings)];
});

afterEach(async () => {
  await Promise.all([first.close(), second.close()]);
  await storage.drop();
});

test('two servers that start at once make one schema and one administrator', async () => {
  const created = await Promise.all([first, second].map((one) => prepareDatabase(one, settings)));

  expect(created.filter(Boolean)).toEqual([
    { email: 'admin@example.org', generatedPassword: expect.stringMatching(/^.{20}$/) },
  ]);
  expect(await first.read.selectFrom('editions').select('id').execute()).toHaveLength(1);
});

test('refuses a database from a newer release', async () => {
  await migrate(first);
  await first.write((trx) =>
    trx.insertInto('migrations').values({ name: '999-later', applied_at: '' }).execute(),
  );

  await expect(migrate(second)).rejects.toThrow('newer release');
});

test('rolls back a change that logs nothing', async () => {
  await migrate(first);
  const unlogged = change(first, null, ({ trx }) =>
    trx.insertInto('roles').values({ name: 'Unlogged' }).execute(),
  );

  await expect(unlogged).rejects.toThrow('must log');
  expect(await first.read.selectFrom('roles').select('id').execute()).toEqual([]);
});
