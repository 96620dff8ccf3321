import { waitForMail } from '@amc-portal/tooling/outbox';
import { setUpTestPortal, startTestPortal } from '../../testing/testPortal';

const portal = setUpTestPortal();
const addManager = () => portal.addUser({ role: 'Data Manager', country: 'NPL' });
const mailTo = (email, nth = 1) => waitForMail(portal.settings.dataDir, email, nth);
const signUp = (email) =>
  portal.anonymous.post('auth/user-sign-up/', {
    name: 'Asker',
    email,
    country: 'BTN',
    reason: 'Work',
  });

test('a new role, and a deletion, hold from the next call; restoring revives no sign-in', async () => {
  const user = await addManager();
  expect((await user.get('auth/user-list/')).status).toBe(403);
  await portal.admin.put(`auth/user-update/${user.id}/`, { role: 'Country Focal Point' });
  expect((await user.get('auth/user-list/')).status).toBe(200);

  await portal.admin.delete(`auth/user-delete/${user.id}/`);
  expect((await user.get('auth/user-list/')).status).toBe(401);
  await portal.admin.put(`auth/user-restore/${user.id}/`);
  expect(
    (await portal.anonymous.post('auth/token-refresh/', { refresh: user.token.refresh })).status,
  ).toBe(401);
});

test('nobody changes a user who holds more, promotes themselves, or moves a user abroad', async () => {
  const focalPoint = await portal.addUser({ role: 'Country Focal Point', country: 'NPL' });
  const stronger = await portal.addUser({ role: 'Administrator', country: 'NPL' });
  const replies = [
    await focalPoint.put(`auth/user-update/${stronger.id}/`, { email: 'mine@example.org' }),
    await focalPoint.delete(`auth/user-delete/${stronger.id}/`),
    await focalPoint.put(`auth/user-update/${focalPoint.id}/`, { role: 'Administrator' }),
    await focalPoint.put(`auth/user-update/${(await addManager()).id}/`, { country: 'BTN' }),
  ];

  expect(replies.map(({ status }) => status)).toEqual([403, 403, 403, 403]);
});

test('two administrators who remove each other at once leave one, who cannot step down', async () => {
  const own = await startTestPortal();
  const pair = [own.admin, await own.addUser({ role: 'Administrator' })];
  const replies = await Promise.all(
    pair.map((one, n) => one.delete(`auth/user-delete/${pair[1 - n].id}/`)),
  );
  const left = pair[replies.findIndex(({ status }) => status === 200)];
  const demotion = await left.put(`auth/user-update/${left.id}/`, {
    role: 'Data Manager',
    country: 'NPL',
  });
  await own.stop();

  expect(replies.filter(({ status }) => status === 200)).toHaveLength(1);
  expect(demotion.status).toBe(409);
});

test('a second invitation ends the first', async () => {
  const user = {
    name: 'Invited',
    email: 'invited@example.org',
    role: 'Data Manager',
    country: 'NPL',
  };
  const { id } = (await portal.admin.post('auth/user-create/', user)).body.data;
  await portal.admin.post(`auth/user-invite/${id}/`);
  const check = async (nth) => {
    const proof = (await mailTo(user.email, nth)).link.split('#')[1];
    return (await portal.anonymous.post('auth/user-invitation-check/', { proof })).status;
  };

  expect([await check(1), await check(2)]).toEqual([422, 200]);
});

test('tells an approver of a request and the asker of a refusal, and throttles asking', async () => {
  const approver = await portal.addUser({ role: 'Country Focal Point', country: 'BTN' });
  await signUp('asker@example.org');
  const [{ id }] = (await approver.get('auth/access-request-list/')).body.results;
  await approver.post(`auth/access-request-decline/${id}/`, { note: 'Ask your ministry' });

  expect((await mailTo(approver.email)).link).toContain('/administration/user');
  expect((await mailTo('asker@example.org')).text).toContain('Ask your ministry');
  for (let times = 0; times < 4; times++) await signUp('asker@example.org');
  expect((await signUp('asker@example.org')).status).toBe(429);
});

test('a deleted user who asks for another country is approved there, and invited afresh', async () => {
  const former = await portal.addUser({ role: 'Country Focal Point', country: 'NPL' });
  const approver = await portal.addUser({ role: 'Country Focal Point', country: 'BTN' });
  await portal.admin.delete(`auth/user-delete/${former.id}/`);
  await signUp(former.email);
  const [{ id }] = (await approver.get('auth/access-request-list/', { search: former.email })).body
    .results;
  const approved = await approver.post(`auth/access-request-approve/${id}/`, {
    role: 'Data Manager',
  });

  expect(approved.body.data).toMatchObject({
    id: former.id,
    country: 'BTN',
    role: { name: 'Data Manager' },
    is_active: true,
    is_invited: true,
  });
  expect((await mailTo(former.email)).link).toContain('/auth/set-password#');
});

test('logs a sign-up that is rejected or declined', async () => {
  const { email } = await addManager();
  for (const asker of [email, 'twice@example.org', 'twice@example.org']) await signUp(asker);
  const [{ id }] = (await portal.admin.get('auth/access-request-list/', { search: 'twice@' })).body
    .results;
  await portal.admin.post(`auth/access-request-decline/${id}/`, {});
  const logged = portal.database.read
    .selectFrom('activity')
    .select('action')
    .where('subject', 'in', [email, 'twice@example.org'])
    .orderBy('id');

  expect((await logged.execute()).map(({ action }) => action)).toEqual([
    'reject_known',
    'create',
    'reject_repeated',
    'decline',
  ]);
});

test('no change to a role, and no restoring, leaves a user with no country to work in', async () => {
  const user = await portal.addUser({ role: ['all_countries'] });
  const bind = () =>
    portal.admin.put('auth/admin-role-update/', { id: user.roleId, permissions: [] });
  const restore = () => portal.admin.put(`auth/user-restore/${user.id}/`);
  expect((await bind()).body).toMatchObject({
    code: 'role_strands_users',
    message: expect.stringContaining(user.email),
  });

  expect(
    (await portal.admin.delete(`auth/user-delete/${user.id}/`)).body.data.has_all_countries,
  ).toBe(true);
  expect((await bind()).status).toBe(200);
  expect((await restore()).body.code).toBe('user_restore_needs_country');
  await portal.admin.put(`auth/user-update/${user.id}/`, { country: 'NPL' });
  expect((await restore()).body.data).toMatchObject({ is_active: true, has_all_countries: false });
});
