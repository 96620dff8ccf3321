import { AMOXICILLIN, uploadSales } from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';

const PATH = 'aggregate-data/total-dashboard/';
const portal = setUpTestPortal();

beforeAll(async () => {
  const { admin, anonymous } = portal;
  const sold = { ...AMOXICILLIN, LEVEL: 'C', PACKAGES: 100 };
  const withoutDdd = { ...sold, PRODUCT_ID: 'rectal', ROUTE_ADMIN: 'R' };
  await uploadSales(admin, 'NPL', [sold, withoutDdd]);
  await uploadSales(admin, 'BTN', [sold]);
  const year = { country: 'BTN', year: 2023 };
  await admin.post('glass-data/glass-population-add/', { ...year, population: 780_000 });
  for (const action of ['submit', 'approve', 'request_reopen']) {
    await admin.post('glass-data/submission-transition/', { ...year, action, reason: 'A fix' });
  }
  const applicant = { name: 'A', email: 'a@example.org', country: 'BTN', reason: 'Work' };
  await anonymous.post('auth/user-sign-up/', applicant);
});

test('counts all countries for the administrator', async () => {
  const { counts, submissions, recent } = (await portal.admin.get(PATH)).body.data;
  expect(counts).toMatchObject({ countries: 2, submissions: 2, approved: 1, access_requests: 1 });
  expect(counts).toMatchObject({ rows: 3, left_out: 1 });
  expect(submissions).toMatchObject([
    { country: 'BTN', year: 2023, status: 'approved', is_reopen_requested: true },
    { country: 'NPL', year: 2023, status: 'draft', is_reopen_requested: false },
  ]);
  expect(recent).toHaveLength(5);
  expect(recent[0]).toMatchObject({ action: 'request_reopen', country: 'BTN', years: [2023] });
});

test("covers only the caller's country, and only the counts that their role may see", async () => {
  const focalPoint = await portal.addUser({ role: 'Country Focal Point', country: 'NPL' });
  expect((await focalPoint.get(PATH)).body.data).toMatchObject({
    counts: { countries: 1, submissions: 1, approved: 0, rows: 2, users: 1, access_requests: 0 },
    submissions: [{ country: 'NPL' }],
    recent: [{ action: 'upload', country: 'NPL' }],
  });
  const manager = await portal.addUser({ role: 'Data Manager', country: 'NPL' });
  const { counts } = (await manager.get(PATH)).body.data;
  expect(counts).toMatchObject({ users: null, access_requests: null });
});
