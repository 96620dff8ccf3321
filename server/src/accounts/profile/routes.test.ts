import { LIMITS } from '@amc-portal/shared-sdk/contract';
import { setUpTestPortal, TEST_PASSWORD } from '../../testing/testPortal';

const portal = setUpTestPortal();
const addUser = () => portal.addUser({ role: 'Data Manager', country: 'NPL' });
const PNG_START = Buffer.from('89504e470d0a1a0a', 'hex');

test('changes the name, and nothing else that is sent with it', async () => {
  const user = await addUser();
  const sent = { name: ' सीता <b> ', role: 'Administrator', country: 'BTN' };

  expect((await user.put('auth/userprofile-update/', sent)).body.data).toMatchObject({
    name: 'सीता <b>',
    country: 'NPL',
    role: { name: 'Data Manager' },
  });
});

test('keeps a name that changed after the form was opened', async () => {
  const user = await addUser();
  const rename = async (name, before) =>
    (await user.put('auth/userprofile-update/', { name, before: { name: before } })).body;

  expect((await rename('Sita', 'Test user')).data.name).toBe('Sita');
  expect((await rename('Gita', 'Test user')).code).toBe('stale_edit');
  expect((await rename('Gita', 'Sita')).data.name).toBe('Gita');
});

test('takes a picture by its content and size, and serves it until it is removed', async () => {
  const user = await addUser();
  const send = (content) =>
    user.postForm('auth/userprofile-picture/', {
      profile_pic: new File([content], 'me.png', { type: 'image/png' }),
    });
  const largest = Buffer.concat([PNG_START], LIMITS.pictureBytes);
  const address = (await send(largest)).body.data.profile_pic;

  expect((await send('<svg onload="alert(1)"/>')).body.code).toBe('picture_invalid');
  expect((await send(Buffer.concat([PNG_START], LIMITS.pictureBytes + 1))).status).toBe(413);
  const served = await portal.app.inject(address);
  expect([served.headers['content-type'], served.rawPayload.equals(largest)]).toEqual([
    'image/png',
    true,
  ]);
  await user.delete('auth/userprofile-picture/');
  expect((await portal.app.inject(address)).statusCode).toBe(404);
});

test('a password change needs the old password, and ends every sign-in', async () => {
  const user = await addUser();
  const new_password = 'lantern quince harbour';
  const change = (old_password) =>
    user.post('auth/user-password-change/', { old_password, new_password });

  expect(await change('a wrong guess')).toMatchObject({
    status: 422,
    body: { errors: { old_password: [expect.any(String)] } },
  });
  expect((await change(TEST_PASSWORD)).status).toBe(200);
  expect((await user.get('auth/userprofile-detail/')).status).toBe(401);
  expect(
    (await portal.anonymous.post('auth/token-refresh/', { refresh: user.token.refresh })).status,
  ).toBe(401);
});

test('turning two-step on or off needs the password', async () => {
  const user = await addUser();
  const toggle = async (password) =>
    (await user.post('auth/user-change-2fa-status/', { password })).body;

  expect((await toggle(TEST_PASSWORD)).data.enable_2fa).toBe(true);
  expect((await toggle('a wrong guess')).code).toBe('password_wrong');
  expect((await toggle(TEST_PASSWORD)).data.enable_2fa).toBe(false);
});

test('a renewal that races a logout never outlives it', async () => {
  const user = await addUser();
  const renew = () => portal.anonymous.post('auth/token-refresh/', { refresh: user.token.refresh });
  const [first, , second] = await Promise.all([renew(), user.post('auth/user-logout/'), renew()]);

  for (const { body } of [first, second]) {
    expect((await portal.withToken(body.access).get('auth/userprofile-detail/')).status).toBe(401);
  }
});
