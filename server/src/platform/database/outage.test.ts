import { sql } from 'kysely';
import { createTestDatabase } from '../../testing/testDatabase';
import { readSettings } from '../settings/settings';
import { openDatabase } from './openDatabase';
import { outageOf } from './outage';

let storage, database;
const run = (db, statement) => sql.raw(statement).execute(db);
const outageIn = (work) => database.write(work).then(() => 'stored', outageOf);
const storedTexts = async () => (await run(database.read, 'select text from texts')).rows;

beforeAll(async () => {
  storage = await createTestDatabase();
  database = openDatabase(readSettings(storage.environment));
  await database.write((trx) => run(trx, 'create table texts (text text)'));
});

afterEach(() => database.write((trx) => run(trx, 'delete from texts')));

afterAll(async () => {
  await database.close();
  await storage.drop();
});

async function expectOnlyNextWriteStored() {
  await database.write((trx) => run(trx, "insert into texts values ('next')"));
  expect(await storedTexts()).toEqual([{ text: 'next' }]);
}

if (process.env.TEST_DATABASE_URL) {
  const hangUp = 'pg_terminate_backend(pg_backend_pid())';

  test('a connection that breaks before the commit stores nothing', async () => {
    const outage = await outageIn(async (trx) => {
      await run(trx, "insert into texts values ('lost')");
      await run(trx, `select ${hangUp}`);
    });
    expect(outage).toBe('database_unavailable');
    await expectOnlyNextWriteStored();
  });

  test('a connection that breaks during the commit leaves the outcome open', async () => {
    const outage = await outageIn(async (trx) => {
      await run(
        trx,
        `create function hang_up() returns trigger language plpgsql
          as 'begin perform ${hangUp}, pg_sleep(10); return null; end'`,
      );
      await run(
        trx,
        `create constraint trigger at_commit after insert on texts initially deferred
          for each row execute function hang_up()`,
      );
      await run(trx, "insert into texts values ('lost')");
    });
    expect(outage).toBe('change_unconfirmed');
    await expectOnlyNextWriteStored();
  });

  test('a rollback that fails does not hide the cause', async () => {
    const cause = new Error('The cause');
    const write = database.write(async (trx) => {
      await run(trx, `select ${hangUp}`).catch(() => undefined);
      throw cause;
    });
    await expect(write).rejects.toBe(cause);
  });

  test('a standby that takes no changes is unavailable', async () => {
    const outage = await outageIn(async (trx) => {
      await run(trx, 'set transaction read only');
      await run(trx, "insert into texts values ('lost')");
    });
    expect(outage).toBe('database_unavailable');
  });
} else {
  test('a write that finds no room stores nothing, before or after the statement', async () => {
    const outage = await outageIn(async (trx) => {
      await run(trx, 'pragma max_page_count = 20');
      const values = ["'before'", 'hex(zeroblob(100000))', "'after'"];
      await Promise.all(values.map((value) => run(trx, `insert into texts values (${value})`)));
    });
    expect(outage).toBe('disk_full');
    await expectOnlyNextWriteStored();
  });
}

test.each([
  [{ code: 'EDQUOT' }, 'disk_full'],
  [{ code: 'EPIPE' }, 'database_unavailable'],
  [{ code: 'ETIMEDOUT' }, 'database_unavailable'],
  [{ code: 'EHOSTUNREACH' }, 'database_unavailable'],
  [{ code: 'EAI_AGAIN' }, 'database_unavailable'],
  [{ code: '53300' }, 'database_unavailable'],
  [{ code: 'ENOENT', syscall: 'connect' }, 'database_unavailable'],
  [{ code: 'ENOENT', syscall: 'open' }, null],
  [{ code: '23505' }, null],
  [undefined, null],
])('%j is %s', (error, outage) => expect(outageOf(error)).toBe(outage));
