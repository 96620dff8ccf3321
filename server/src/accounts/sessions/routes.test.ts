import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { applyMigrations, hashToken, openDatabase, readSettings, timeIn } from '../../platform';
import { MIGRATIONS } from '../../platform/database/migrations';
import { createTestDatabase } from '../../testing/testDatabase';
import { setUpTestPortal, TEST_PASSWORD as password } from '../../testing/testPortal';
import { findSession, renewAccess, startSession } from '../auth/sessions';

const portal = setUpTestPortal();
const DAY = 86_400_000;
const FIREFOX = 'Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:128.0) Gecko/20100101 Firefox/128.0';

const addUser = (role = 'Data Manager', country = 'NPL') => portal.addUser({ role, country });
const list = async (client) => (await client.get('auth/session-list/')).body.results;
const statusOf = async (client) => (await client.get('auth/userprofile-detail/')).status;
const renew = (cookies) => portal.anonymous.send('POST', 'auth/token-refresh/', { cookies });
const actionsOf = async ({ email }) =>
  (await portal.admin.get('system/all-history/', { user: email })).body.results.map(
    ({ action }) => action,
  );

async function logIn({ email }, options = {}) {
  const payload = { email, password };
  const { body } = await portal.anonymous.send('POST', 'auth/user-login/', { payload, ...options });
  return { ...portal.withToken(body.token.access), token: body.token };
}

function useClock() {
  const start = Date.now();
  const clock = jest.spyOn(Date, 'now');
  return (days: number) => clock.mockReturnValue(start + days * DAY);
}

afterEach(() => jest.restoreAllMocks());

test('shows where a user is signed in, and ends one session for the password', async () => {
  const user = await addUser();
  const other = await logIn(user, {
    headers: { 'user-agent': FIREFOX },
    remoteAddress: '192.0.2.7',
  });
  await logIn(user, { headers: { 'user-agent': 'curl/8.5.0' } });
  const sessions = await list(user);
  expect(sessions).toMatchObject([
    { is_current: true, browser: null },
    { is_current: false, browser: 'curl/8.5.0', system: null },
    { is_current: false, browser: 'Firefox', system: 'Windows', address: '192.0.2.7' },
  ]);

  const path = `auth/session-end/${sessions[2].id}/`;
  expect((await (await addUser()).post(path, { password })).status).toBe(404);
  expect((await user.post(path, { password: 'a guess' })).body.code).toBe('password_wrong');
  expect(await statusOf(other)).toBe(200);

  await user.post(path, { password });
  expect(await statusOf(other)).toBe(401);
  expect((await renew({ refresh_token: other.token.refresh })).status).toBe(401);
  expect(await list(user)).toHaveLength(2);
  expect(await actionsOf(user)).toContain('end_session');
});

test("ends all the caller's other sessions, and nobody else's", async () => {
  const [user, colleague] = [await addUser(), await addUser()];
  const other = await logIn(user);
  expect((await user.post('auth/session-end-others/', { password: 'a guess' })).status).toBe(422);
  await user.post('auth/session-end-others/', { password });
  expect(await Promise.all([user, other, colleague].map(statusOf))).toEqual([200, 401, 200]);
});

test('lets a manager sign out those whom they manage, and nobody above them', async () => {
  const [focalPoint, user] = [await addUser('Country Focal Point'), await addUser()];
  const superior = await addUser('Administrator');
  expect((await focalPoint.post(`auth/user-sign-out/${superior.id}/`)).status).toBe(403);
  await focalPoint.post(`auth/user-sign-out/${user.id}/`);
  expect(await Promise.all([focalPoint, user, superior].map(statusOf))).toEqual([200, 401, 200]);
  expect(await actionsOf(focalPoint)).toEqual(['end_all_sessions']);
});

test('renews a session in use until day 30, and ends an idle one on day 15', async () => {
  const [used, idle] = [await addUser(), await addUser()];
  const goToDay = useClock();
  const renewUsed = () => renew({ refresh_token: used.token.refresh });
  goToDay(14);
  expect((await renewUsed()).cookies).toMatchObject([{ httpOnly: true, maxAge: 15 * 86_400 }]);
  goToDay(15.1);
  expect((await renew({ refresh_token: idle.token.refresh })).status).toBe(401);
  goToDay(28);
  expect((await renewUsed()).status).toBe(200);
  goToDay(29.9);
  const last = portal.withToken((await renewUsed()).body.access);
  expect(await statusOf(last)).toBe(200);
  goToDay(30.1);
  expect([await statusOf(last), (await renewUsed()).status]).toEqual([401, 401]);
});

test('answers a read while the writer is busy, and stores its use afterwards', async () => {
  const user = await addUser();
  const [before] = await list(user);
  expect(await list(user)).toEqual([before]);
  useClock()(0.5);

  await portal.database.write(async () => {
    expect(await statusOf(user)).toBe(200);
  });
  while ((await list(user))[0].last_used_at === before.last_used_at) await sleep(20);
  expect(await list(user)).toMatchObject([
    { created_at: before.created_at, last_used_at: timeIn(0), address: '127.0.0.1' },
  ]);
});

test('carries out a logout that it missed, at the next renewal or sign-in', async () => {
  const [first, second, next] = [await addUser(), await addUser(), await addUser()];
  const leftBy = ({ token }) => ({ refresh_token: token.refresh, signed_out: '1' });

  expect((await renew(leftBy(first))).status).toBe(401);
  await logIn(next, { cookies: leftBy(second) });
  expect(await Promise.all([first, second, next].map(statusOf))).toEqual([401, 401, 200]);
  expect(await actionsOf(first)).toEqual(['sign_out']);
});

test("ends a browser's last session when its user signs in again", async () => {
  const user = await addUser();
  const again = await logIn(user, { cookies: { refresh_token: user.token.refresh } });
  expect([await statusOf(user), await statusOf(again)]).toEqual([401, 200]);
});

test('keeps the 100 sessions of a user that were used last', async () => {
  const user = await addUser();
  useClock()(0.001);
  await portal.database.write(async (trx) => {
    for (let count = 1; count < 100; count += 1) await startSession(trx, user.id);
  });
  expect(await statusOf(user)).toBe(200);
  expect(await list(await logIn(user))).toHaveLength(100);
  expect(await statusOf(user)).toBe(401);
});

test('keeps a session of release 0.1.0, and counts its limit from its sign-in', async () => {
  const storage = await createTestDatabase();
  const database = openDatabase(readSettings(storage.environment));
  const goToDay = useClock();
  goToDay(0);
  const released = Object.keys(MIGRATIONS).filter((name) => name < '014');
  try {
    await database.write(async (trx) => {
      await applyMigrations(trx, released);
      await sql`insert into roles (id, name) values (1, 'Old')`.execute(trx);
      await sql`insert into users (id, email, name, role_id, created_at)
        values (1, 'old@example.org', 'Old', 1, '')`.execute(trx);
      await sql`insert into sessions (user_id, refresh_hash, expires_at)
        values (1, ${hashToken('old')}, ${timeIn(5 * DAY)})`.execute(trx);
    });
    await database.write((trx) => applyMigrations(trx));
    expect(await database.read.selectFrom('sessions').select('created_at').execute()).toEqual([
      { created_at: timeIn(-10 * DAY) },
    ]);
    for (const day of [4, 18]) {
      goToDay(day);
      await renewAccess(database, 'old', { address: '192.0.2.1', userAgent: null });
    }
    goToDay(20.1);
    expect(await findSession(database.read, 'old')).toBeUndefined();
  } finally {
    await database.close();
    await storage.drop();
  }
});
