import { setUpTestPortal } from '../../testing/testPortal';

const portal = setUpTestPortal();
const create = (name, permissions = [], by = portal.admin) =>
  by.post('auth/admin-create-role/', [{ name, permissions }]);
const grant = (body, by = portal.admin) => by.put('auth/admin-role-update/', body);
const remove = (id, by = portal.admin) => by.delete(`auth/admin-role-delete/${id}/`);

test('replaces permissions, and refuses a stale edit and a role in use', async () => {
  const { id, version } = (await create('Clerk', ['view_user'])).body.data;
  const clerk = await portal.addUser({ role: 'Clerk', country: 'NPL' });

  expect((await grant({ id, version, permissions: [] })).body.data.permissions).toEqual([
    { codename: 'view_contact' },
    { codename: 'view_dashboard' },
  ]);
  expect((await grant({ id, version, permissions: [] })).body.code).toBe('stale_edit');
  expect((await remove(id)).body.message).toContain('1 user holds it');
  expect((await clerk.get('auth/assignable-role-list/')).body.results).toEqual([
    { id, name: 'Clerk', has_all_countries: false },
  ]);
  expect((await remove((await create('Spare')).body.data.id)).status).toBe(200);
});

test('protects the built-in roles and their names', async () => {
  const id = portal.admin.roleId;
  expect((await create('data  MANAGER')).body.code).toBe('role_name_taken');
  expect((await remove(id)).body.code).toBe('role_built_in');
  expect(
    (await portal.admin.put(`auth/admin-role-name-update/${id}/`, { name: 'Chief' })).body.code,
  ).toBe('role_built_in');
  expect((await grant({ id, permissions: ['view_user'] })).body.code).toBe(
    'role_administrator_keeps_all',
  );
});

test('nobody reaches beyond their own permissions', async () => {
  const deputy = await portal.addUser({ role: ['all_countries', 'add_role', 'change_permission'] });
  expect((await create('More', ['view_user'], deputy)).status).toBe(403);
  expect((await grant({ id: deputy.roleId, permissions: ['view_user'] }, deputy)).body.code).toBe(
    'role_grant_refused',
  );
  expect((await grant({ id: portal.admin.roleId, permissions: [] }, deputy)).body.code).toBe(
    'role_holds_more',
  );
});
