import { waitForMail } from '@amc-portal/tooling/outbox';
import { restoreBackup } from '../../operations/backup/restoreBackup';
import { takeBackup } from '../../operations/backup/takeBackup';
import { resetPassword } from '../../operations/cli/resetPassword';
import { welcome } from '../../operations/cli/welcome';
import { setUpScratch, writeTo } from '../../testing/testBackup';
import { setUpTestPortal, TEST_PASSWORD } from '../../testing/testPortal';
import { createFirstAdministrator } from '../users/firstAdministrator';

const portal = setUpTestPortal();
const scratch = setUpScratch();
const GIVEN = 'walnut ferry copper mist';
const CHOSEN = 'heron lantern gravel quince';
const DAY_MS = 86_400_000;

const post = (path, body) => portal.anonymous.post(`auth/${path}/`, body);
const logIn = ({ email, password }) => post('user-login', { email, password });
const addUser = () => portal.addUser({ role: 'Data Manager', country: 'NPL' });
const printedPassword = (printed) => /Password: (\S+)/.exec(printed)[1];
const readTerms = (db) =>
  db.selectFrom('users').select(['email', 'has_initial_password', 'password_expires_at']);

async function isAskedToChoose({ body }) {
  const profile = await portal.withToken(body.token.access).get('auth/userprofile-detail/');
  return profile.body.results[0].user.has_initial_password;
}

/** Brings the password's end, if it has one, that much nearer. */
function letDaysPass({ email }, days) {
  return portal.database.write(async (trx) => {
    const stored = await readTerms(trx).where('email', '=', email).executeTakeFirstOrThrow();
    const end = stored.password_expires_at;
    const password_expires_at = end && new Date(Date.parse(end) - days * DAY_MS).toISOString();
    await trx
      .updateTable('users')
      .set({ password_expires_at })
      .where('email', '=', email)
      .execute();
  });
}

let made = 0;
const newEmail = () => `newcomer-${++made}@example.org`;

async function addedByManager() {
  const user = { email: newEmail(), password: GIVEN, name: 'Newcomer', role: 'Administrator' };
  return { ...user, id: (await portal.admin.post('auth/user-create/', user)).body.data.id };
}

async function setByManager() {
  const { id, email } = await addUser();
  await portal.admin.put(`auth/user-update/${id}/`, { password: GIVEN });
  return { email, password: GIVEN };
}

async function printedByCommand() {
  const { email } = await addUser();
  const printed = await resetPassword(portal.database, email);
  expect(printed).toMatch(/within 7 days.*run this again/);
  return { email, password: printedPassword(printed) };
}

async function printedAtFirstStart() {
  const settings = { ...portal.settings, adminEmail: newEmail(), adminPassword: null };
  const created = await portal.database.write((trx) => createFirstAdministrator(trx, settings));
  const printed = welcome(settings, created);
  expect(printed).toMatch(new RegExp(`expires in 7 days.*reset-password.*${created.email}`));
  return { email: created.email, password: printedPassword(printed) };
}

test.each(Object.entries({ addedByManager, setByManager, printedByCommand, printedAtFirstStart }))(
  'the password %s expires after 7 days without use, and names the ways out',
  async (_name, give) => {
    const user = await give();
    await letDaysPass(user, 7);
    const refused = await logIn(user);

    expect(refused).toMatchObject({ status: 401, cookies: [], body: { code: 'password_expired' } });
    expect(refused.body.message).toMatch(/7 days.*Forgot password.*reset-password/);
    expect((await logIn({ ...user, password: CHOSEN })).body.code).toBe('credentials_wrong');
    const log = portal.database.read.selectFrom('activity').select('action');
    expect(await log.where('subject', '=', user.email).execute()).toContainEqual({
      action: 'password_expired',
    });
  },
);

test('one that is used in time lasts, and its user is asked until they choose their own', async () => {
  const user = await addedByManager();
  await letDaysPass(user, 6.9);
  expect(await isAskedToChoose(await logIn(user))).toBe(true);
  await letDaysPass(user, 400);
  const later = await logIn(user);
  expect(await isAskedToChoose(later)).toBe(true);

  const change = { old_password: GIVEN, new_password: CHOSEN };
  await portal.withToken(later.body.token.access).post('auth/user-password-change/', change);
  await letDaysPass(user, 400);
  expect(await isAskedToChoose(await logIn({ ...user, password: CHOSEN }))).toBe(false);
});

test('a reset by mail, or by the command, lets the user of an expired one in', async () => {
  const [byMail, byCommand] = [await addedByManager(), await printedAtFirstStart()];
  for (const user of [byMail, byCommand]) await letDaysPass(user, 8);
  const { email } = byMail;
  await post('user-password-reset-send-otp', { email });
  const { code: otp } = await waitForMail(portal.settings.dataDir, email, 1);
  const { proof } = (await post('user-password-reset-verify-otp', { email, otp })).body;
  await post('user-reset-password', { proof, password: CHOSEN });
  expect(await isAskedToChoose(await logIn({ email, password: CHOSEN }))).toBe(false);

  const password = printedPassword(await resetPassword(portal.database, byCommand.email));
  expect(await isAskedToChoose(await logIn({ ...byCommand, password }))).toBe(true);
});

test('an expired one confirms no new address', async () => {
  const user = await addedByManager();
  await letDaysPass(user, 8);
  const email = newEmail();
  await portal.admin.put(`auth/user-update/${user.id}/`, { email });
  const [, proof] = (await waitForMail(portal.settings.dataDir, email, 1)).link.split('#');

  const reply = await post('user-email-confirm', { proof, password: GIVEN });
  expect(reply.body.code).toBe('password_expired');
});

test('AMC_ADMIN_PASSWORD, and a password stored without these terms, are not initial', async () => {
  for (const { email } of [portal.admin, await addUser()]) {
    await letDaysPass({ email }, 400);
    expect(await isAskedToChoose(await logIn({ email, password: TEST_PASSWORD }))).toBe(false);
  }
});

test('a backup keeps the terms', async () => {
  const { email } = await addedByManager();
  const [file, target] = [scratch.file(), await scratch.database()];
  await takeBackup(portal.settings, file);
  await restoreBackup(target, file);
  const restored = await writeTo(target, (trx) => readTerms(trx).orderBy('id').execute());

  expect(restored).toEqual(await readTerms(portal.database.read).orderBy('id').execute());
  expect(restored.at(-1)).toEqual({
    email,
    has_initial_password: 1,
    password_expires_at: expect.any(String),
  });
});
