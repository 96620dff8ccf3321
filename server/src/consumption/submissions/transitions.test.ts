import { about, AMOXICILLIN, readTotal, setStatus, uploadSales } from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';

const portal = setUpTestPortal();

const step = (client, country, action, reason: string | null = 'Because') =>
  client.post('glass-data/submission-transition/', { country, year: 2023, action, reason });

async function fill(country) {
  await uploadSales(portal.admin, country, [{ ...AMOXICILLIN, TOTAL_PACKAGES: 365 }]);
  await portal.admin.post('glass-data/population-create/', {
    country,
    year: 2023,
    population: 1000,
  });
}

test('takes the five steps from their states, and no other', async () => {
  await fill('NPL');
  const possible: string[] = [];
  for (const status of ['draft', 'submitted', 'returned', 'approved'] as const) {
    for (const action of ['submit', 'approve', 'return', 'request_reopen', 'reopen']) {
      await setStatus(portal, 'NPL', 2023, status);
      const reply = await step(portal.admin, 'NPL', action);
      if (reply.status !== 409) possible.push(`${status} ${action} ${reply.body.data.status}`);
    }
  }

  expect(possible).toEqual([
    'draft submit submitted',
    'submitted approve approved',
    'submitted return returned',
    'returned submit submitted',
    'approved request_reopen approved',
    'approved reopen draft',
  ]);
});

test('submits only a year that has rows and every denominator', async () => {
  expect((await step(portal.admin, 'BTN', 'submit')).body.code).toBe('nothing_to_submit');
  await uploadSales(portal.admin, 'BTN', [{ ...AMOXICILLIN, TOTAL_PACKAGES: 1 }]);

  expect((await step(portal.admin, 'BTN', 'submit')).body.code).toBe('denominator_missing');
  expect((await readTotal(portal.admin, 'BTN')).status).toBe('draft');
});

test('leaves review to those who may approve, and keeps who, why and the figures', async () => {
  const manager = await portal.addUser({ role: 'Data Manager', country: 'LKA' });
  const focalPoint = await portal.addUser({ role: 'Country Focal Point', country: 'LKA' });
  await fill('LKA');

  expect((await step(manager, 'LKA', 'submit', null)).body.data.actions).toEqual([]);
  expect((await step(manager, 'LKA', 'approve')).status).toBe(403);
  expect((await step(focalPoint, 'LKA', 'return', ' ')).body.errors).toHaveProperty('reason');
  expect(
    (await step(focalPoint, 'LKA', 'return', 'Hospitals are missing')).body.data,
  ).toMatchObject({
    actions: ['submit'],
    history: [
      { action: 'return', reason: 'Hospitals are missing', user_name: 'Test user' },
      { action: 'submit', reason: null, after: { did: about(10), access_share: 1 } },
    ],
  });
});

test('of an approval and a return at once, takes one', async () => {
  await fill('MDV');
  await step(portal.admin, 'MDV', 'submit');
  const replies = await Promise.all(
    ['approve', 'return'].map((action) => step(portal.admin, 'MDV', action)),
  );

  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
});
