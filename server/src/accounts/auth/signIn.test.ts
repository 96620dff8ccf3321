import { readOutbox, waitForMail } from '@amc-portal/tooling/outbox';
import { setUpTestPortal, TEST_PASSWORD } from '../../testing/testPortal';

const portal = setUpTestPortal();
const LONG_AGO = '2020-01-01T00:00:00.000Z';

const logIn = (email, password = TEST_PASSWORD, remoteAddress = '127.0.0.1') =>
  portal.anonymous.send('POST', 'auth/user-login/', {
    payload: { email, password },
    remoteAddress,
  });
const verify = (challenge, otp) =>
  portal.anonymous.post('auth/user-login-2fa-verify-otp/', { challenge, otp });
const resend = (challenge) =>
  portal.anonymous.post('auth/user-login-2fa-resend-otp/', { challenge });
const codeFor = async (email, nth = 1) =>
  (await waitForMail(portal.settings.dataDir, email, nth)).code;
const otherThan = (code) => (code === '000000' ? '000001' : '000000');
const addUser = () => portal.addUser({ role: 'Data Manager', country: 'NPL' });
const statuses = (replies) => replies.map(({ status }) => status).sort();

async function beginTwoStep() {
  const user = await addUser();
  await user.post('auth/user-change-2fa-status/', { password: TEST_PASSWORD });
  const reply = await logIn(user.email);
  return { user, reply, challenge: reply.body.challenge, code: await codeFor(user.email) };
}

function changeCode(user, values) {
  return portal.database.write((trx) =>
    trx.updateTable('one_time_codes').set(values).where('user_id', '=', user.id).execute(),
  );
}

describe('two-step sign-in', () => {
  test('gives no token until the code is right, and takes the code once', async () => {
    const { reply, challenge, code } = await beginTwoStep();
    expect(reply).toMatchObject({ cookies: [], body: { token: null, enable_2fa: true } });
    expect((await portal.withToken(challenge).get('auth/userprofile-detail/')).status).toBe(401);
    const stored = await portal.database.read.selectFrom('one_time_codes').selectAll().execute();
    expect(JSON.stringify(stored)).not.toMatch(new RegExp(`"${code}"|${challenge}`));

    const replies = await Promise.all([verify(challenge, code), verify(challenge, code)]);
    expect(statuses(replies)).toEqual([200, 422]);
  });

  test('allows five tries, also when they come at once', async () => {
    const [first, second] = [await beginTwoStep(), await beginTwoStep()];
    const guess = ({ challenge, code }, length) =>
      Promise.all(Array.from({ length }, () => verify(challenge, otherThan(code))));
    await guess(first, 4);
    await guess(second, 5);

    expect((await verify(first.challenge, first.code)).status).toBe(200);
    expect((await verify(second.challenge, second.code)).body.code).toBe('code_wrong');
  });

  test('binds a code to its account, its purpose and ten minutes', async () => {
    const { user, challenge, code } = await beginTwoStep();
    const other = await beginTwoStep();
    const asReset = { email: user.email, otp: code };
    const stored = await portal.database.read
      .selectFrom('one_time_codes')
      .selectAll()
      .where('user_id', '=', user.id)
      .executeTakeFirstOrThrow();

    expect((Date.parse(stored.expires_at) - Date.parse(stored.created_at)) / 60_000).toBeCloseTo(
      10,
      1,
    );
    expect((await verify(other.challenge, code)).status).toBe(422);
    expect(
      (await portal.anonymous.post('auth/user-password-reset-verify-otp/', asReset)).status,
    ).toBe(422);
    await changeCode(user, { expires_at: LONG_AGO });
    expect((await verify(challenge, code)).status).toBe(422);
  });

  test('logs a wrong code, and offers a new one for an expired one, in any digits', async () => {
    const { user, challenge, code } = await beginTwoStep();
    const expire = (minutes) =>
      changeCode(user, {
        created_at: LONG_AGO,
        expires_at: new Date(Date.now() - minutes * 60_000).toISOString(),
      });
    await expire(21);
    expect((await resend(challenge)).body.code).toBe('challenge_expired');
    await expire(1);
    expect((await verify(challenge, code)).body.code).toBe('code_wrong');
    const logged = portal.database.read.selectFrom('activity').selectAll();
    expect(
      await logged
        .where('subject', '=', user.email)
        .where('action', '=', 'second_step_failed')
        .execute(),
    ).toMatchObject([{ country: 'NPL' }]);

    await resend(challenge);
    const arabic = (await codeFor(user.email, 2)).replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit]);
    expect((await verify(challenge, arabic)).status).toBe(200);
  });

  test('sends a new code only after the wait, and that ends the old one', async () => {
    const { user, challenge, code } = await beginTwoStep();
    const early = await resend(challenge);
    expect(early.status).toBe(429);
    expect(Number(early.headers['retry-after'])).toBeGreaterThan(240);
    expect(await readOutbox(portal.settings.dataDir, user.email)).toHaveLength(1);

    await changeCode(user, { created_at: LONG_AGO });
    await resend(challenge);
    expect((await verify(challenge, code)).status).toBe(422);
    expect((await verify(challenge, await codeFor(user.email, 2))).status).toBe(200);
  });
});

describe('throttling', () => {
  const guess = (email, length, address) =>
    Promise.all(Array.from({ length }, () => logIn(email, 'a wrong guess', address)));

  test('stops guesses at known and unknown accounts alike, while colleagues at that address work on', async () => {
    const [user, colleague] = [await addUser(), await addUser()];
    const expected = [...Array(10).fill(401), 429, 429];

    expect(statuses(await guess(user.email, 12, '127.0.1.1'))).toEqual(expected);
    expect(statuses(await guess('nobody@example.org', 12, '127.0.1.1'))).toEqual(expected);
    for (let times = 0; times < 12; times++) {
      expect((await logIn(colleague.email, TEST_PASSWORD, '127.0.1.1')).status).toBe(200);
    }
  });

  test('strangers at many addresses cannot lock a user out of their own, and are stopped for a while only', async () => {
    const { email } = await addUser();
    await logIn(email, TEST_PASSWORD, '127.0.2.1');
    await guess(email, 10, '127.0.2.2');
    await guess(email, 10, '127.0.2.3');

    expect((await logIn(email, TEST_PASSWORD, '127.0.2.4')).status).toBe(429);
    expect((await logIn(email, TEST_PASSWORD, '127.0.2.1')).status).toBe(200);
    await portal.database.write((trx) =>
      trx.updateTable('throttles').set({ expires_at: LONG_AGO }).execute(),
    );
    expect((await logIn(email, TEST_PASSWORD, '127.0.2.4')).status).toBe(200);
  });

  test('believes no forwarded address unless the proxy is trusted', async () => {
    const payload = { email: 'forwarded@example.org', password: 'a wrong guess' };
    const replies = await Promise.all(
      Array.from({ length: 11 }, (_, n) =>
        portal.anonymous.send('POST', 'auth/user-login/', {
          payload,
          headers: { 'x-forwarded-for': `127.0.3.${n}` },
        }),
      ),
    );

    expect(statuses(replies).at(-1)).toBe(429);
  });
});
