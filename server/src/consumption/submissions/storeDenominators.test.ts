import { about, AMOXICILLIN, readTotal, uploadSales } from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';

const portal = setUpTestPortal();

const add = (country, fields, client = portal.admin) =>
  client.post('glass-data/glass-population-add/', { country, year: 2023, ...fields });
// 3,650 DDD: 10 DID among 1,000 people.
const fill = (country) =>
  uploadSales(portal.admin, country, [{ ...AMOXICILLIN, TOTAL_PACKAGES: 365 }]);
const did = async (country) => (await readTotal(portal.admin, country)).did;

test('adds and updates denominators, of which the most specific counts', async () => {
  await fill('NPL');
  expect((await add('NPL', { population: 1000 })).body.data).toMatchObject({ added: 1 });
  expect(await did('NPL')).toEqual(about(10));

  const populations = [{ population: 4000 }, { population: 500, sector: 'public' }];
  expect((await add('NPL', { populations })).body.data).toMatchObject({ added: 1, changed: 1 });
  expect(await did('NPL')).toEqual(about(20));
});

test('stores none of a faulty request', async () => {
  await fill('BTN');
  const good = { population: 1000 };
  for (const fields of [
    {},
    { populations: [good, { population: 0, sector: 'PRI' }] },
    { populations: [good, { population: 2000 }] },
    { populations: [good], population: 5 },
    { ...good, province: 'Nowhere' },
    { ...good, sectr: 'PUB' },
  ]) {
    expect([400, 422]).toContain((await add('BTN', fields)).status);
  }
  expect(await did('BTN')).toBeNull();
});

test('approves only a submitted year, for a reviewer who leaves its denominators alone', async () => {
  const manager = await portal.addUser({ role: 'Data Manager', country: 'LKA' });
  const reviewer = await portal.addUser({ role: ['approve_submission'], country: 'LKA' });
  const approval = { population: 1000, approve: true };
  await fill('LKA');
  expect((await add('LKA', approval)).body.code).toBe('step_impossible');
  expect((await add('LKA', { population: 1000 }, reviewer)).status).toBe(403);
  expect(await did('LKA')).toBeNull();

  await add('LKA', { population: 1000 }, manager);
  const submit = { country: 'LKA', year: 2023, action: 'submit' };
  await manager.post('glass-data/submission-transition/', submit);
  expect((await add('LKA', approval, manager)).status).toBe(403);
  expect((await add('LKA', { ...approval, population: 2000 })).body.code).toBe('year_locked');
  expect((await add('LKA', approval, reviewer)).body.data).toMatchObject({
    status: 'approved',
    unchanged: 1,
  });
  expect(await did('LKA')).toEqual(about(10));
});
