import { waitForMail } from '@amc-portal/tooling/outbox';
import { setUpTestPortal, TEST_PASSWORD } from '../../testing/testPortal';

const portal = setUpTestPortal();
const addUser = () => portal.addUser({ role: 'Data Manager', country: 'NPL' });
const mailTo = (email, nth = 1) => waitForMail(portal.settings.dataDir, email, nth);
const ask = ({ id }, email, by = portal.admin) => by.put(`auth/user-update/${id}/`, { email });
const signIn = async (email) =>
  (await portal.anonymous.post('auth/user-login/', { email, password: TEST_PASSWORD })).status;
async function confirm(email, password = TEST_PASSWORD) {
  const proof = (await mailTo(email)).link.split('/auth/confirm-email#')[1];
  return (await portal.anonymous.post('auth/user-email-confirm/', { proof, password })).body;
}

test.each(['admin@exampleorg', 'first.last@exampleorg', 'admin@example.', 'admin@example.o'])(
  'refuses %s',
  async (email) => {
    expect((await ask(portal.admin, email)).body.errors).toEqual({ email: [expect.any(String)] });
  },
);

test('your own new address counts once it is confirmed with the password, and the old one is told', async () => {
  const user = await portal.addUser({ role: 'Administrator' });
  const email = 'moved@health.example.org';
  expect((await ask(user, email, user)).body).toMatchObject({
    message: expect.stringContaining(email),
    data: { email: user.email, pending_email: email },
  });
  expect((await mailTo(user.email)).text).toContain(email);
  expect((await confirm(email, 'a stranger guesses')).code).toBe('password_wrong');
  expect([await signIn(user.email), await signIn(email)]).toEqual([200, 401]);

  expect((await confirm(email)).message).toContain(email);
  expect([await signIn(user.email), await signIn(email)]).toEqual([401, 200]);
  expect((await user.get('auth/userprofile-detail/')).status).toBe(401);
  expect((await mailTo(user.email, 2)).text).toContain(`now has the address ${email}`);
  expect((await confirm(email)).code).toBe('user_email_link_spent');
});

test('a later request or a new password ends the link, and a taken address is refused', async () => {
  const [user, rival] = [await addUser(), await addUser()];
  expect((await ask(user, rival.email)).body.code).toBe('user_email_taken');
  await ask(user, 'slip@example.org');
  await ask(user, 'wanted@example.org');
  expect((await confirm('slip@example.org')).code).toBe('user_email_link_spent');

  const other = { name: 'Quick', email: 'wanted@example.org', role: 'Administrator' };
  await portal.admin.post('auth/user-create/', other);
  expect((await confirm(other.email)).code).toBe('user_email_taken');

  await ask(rival, 'unwanted@example.org');
  const new_password = 'lantern quince harbour';
  await rival.post('auth/user-password-change/', { old_password: TEST_PASSWORD, new_password });
  expect((await confirm('unwanted@example.org', new_password)).code).toBe('user_email_link_spent');
});

test("an invited user's address changes at once, since the new invitation confirms it", async () => {
  const person = { name: 'Invited', email: 'tpyo@example.org', role: 'Administrator' };
  const { data } = (await portal.admin.post('auth/user-create/', person)).body;

  expect((await ask(data, 'typo@example.org')).body.data.email).toBe('typo@example.org');
  expect((await mailTo('typo@example.org')).link).toContain('/auth/set-password#');
});
