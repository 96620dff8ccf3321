import { appCode, nextAppCode } from '@amc-portal/tooling/appCode';
import { readOutbox, waitForMail } from '@amc-portal/tooling/outbox';
import { restoreBackup } from '../../operations/backup/restoreBackup';
import { takeBackup } from '../../operations/backup/takeBackup';
import { resetPassword } from '../../operations/cli/resetPassword';
import { readRoutes } from '../../testing/guards/describedRoutes';
import { callRoute } from '../../testing/guards/sampleRequest';
import { setUpApp } from '../../testing/testAuthenticator';
import { setUpScratch } from '../../testing/testBackup';
import { setUpTestPortal, startTestPortal, TEST_PASSWORD } from '../../testing/testPortal';
import { loadSecret } from '../../platform';
import { issueProof } from '../auth/passwordProofs';

const portal = setUpTestPortal();
const scratch = setUpScratch();
const password = TEST_PASSWORD;
const NEW_PASSWORD = 'heron lantern gravel quince';
const LONG_AGO = '2020-01-01T00:00:00.000Z';

const addUser = (role = 'Data Manager', country = 'NPL') => portal.addUser({ role, country });
const logIn = async ({ email }, given = password) =>
  (await portal.anonymous.post('auth/user-login/', { email, password: given })).body;
const verify = ({ challenge }, otp) =>
  portal.anonymous.post('auth/user-login-2fa-verify-otp/', { challenge, otp });
const signInWith = async (user, otp) => verify(await logIn(user), otp);
const statusOf = async (user) => (await user.get('auth/authenticator/')).body;
const statuses = (replies) => replies.map(({ status }) => status).sort();
const mailSubject = async ({ email }, nth) =>
  (await waitForMail(portal.settings.dataDir, email, nth)).subject;
const inDigitsFrom = (zero, code) =>
  code.replace(/\d/g, (digit) => String.fromCharCode(zero + Number(digit)));
const reset = (by, { id }) => by.post(`auth/user-authenticator-reset/${id}/`);
const requireApp = (by, { roleId }, is_required) =>
  by.send('PUT', `auth/admin-role-authenticator/${roleId}/`, { payload: { is_required } });

async function addUserWithApp(...place) {
  const user = await addUser(...place);
  return { ...user, ...(await setUpApp(user)) };
}

function wrongCode({ key }) {
  const near = [-1, 0, 1, 2].map((step) => appCode(key, Date.now() + step * 30_000));
  return ['000000', '000001', '000002', '000003', '000004'].find((code) => !near.includes(code));
}

function logOf({ email }, action) {
  const entries = portal.database.read.selectFrom('activity').selectAll().orderBy('id');
  return entries.where('subject', '=', email).where('action', '=', action).execute();
}

async function setPasswordByMail(user, purpose, given = NEW_PASSWORD) {
  const proof = await portal.database.write((trx) => issueProof(trx, user.id, purpose));
  return portal.anonymous.post('auth/user-reset-password/', { proof, password: given });
}

test("the tests' own generator gives the code that RFC 6238 prints", () => {
  expect(appCode('GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ', 1_111_111_109_000)).toBe('081804');
});

describe('setting up', () => {
  test('needs the password and a first code, ends other sign-ins, and is logged and mailed', async () => {
    const user = await addUser();
    const begin = (given) => user.post('auth/authenticator-begin/', { password: given });
    const confirm = (otp) => user.post('auth/authenticator-confirm/', { otp });
    expect((await confirm('123456')).body.code).toBe('app_setup_expired');
    expect((await begin('wrong')).body.code).toBe('password_wrong');

    const { key, uri } = (await begin(password)).body;
    expect(key).toMatch(/^[A-Z2-7]{32}$/);
    expect(decodeURIComponent(uri)).toBe(
      `otpauth://totp/AMC Portal:${user.email}?issuer=AMC Portal&secret=${key}&algorithm=SHA1&digits=6&period=30`,
    );
    expect((await confirm(wrongCode({ key }))).body.code).toBe('app_first_code_wrong');
    const elsewhere = portal.withToken((await logIn(user)).token.access);

    const { recovery_codes } = (await confirm(inDigitsFrom(0x660, appCode(key)))).body;
    expect(new Set(recovery_codes).size).toBe(10);
    expect((await confirm(nextAppCode(key))).body.code).toBe('app_setup_expired');
    expect(await statusOf(user)).toEqual({
      state: 'on',
      is_required: false,
      recovery_codes_left: 10,
    });
    expect((await elsewhere.get('auth/userprofile-detail/')).status).toBe(401);
    expect(await logOf(user, 'add_authenticator')).toHaveLength(1);
    expect(await mailSubject(user, 1)).toMatch(/app was set up/);

    const tables = ['authenticators', 'authenticator_setups', 'recovery_codes', 'activity'];
    const rows = tables.map((name) => portal.database.read.selectFrom(name).selectAll().execute());
    const stored = JSON.stringify(await Promise.all(rows)).replaceAll('-', '');
    for (const secret of [key, ...recovery_codes]) {
      expect(stored).not.toContain(secret.replaceAll('-', ''));
    }
  });

  test('keeps the old app until the new one is confirmed', async () => {
    const user = await addUserWithApp();
    const otp = user.recoveryCodes[1];
    const { key } = (await user.post('auth/authenticator-begin/', { password, otp })).body;
    expect((await signInWith(user, nextAppCode(user.key))).status).toBe(200);
    await user.post('auth/authenticator-confirm/', { otp: appCode(key) });

    const step = await logIn(user);
    expect((await verify(step, user.recoveryCodes[0])).status).toBe(422);
    expect((await verify(step, nextAppCode(key))).status).toBe(200);
  });

  test('is undone with the password, which brings the mailed code back', async () => {
    const user = await addUserWithApp();
    await user.post('auth/user-change-2fa-status/', {
      password,
      enable_2fa: true,
      otp: user.recoveryCodes[0],
    });
    expect((await logIn(user)).second_step).toBe('app');
    const remove = (given) =>
      user.post('auth/authenticator-remove/', { password: given, otp: nextAppCode(user.key) });
    expect((await remove('wrong')).body.code).toBe('password_wrong');
    await remove(password);

    expect(await statusOf(user)).toMatchObject({ state: 'off', recovery_codes_left: 0 });
    expect(await logOf(user, 'remove_authenticator')).toHaveLength(1);
    expect(await mailSubject(user, 3)).toMatch(/app was removed/);
    expect((await logIn(user)).second_step).toBe('mail');
  });
});

describe('signing in', () => {
  test('takes a present code once, in any digits, and mails none', async () => {
    const user = await addUserWithApp();
    const step = await logIn(user);
    expect(step).toMatchObject({ token: null, enable_2fa: true, second_step: 'app' });
    const resent = await portal.anonymous.post('auth/user-login-2fa-resend-otp/', step);
    expect(resent.body.code).toBe('challenge_expired');
    expect((await verify(step, user.firstCode)).body.code).toBe('app_code_wrong');
    expect((await verify(step, appCode(user.key, Date.now() + 120_000))).status).toBe(422);

    const code = nextAppCode(user.key);
    const persian = `\u200f${inDigitsFrom(0x6f0, code).replace(/.../, '$& ')}`;
    expect(statuses(await Promise.all([verify(step, persian), verify(step, persian)]))).toEqual([
      200, 422,
    ]);
    expect((await signInWith(user, code)).body.code).toBe('app_code_wrong');
    await mailSubject(user, 1);
    expect(await readOutbox(portal.settings.dataDir, user.email)).toHaveLength(1);
  });

  test('refuses a code of a minute ago, and a password of over ten minutes ago', async () => {
    const user = await addUserWithApp();
    const update = (table, values) =>
      portal.database.write((trx) =>
        trx.updateTable(table).set(values).where('user_id', '=', user.id).execute(),
      );
    await update('authenticators', { last_step: 0 });
    const step = await logIn(user);
    expect((await verify(step, appCode(user.key, Date.now() - 60_000))).status).toBe(422);
    await update('one_time_codes', { expires_at: new Date(Date.now() - 1000).toISOString() });
    expect((await verify(step, appCode(user.key))).body.code).toBe('challenge_expired');
  });

  test('logs and stops guesses, which neither a new sign-in nor a new password renews', async () => {
    const user = await addUserWithApp();
    const step = await logIn(user);
    const guesses = Array.from({ length: 7 }, () => verify(step, wrongCode(user)));
    expect(statuses(await Promise.all(guesses))).toEqual([422, 422, 422, 422, 422, 429, 429]);
    const logged = await logOf(user, 'second_step_failed');
    expect(logged).toHaveLength(5);
    expect(logged[0]).toMatchObject({ country: 'NPL', user_id: null });

    expect((await signInWith(user, nextAppCode(user.key))).status).toBe(429);
    const { body } = await setPasswordByMail(user, 'reset');
    expect((await verify(body, nextAppCode(user.key))).status).toBe(429);
    expect((await verify(body, user.recoveryCodes[0])).status).toBe(200);
  });

  test('allows twenty wrong codes a day', async () => {
    const user = await addUserWithApp();
    const step = await logIn(user);
    const inAnHour = new Date(Date.now() + 3_600_000).toISOString();
    const replies = [];
    for (let times = 0; times < 21; times++) {
      replies.push(await verify(step, wrongCode(user)));
      await portal.database.write((trx) =>
        trx
          .updateTable('throttles')
          .set({ expires_at: LONG_AGO })
          .where('expires_at', '<', inAnHour)
          .execute(),
      );
    }
    expect(statuses(replies)).toEqual([...Array(20).fill(422), 429]);
  });

  test.each(['reset', 'invitation'])('still needs the app after a mailed %s', async (purpose) => {
    const user = await addUserWithApp();
    const reply = await setPasswordByMail(user, purpose);
    expect(reply).toMatchObject({ cookies: [], body: { token: null, second_step: 'app' } });
    const step = await logIn(user, NEW_PASSWORD);
    expect(step.token).toBeNull();
    expect((await verify(step, nextAppCode(user.key))).status).toBe(200);
  });

  test('drops a mailed code that was under way when the app came', async () => {
    const user = await addUser();
    await user.post('auth/user-change-2fa-status/', { password });
    const step = await logIn(user);
    const { code } = await waitForMail(portal.settings.dataDir, user.email, 1);
    await setUpApp(user);
    expect((await verify(step, code)).body.code).toBe('challenge_expired');
  });
});

describe('recovery codes', () => {
  test('work once, for their owner, however they are typed, until new ones are made', async () => {
    const [user, other] = [await addUserWithApp(), await addUserWithApp()];
    const [first, second] = user.recoveryCodes;
    expect((await signInWith(other, first)).body.code).toBe('recovery_code_wrong');
    const typed = inDigitsFrom(0x660, first.toUpperCase().replaceAll('-', ' '));
    expect((await signInWith(user, typed)).status).toBe(200);
    expect((await signInWith(user, first)).status).toBe(422);
    expect((await statusOf(user)).recovery_codes_left).toBe(9);
    expect(await logOf(user, 'use_recovery_code')).toHaveLength(1);
    expect(await mailSubject(user, 2)).toMatch(/recovery code was used/);

    const renew = (given) =>
      user.post('auth/authenticator-recovery-codes/', {
        password: given,
        otp: nextAppCode(user.key),
      });
    expect((await renew('wrong')).body.code).toBe('password_wrong');
    const { recovery_codes } = (await renew(password)).body;
    expect((await signInWith(user, second)).status).toBe(422);
    expect((await signInWith(user, recovery_codes[0])).status).toBe(200);
  });

  test("let a user in when the server's secret is another, and the reason is given", async () => {
    const user = await addUserWithApp();
    await mailSubject(user, 1);
    loadSecret({ dataDir: '', secrets: ['the secret of another machine, which is long enough'] });
    try {
      const step = await logIn(user);
      expect(step).toMatchObject({ token: null, second_step: 'app' });
      expect((await verify(step, nextAppCode(user.key))).body.code).toBe('app_unreadable');
      expect((await verify(step, user.recoveryCodes[0])).status).toBe(200);
      expect((await statusOf(user)).state).toBe('unreadable');
      await setUpApp(user, user.recoveryCodes[1]);
      expect((await statusOf(user)).state).toBe('on');
    } finally {
      loadSecret(portal.settings);
    }
  });
});

test("an app works on where a backup is restored with the server's secret", async () => {
  const { email, key } = await addUserWithApp();
  const [file, target] = [scratch.file(), await scratch.database()];
  await takeBackup(portal.settings, file);
  await restoreBackup(target, file);
  const [AMC_SECRET] = portal.settings.secrets;
  const { anonymous, stop } = await startTestPortal({ ...target.environment, AMC_SECRET });
  const { challenge } = (await anonymous.post('auth/user-login/', { email, password })).body;
  const reply = await anonymous.post('auth/user-login-2fa-verify-otp/', {
    challenge,
    otp: nextAppCode(key),
  });
  await stop();
  expect(reply.status).toBe(200);
});

describe('a role that requires an app', () => {
  test('holds its users to setting one up, in earlier sign-ins and API tokens too', async () => {
    const user = await addUser(['view_totalpopulation']);
    const made = { name: 'Nightly', permissions: ['view_totalpopulation'], password };
    const script = portal.withToken(
      (await user.post('auth/api-token-create/', made)).body.data.secret,
    );
    await requireApp(portal.admin, user, true);
    expect((await script.get('glass-data/population-list/')).body.code).toBe('app_required');
    expect((await script.post('auth/authenticator-begin/', { password })).status).toBe(403);
    const open = [];
    for (const route of await readRoutes(portal)) {
      if (route.permission === 'public' || route.name === 'POST auth/user-logout/') continue;
      const { status, bytes } = await callRoute(user, route);
      if (status !== 403 || !String(bytes).includes('app_required')) open.push(route.name);
    }
    expect(open.sort()).toEqual([
      'GET auth/authenticator/',
      'GET auth/userprofile-detail/',
      'POST auth/authenticator-begin/',
      'POST auth/authenticator-confirm/',
      'PUT auth/userprofile-update/',
    ]);
    const rename = await user.send('PUT', 'auth/userprofile-update/', {
      payload: { name: 'Other' },
    });
    expect(rename.body.code).toBe('app_required');
    expect((await user.get('auth/userprofile-detail/')).body.results[0].user).toMatchObject({
      must_set_up_authenticator: true,
      role: { permissions: [] },
    });

    const otp = nextAppCode((await setUpApp(user)).key);
    expect((await user.get('glass-data/population-list/')).status).toBe(200);
    expect((await script.get('glass-data/population-list/')).status).toBe(200);
    const remove = () => user.post('auth/authenticator-remove/', { password, otp });
    expect((await remove()).body.code).toBe('app_kept_by_role');
    await requireApp(portal.admin, user, false);
    expect((await remove()).status).toBe(200);
  });

  test('is not for someone who holds less than the role to decide', async () => {
    const lesser = await addUser(['change_role', 'all_countries']);
    expect((await requireApp(lesser, portal.admin, false)).body.code).toBe('role_holds_more');
  });
});

describe('a reset', () => {
  test("by the user's manager signs the user out, and is logged and mailed in their language", async () => {
    const user = await addUserWithApp();
    await user.send('PUT', 'auth/userprofile-update/', { payload: { language: 'fr' } });
    const manager = await addUserWithApp('Country Focal Point');
    const listed = async () => (await manager.get(`auth/user-detail/${user.id}/`)).body.data;
    expect((await listed()).has_authenticator).toBe(true);
    expect((await reset(await addUser('Country Focal Point', 'KEN'), user)).status).toBe(403);
    expect((await reset(await addUser(['change_user']), manager)).body.code).toBe(
      'user_beyond_own',
    );
    expect((await reset(manager, manager)).body.code).toBe('app_reset_own');

    expect((await reset(manager, user)).status).toBe(200);
    expect((await listed()).has_authenticator).toBe(false);
    expect((await user.get('auth/userprofile-detail/')).status).toBe(401);
    expect(await logOf(user, 'reset_authenticator')).toMatchObject([{ user_email: manager.email }]);
    expect(await mailSubject(user, 2)).toMatch(/réinitialisée/);
    expect((await logIn(user)).token).not.toBeNull();
  });

  test('by the command rescues the only administrator, who must then set up a new app', async () => {
    const { admin } = portal;
    await setUpApp(admin);
    await requireApp(admin, admin, true);
    const printed = await resetPassword(portal.database, admin.email);
    const given = /Password: (\S+)/.exec(printed)[1];

    const rescued = portal.withToken((await logIn(admin, given)).token.access);
    expect((await rescued.get('auth/user-list/')).body.code).toBe('app_required');
    expect((await rescued.post('auth/authenticator-begin/', { password: given })).status).toBe(200);
    expect(await logOf(admin, 'reset_authenticator')).toMatchObject([{ user_id: null }]);
    expect(await mailSubject(admin, 2)).toMatch(/app was reset/);
    expect((await rescued.post('auth/user-logout/', {})).status).toBe(200);
  });
});
