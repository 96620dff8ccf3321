import { waitForMail } from '@amc-portal/tooling/outbox';
import { setUpTestPortal, TEST_PASSWORD } from '../../testing/testPortal';
import { change } from './change';

const portal = setUpTestPortal();
const ENTRY = { kind: 'role', action: 'create', subject: 'Doomed', country: null };

const readAll = (table) => portal.database.read.selectFrom(table).selectAll().execute();

it.each([
  ['the work fails', (log) => Promise.reject(new Error(`Failed after ${log(ENTRY)} entry`))],
  ['the entry cannot be stored', (log) => log({ ...ENTRY, subject: null })],
  ['nothing is logged', () => undefined],
])('keeps neither change nor entry when %s', async (_, finish) => {
  const before = [await readAll('roles'), await readAll('activity')];
  const changing = change(portal.database, portal.admin, async ({ trx, log }) => {
    await trx.insertInto('roles').values({ name: 'Doomed' }).execute();
    await finish(log);
  });
  await expect(changing).rejects.toMatchObject({ message: expect.any(String) });
  expect([await readAll('roles'), await readAll('activity')]).toEqual(before);
});

it.each([
  ['edit', (trx) => trx.updateTable('activity').set({ subject: 'Other' }).execute()],
  ['delete', (trx) => trx.deleteFrom('activity').execute()],
])('refuses to %s an entry, even in SQL', async (_, work) => {
  await change(portal.database, null, async ({ log }) => log(ENTRY));
  await expect(portal.database.write(work)).rejects.toMatchObject({
    message: 'The activity log cannot be changed',
  });
});

it('logs no password, hash, code or token', async () => {
  const user = await portal.addUser({
    role: 'Data Manager',
    country: 'NPL',
    email: 'a@example.org',
  });
  const { email } = user;
  const post = async (call, body) => (await portal.anonymous.post(`auth/${call}/`, body)).body;
  const [mistyped, second, third] = [
    'plum-orchard-at-dusk',
    'lantern quince harbour',
    'a third kettle sings',
  ];

  await post('user-login', { email, password: mistyped });
  await post('user-login', { email: mistyped, password: mistyped });
  const login = await post('user-login', { email, password: TEST_PASSWORD });
  await post('user-password-reset-send-otp', { email });
  const { code } = await waitForMail(portal.settings.dataDir, email);
  const { proof } = await post('user-password-reset-verify-otp', { email, otp: code });
  const { token } = await post('user-reset-password', { proof, password: second });
  const client = portal.withToken(token.access);
  await client.post('auth/user-change-2fa-status/', { password: second });
  await client.post('auth/user-password-change/', { old_password: second, new_password: third });
  const created = { email: 'b@example.org', name: 'B', role: 'Data Manager', country: 'NPL' };
  await portal.admin.post('auth/user-create/', { ...created, password: TEST_PASSWORD });

  const log = JSON.stringify(await readAll('activity'));
  const hashes = (await readAll('users')).map((row) => row.password_hash);
  const tokens = [login.token, token].flatMap(Object.values);
  const secrets = [TEST_PASSWORD, mistyped, second, third, code, proof, ...tokens, ...hashes];
  expect(log).toMatch(/sign_in_failed.*reset_password.*change_password.*b@example.org/);
  expect(secrets.filter((secret) => log.includes(secret))).toEqual([]);
});
