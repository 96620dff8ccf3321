import { setTimeout as sleep } from 'node:timers/promises';
import { PERMISSIONS } from '@amc-portal/shared-sdk/contract';
import { readRoutes } from '../../testing/guards/describedRoutes';
import { callRoute } from '../../testing/guards/sampleRequest';
import { AMOXICILLIN, uploadSales } from '../../testing/testFiles';
import { setUpTestPortal, TEST_PASSWORD as password } from '../../testing/testPortal';

const portal = setUpTestPortal();
const SALES = [{ ...AMOXICILLIN, LEVEL: 'T', PACKAGES: 10 }];

const addUser = (role = 'Data Manager', country = 'NPL') => portal.addUser({ role, country });
const list = async (owner) => (await owner.get('auth/api-token-list/')).body;
const statusOf = async (script) => (await script.get('auth/country-list/')).status;
const create = (owner, more = {}) =>
  owner.post('auth/api-token-create/', {
    name: 'Nightly',
    permissions: ['add_glassproductdata'],
    password,
    ...more,
  });

async function scriptOf(owner, more = {}) {
  const { data } = (await create(owner, more)).body;
  return { ...data, ...portal.withToken(data.secret) };
}

afterEach(() => jest.restoreAllMocks());

test('uploads with a token, which the log names and nothing stores', async () => {
  const owner = await addUser();
  const script = await scriptOf(owner);
  expect((await uploadSales(script, 'NPL', SALES)).status).toBe(200);
  expect((await uploadSales(script, 'KEN', SALES)).status).toBe(403);
  expect((await script.get('aggregate-data/total/')).status).toBe(403);

  const query = { user: owner.email };
  const [made, ...done] = (
    await portal.admin.get('system/all-history/', query)
  ).body.results.reverse();
  expect(made).toMatchObject({ kind: 'api_token', subject: 'Nightly', api_token: null });
  expect(new Set(done.map(({ api_token }) => api_token))).toEqual(new Set(['Nightly']));
  const exported = await portal.admin.get('system/history-export/', query);
  expect(exported.body).toMatch(/upload.*Nightly/);

  while (!(await list(owner)).results[0].last_used_at) await sleep(20);
  const stored = await portal.database.read.selectFrom('api_tokens').selectAll().execute();
  expect(JSON.stringify([stored, await list(owner), exported.body])).not.toContain(script.secret);
});

test.each([
  [{ password: 'a guess' }, 'password'],
  [{ permissions: ['add_atcddd'] }, 'permissions'],
  [{ permissions: ['add_user'] }, 'permissions'],
  [{ permissions: [] }, 'permissions'],
  [{ days: 366 }, 'days'],
  [{ name: ' - ' }, 'name'],
])('refuses %j', async (more, field) => {
  const owner = await addUser('Country Focal Point');
  expect(Object.keys((await create(owner, more)).body.errors)).toEqual([field]);
  expect((await list(owner)).count).toBe(0);
});

test('refuses a name twice, and a token that would reach no country', async () => {
  const owner = await addUser();
  await create(owner);
  expect((await create(owner, { name: 'nightly' })).body.code).toBe('api_token_name_taken');
  expect((await create(portal.admin)).body.code).toBe('api_token_no_country');
});

test('acts with no more than its owner holds now, and gains nothing later', async () => {
  const owner = await addUser(['add_glassproductdata'], 'BTN');
  const script = await scriptOf(owner);
  await portal.database.write((trx) =>
    trx
      .updateTable('role_permissions')
      .set({ code: 'view_deletelog' })
      .where('role_id', '=', owner.roleId)
      .execute(),
  );
  expect((await uploadSales(script, 'BTN', SALES)).status).toBe(403);
  expect((await script.get('system/all-history/')).status).toBe(403);
  expect((await owner.get('system/all-history/')).status).toBe(200);
});

test("opens no call about accounts, even with all that an administrator's token can hold", async () => {
  const owner = await addUser(PERMISSIONS);
  const script = await scriptOf(owner, { permissions: (await list(owner)).grantable });
  const opened = [];
  for (const route of await readRoutes(portal)) {
    const isAboutAccounts = route.path.startsWith('auth/') && !/country|province/.test(route.path);
    if (!isAboutAccounts || route.permission === 'public') continue;
    if ((await callRoute(script, route)).status !== 403) opened.push(route.name);
  }
  expect(opened).toEqual([]);
  const renewal = await portal.anonymous.post('auth/token-refresh/', { refresh: script.secret });
  expect(renewal.status).toBe(401);
});

test('outlasts a logout, and expires after its days', async () => {
  const owner = await addUser();
  const script = await scriptOf(owner, { days: 40 });
  await owner.post('auth/user-logout/');
  const start = Date.now();
  const clock = jest.spyOn(Date, 'now').mockReturnValue(start + 39.9 * 86_400_000);
  expect(await statusOf(script)).toBe(200);
  clock.mockReturnValue(start + 40.1 * 86_400_000);
  expect((await script.get('auth/country-list/')).body.code).toBe('api_token_expired');
});

test('is revoked by its owner, and by no colleague', async () => {
  const owner = await addUser();
  const script = await scriptOf(owner);
  const path = `auth/api-token-revoke/${script.id}/`;
  expect((await (await addUser()).delete(path)).status).toBe(404);
  expect(await statusOf(script)).toBe(200);
  await owner.delete(path);
  expect(await statusOf(script)).toBe(401);
});

const newPassword = 'walnut-ferry-under-glass';

test.each(
  Object.entries({
    'a change of password': (owner) =>
      owner.post('auth/user-password-change/', {
        old_password: password,
        new_password: newPassword,
      }),
    'a reset of the password': ({ id }) =>
      portal.admin.put(`auth/user-update/${id}/`, { password: newPassword }),
    'a sign-out by an administrator': ({ id }) => portal.admin.post(`auth/user-sign-out/${id}/`),
    'a deletion, even if it is undone': async ({ id }) => {
      await portal.admin.delete(`auth/user-delete/${id}/`);
      return portal.admin.put(`auth/user-restore/${id}/`);
    },
  }),
)('is revoked by %s', async (_, act) => {
  const owner = await addUser();
  const script = await scriptOf(owner);
  expect((await act(owner)).status).toBe(200);
  expect(await statusOf(script)).toBe(401);
});
