import { setUpTestPortal, TEST_PASSWORD } from '../../testing/testPortal';

const portal = setUpTestPortal();
const PROFILE = 'auth/userprofile-detail/';

const logIn = (email = 'admin@example.org', password = TEST_PASSWORD) =>
  portal.anonymous.post('auth/user-login/', { email, password });

test('signs the first administrator in, whatever the case of the address', async () => {
  const { body, cookies } = await logIn(' Admin@Example.ORG ');

  expect(body).toMatchObject({ enable_2fa: false, email: 'admin@example.org' });
  expect(cookies).toContainEqual(
    expect.objectContaining({ name: 'refresh_token', httpOnly: true, maxAge: 15 * 86_400 }),
  );
  const { user } = (await portal.withToken(body.token.access).get(PROFILE)).body.results[0];
  expect(user).toMatchObject({ country: null, role: { name: 'Administrator' } });
  expect(user.role.permissions).toContainEqual({ codename: 'all_countries' });
});

test('answers a wrong password and an unknown address alike', async () => {
  const wrong = await logIn('admin@example.org', 'not-the-password');
  const unknown = await logIn('nobody@example.org');

  expect([wrong.status, unknown.status]).toEqual([401, 401]);
  expect(wrong.body).toEqual(unknown.body);
});

test('renews by body or by cookie, and leaves earlier access tokens valid', async () => {
  const user = await portal.addUser({ role: 'Data Manager', country: 'NPL' });
  const { refresh } = user.token;
  const byBody = await portal.anonymous.post('auth/token-refresh/', { refresh });
  const byCookie = await portal.anonymous.send('POST', 'auth/token-refresh/', {
    cookies: { refresh_token: refresh },
  });

  for (const access of [byBody.body.access, byCookie.body.access, user.token.access]) {
    expect((await portal.withToken(access).get(PROFILE)).status).toBe(200);
  }
});

test('stops both tokens at logout, and no other sign-in', async () => {
  const { access, refresh } = (await logIn()).body.token;
  const client = portal.withToken(access);

  expect((await client.post('auth/user-logout/', { refresh_token: refresh })).status).toBe(200);
  expect((await client.get(PROFILE)).status).toBe(401);
  expect((await portal.anonymous.post('auth/token-refresh/', { refresh })).status).toBe(401);
  expect((await portal.admin.get(PROFILE)).status).toBe(200);
});

test('takes neither a cookie, a refresh token nor an expired token for a data call', async () => {
  const user = await portal.addUser({ role: 'Data Manager', country: 'NPL' });
  const cookies = { access_token: user.token.access, refresh_token: user.token.refresh };
  expect((await portal.anonymous.send('GET', PROFILE, { cookies })).status).toBe(401);
  expect((await portal.withToken(user.token.refresh).get(PROFILE)).status).toBe(401);

  await portal.database.write((trx) =>
    trx
      .updateTable('access_tokens')
      .set({ expires_at: '2020-01-01T00:00:00.000Z' })
      .where(
        'session_id',
        'in',
        trx.selectFrom('sessions').select('id').where('user_id', '=', user.id),
      )
      .execute(),
  );
  expect((await user.get(PROFILE)).status).toBe(401);
});

test.each([
  ['Country Focal Point', ['add_user', 'approve_submission'], ['all_countries', 'add_atcddd']],
  ['Data Manager', ['add_glassproductdata', 'view_dashboard'], ['view_user', 'approve_submission']],
])('gives the %s role its codes', async (role, held, lacked) => {
  const user = await portal.addUser({ role, country: 'NPL' });
  const { permissions } = (await user.get(PROFILE)).body.results[0].user.role;
  const codes = permissions.map(({ codename }) => codename);

  expect([...held, ...lacked].filter((code) => codes.includes(code))).toEqual(held);
});
