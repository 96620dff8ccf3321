import { prepareDatabase } from '../../operations/app/prepareDatabase';
import { createTestDatabase } from '../../testing/testDatabase';
import { readSettings } from '../settings/settings';
import { openDatabase } from './openDatabase';
import { ofOneMoment } from './snapshot';

test('a task reads one state of the data, while a change commits beside it', async () => {
  const storage = await createTestDatabase();
  const settings = readSettings(storage.environment);
  const [reader, writer] = [openDatabase(settings), openDatabase(settings)];
  const nameIn = async ({ read }) =>
    (await read.selectFrom('users').select('name').executeTakeFirstOrThrow()).name;
  const task = ofOneMoment(async (database) => {
    const before = await nameIn(database);
    await writer.write((trx) => trx.updateTable('users').set({ name: 'Changed' }).execute());
    return [before, await nameIn(database)];
  });

  try {
    await prepareDatabase(writer, settings);
    expect(await task(reader, undefined)).toEqual(['Administrator', 'Administrator']);
    expect(await nameIn(reader)).toBe('Changed');
  } finally {
    await Promise.all([reader.close(), writer.close()]);
    await storage.drop();
  }
});
