import { appCode, nextAppCode } from '@amc-portal/tooling/appCode';
import { waitForMail } from '@amc-portal/tooling/outbox';
import { setUpApp } from '../../../testing/testAuthenticator';
import { setUpTestPortal, TEST_PASSWORD as password } from '../../../testing/testPortal';

const portal = setUpTestPortal();
const TOKEN = { name: 'Nightly', permissions: ['view_dashboard'], password };
const NEW_PASSWORD = { old_password: password, new_password: 'heron lantern gravel quince' };

async function addUserWithApp() {
  const user = await portal.addUser({ role: 'Data Manager', country: 'NPL' });
  return { ...user, ...(await setUpApp(user)) };
}

const staleCode = ({ key }) => appCode(key, 0);
const makeToken = (user, otp, name = TOKEN.name) =>
  user.post('auth/api-token-create/', { ...TOKEN, name, otp });

async function actionsOf({ email }) {
  const entries = portal.database.read.selectFrom('activity').select('action').orderBy('id');
  const own = entries.where((entry) => entry.or({ user_email: email, subject: email }));
  return (await own.execute()).map(({ action }) => action);
}

async function newAddress({ id }) {
  const email = `moved-${id}@example.org`;
  await portal.admin.put(`auth/user-update/${id}/`, { email });
  const { link } = await waitForMail(portal.settings.dataDir, email, 1);
  return { proof: link.split('#')[1], password };
}

test.each([
  ['user-password-change', () => NEW_PASSWORD],
  ['user-email-confirm', newAddress],
  ['user-change-2fa-status', () => ({ password })],
  ['authenticator-begin', () => ({ password })],
  ['authenticator-recovery-codes', () => ({ password })],
  ['authenticator-remove', () => ({ password })],
  ['api-token-create', () => TOKEN],
])("%s takes the app's code too, and logs a wrong one", async (call, bodyFor) => {
  const user = await addUserWithApp();
  const body = await bodyFor(user);
  const send = (otp) => user.post(`auth/${call}/`, { ...body, otp });
  const before = await actionsOf(user);

  expect(await send(undefined)).toMatchObject({
    status: 422,
    body: { code: 'app_code_needed', errors: { otp: [expect.any(String)] } },
  });
  expect((await send(user.firstCode)).body.code).toBe('app_code_wrong');
  expect(await actionsOf(user)).toEqual([...before, 'second_step_failed']);
  expect((await send(nextAppCode(user.key))).status).toBe(200);
});

test('a recovery code serves once, and a refused change uses up neither code nor tries', async () => {
  const user = await addUserWithApp();
  const [first, second] = user.recoveryCodes;
  expect((await makeToken(user, first)).status).toBe(200);
  expect((await makeToken(user, first, 'Other')).body.code).toBe('recovery_code_wrong');
  expect((await waitForMail(portal.settings.dataDir, user.email, 2)).text).toContain('left: 9');

  const code = nextAppCode(user.key);
  for (const otp of [second, ...Array(5).fill(code)]) {
    expect((await makeToken(user, otp)).body.code).toBe('api_token_name_taken');
  }
  expect((await makeToken(user, code, 'Second')).status).toBe(200);
  expect((await makeToken(user, second, 'Third')).status).toBe(200);
});

test('wrong codes count with those of a sign-in', async () => {
  const user = await addUserWithApp();
  for (let times = 0; times < 5; times++) await makeToken(user, staleCode(user));
  const otp = nextAppCode(user.key);
  const { body } = await portal.anonymous.post('auth/user-login/', { email: user.email, password });

  expect((await makeToken(user, otp)).status).toBe(429);
  const signIn = await portal.anonymous.post('auth/user-login-2fa-verify-otp/', { ...body, otp });
  expect(signIn.status).toBe(429);
});

test('a change that is sent again under its key gets its reply, though the code is used', async () => {
  const user = await addUserWithApp();
  const request = {
    payload: { ...TOKEN, otp: nextAppCode(user.key) },
    headers: { 'idempotency-key': 'one-key-for-both-sendings' },
  };
  const send = async () => (await user.send('POST', 'auth/api-token-create/', request)).body;
  const { data } = await send();

  expect((await send()).data.secret).toBe(data.secret);
});
