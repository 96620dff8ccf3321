import { setUpTestPortal } from '../../testing/testPortal';
import { openDatabase } from '../database/openDatabase';
import { readDataVersion } from './dataVersion';

const portal = setUpTestPortal();

test("differs once another server's change is committed", async () => {
  const other = openDatabase(portal.settings);
  const during = await other.write(async (trx) => {
    await trx.insertInto('roles').values({ name: 'New' }).execute();
    return readDataVersion(portal.database.read);
  });
  await other.close();
  expect(await readDataVersion(portal.database.read)).not.toBe(during);
});
