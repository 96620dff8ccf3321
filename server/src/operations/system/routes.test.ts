import { now, timeIn } from '../../platform/database/dialect';
import { MIGRATIONS } from '../../platform/database/migrations';
import { setUpTestPortal } from '../../testing/testPortal';

const PATH = 'system/status/';
const portal = setUpTestPortal();

test('describes the database, and an empty mail queue', async () => {
  const { database, mail } = (await portal.admin.get(PATH)).body.data;
  expect(database).toMatchObject({
    engine: process.env.TEST_DATABASE_URL ? 'PostgreSQL' : 'SQLite',
    version: expect.stringMatching(/^\d+\.\d+/),
    schema: Object.keys(MIGRATIONS).at(-1),
    is_recalculating: false,
  });
  expect(database.size_bytes).toBeGreaterThan(100_000);
  expect(mail).toEqual({
    is_smtp: false,
    waiting: 0,
    failing: 0,
    oldest_at: null,
    last_error: null,
    given_up: 0,
    undelivered: [],
  });
});

test('counts waiting and failing mail, without its content', async () => {
  const mail = {
    recipient: 'a@example.org',
    content: '123456',
    next_attempt_at: timeIn(3_600_000),
    expires_at: timeIn(7_200_000),
  };
  await portal.database.write((trx) =>
    trx
      .insertInto('mail_queue')
      .values([
        { ...mail, created_at: '2024-01-02T03:04:05.000Z', last_error: 'Connection refused' },
        { ...mail, created_at: now(), last_error: null },
      ])
      .execute(),
  );
  expect((await portal.admin.get(PATH)).body.data.mail).toEqual({
    is_smtp: false,
    waiting: 2,
    failing: 1,
    oldest_at: '2024-01-02T03:04:05.000Z',
    last_error: 'Connection refused',
    given_up: 0,
    undelivered: [],
  });
});

test("is refused to a country's staff", async () => {
  const focalPoint = await portal.addUser({ role: 'Country Focal Point', country: 'NPL' });
  expect((await focalPoint.get(PATH)).status).toBe(403);
});
