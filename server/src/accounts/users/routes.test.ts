import { waitForMail } from '@amc-portal/tooling/outbox';
import { setUpTestPortal } from '../../testing/testPortal';

const portal = setUpTestPortal();

test('approves a sign-up once, and the user can be edited, deleted and restored', async () => {
  const { admin, anonymous } = portal;
  const person = { name: 'Asha', email: 'Asha@example.org', country: 'BTN', reason: 'Work' };
  const signUp = async (more) =>
    (await anonymous.post('auth/user-sign-up/', { ...person, ...more })).body;
  const first = await signUp({});
  expect(await signUp({ name: 'Other' })).toEqual(first);
  expect(await signUp({ email: admin.email })).toEqual(first);
  const { results } = (await admin.get('auth/access-request-list/')).body;
  expect(results).toMatchObject([{ name: 'Asha' }]);

  const role = 'Data Manager';
  const { id } = (await admin.post(`auth/access-request-approve/${results[0].id}/`, { role })).body
    .data;
  expect((await waitForMail(portal.settings.dataDir, 'asha@example.org')).link).toContain(
    'set-password#',
  );
  expect((await admin.put(`auth/user-update/${id}/`, { name: 'A' })).body.data).toMatchObject({
    name: 'A',
    country: 'BTN',
    role: { name: role },
  });
  await admin.delete(`auth/user-delete/${id}/`);
  expect((await admin.post('auth/user-create/', { ...person, role })).body.code).toBe(
    'user_email_deleted',
  );
  expect((await admin.put(`auth/user-restore/${id}/`)).body.data.is_active).toBe(true);
});

test('keeps staff to their country and permissions, and keeps the last administrator', async () => {
  const staff = await portal.addUser({ role: 'Country Focal Point', country: 'NPL' });
  const create = (role) =>
    staff.post('auth/user-create/', { name: 'B', email: 'b@example.org', role });
  expect((await staff.get('auth/user-list/')).body.results).toMatchObject([{ id: staff.id }]);
  expect((await create('Administrator')).body.code).toBe('user_role_beyond_own');
  expect((await create('Data Manager')).body.data.country).toBe('NPL');
  const path = `auth/user-delete/${portal.admin.id}/`;
  expect((await staff.delete(path)).status).toBe(403);
  expect((await portal.admin.delete(path)).body.code).toBe('user_last_administrator');
});
