import { waitForMail } from '@amc-portal/tooling/outbox';
import { resetPassword } from '../../operations/cli/resetPassword';
import { setUpTestPortal, TEST_PASSWORD } from '../../testing/testPortal';

const portal = setUpTestPortal();
const NEW_PASSWORD = 'lantern quince harbour';

const post = (call, body) => portal.anonymous.post(`auth/${call}/`, body);
const addUser = () => portal.addUser({ role: 'Data Manager', country: 'NPL' });

async function proofFor({ email }) {
  await post('user-password-reset-send-otp', { email: email.toUpperCase() });
  const { code } = await waitForMail(portal.settings.dataDir, email);
  return (await post('user-password-reset-verify-otp', { email, otp: code })).body.proof;
}

test('a reset takes its proof once, ends earlier sign-ins and starts a new one', async () => {
  const user = await addUser();
  const body = { proof: await proofFor(user), password: NEW_PASSWORD };
  const replies = await Promise.all([
    post('user-reset-password', body),
    post('user-reset-password', body),
  ]);
  const [done, refused] = replies.sort((a, b) => a.status - b.status);

  expect(refused.body.code).toBe('proof_expired');
  expect(
    (await portal.withToken(done.body.token.access).get('auth/userprofile-detail/')).status,
  ).toBe(200);
  expect((await user.get('auth/userprofile-detail/')).status).toBe(401);
  expect((await post('token-refresh', { refresh: user.token.refresh })).status).toBe(401);
  expect((await post('user-login', { email: user.email, password: TEST_PASSWORD })).status).toBe(
    401,
  );
  expect((await post('user-login', { email: user.email, password: NEW_PASSWORD })).status).toBe(
    200,
  );
});

test('answers known and unknown addresses alike, the resend wait too', async () => {
  const repliesFor = async (email) =>
    [
      await post('user-password-reset-send-otp', { email }),
      await post('user-password-reset-send-otp', { email }),
      await post('user-password-reset-verify-otp', { email, otp: 'wrong' }),
    ].map(({ status, body }) => ({ status, body }));
  const known = await repliesFor((await addUser()).email);

  expect(known.map(({ status }) => status)).toEqual([200, 429, 422]);
  expect(await repliesFor('nobody@example.org')).toEqual(known);
});

test('refuses short, long and common passwords, and asks for no kind of character', async () => {
  const user = await addUser();
  const proof = await proofFor(user);
  const refusals = {
    'kq7 vx2 mz9': 'password_length',
    [NEW_PASSWORD.padEnd(129, 'x')]: 'password_length',
    password1234: 'password_common',
    'Password123!': 'password_common',
    '123456789012': 'password_common',
    qwertyuiop123: 'password_common',
    aaaaaaaaaaaaaaaa: 'password_common',
    [user.email]: 'password_personal',
    [TEST_PASSWORD]: 'password_reused',
  };
  for (const [password, code] of Object.entries(refusals)) {
    expect([password, (await post('user-reset-password', { proof, password })).body.code]).toEqual([
      password,
      code,
    ]);
  }

  const password = 'théière sous le figuier';
  await post('user-reset-password', { proof, password });
  expect(
    (await post('user-login', { email: user.email, password: password.normalize('NFD') })).status,
  ).toBe(200);
  const stored = portal.database.read
    .selectFrom('users')
    .select('password_hash')
    .where('id', '=', user.id);
  expect((await stored.executeTakeFirstOrThrow()).password_hash).toMatch(
    /^\$argon2id\$v=19\$m=19456,t=2/,
  );
});

test("the server's command gives a new password, ends sign-ins and turns two-step off", async () => {
  const user = await addUser();
  await user.post('auth/user-change-2fa-status/', { password: TEST_PASSWORD });
  const [, password] =
    /Password: (.+)/.exec(await resetPassword(portal.database, user.email)) ?? [];

  expect((await user.get('auth/userprofile-detail/')).status).toBe(401);
  expect((await post('user-login', { email: user.email, password })).body.token).not.toBeNull();
  await expect(resetPassword(portal.database, 'nobody@example.org')).rejects.toThrow(
    'No active user',
  );
});
