import {
  about,
  AMOXICILLIN,
  CEFTRIAXONE,
  readTotal,
  setStatus,
  TYPED_AMOXICILLIN,
  uploadSales,
} from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';
import { tableOf } from '../../testing/testTables';

const portal = setUpTestPortal();
const YEARS = { from_year: 2022, to_year: 2023 };

const ask = (client, input_country, query = {}) =>
  client.get('aggregate-data/change/', { input_country, ...YEARS, ...query });
const readChange = async (...args) => (await ask(...args)).body;
const readGap = async (client, input_country, reporting_year) =>
  (await client.get('aggregate-data/access-gap/', { input_country, reporting_year })).body
    .access_gap;

async function fill(country, YEAR, population, rows) {
  const sales = rows.map((row) => ({ ...row, YEAR }));
  expect((await uploadSales(portal.admin, country, sales)).status).toBeLessThan(300);
  if (population) {
    await tableOf(portal.admin, 'population').create({ country, year: YEAR, population });
  }
}

// Over 1,000 people, 365 packages are 10 DID of amoxicillin or 5 of ceftriaxone.
const amoxicillin = (packages, more = {}) => ({
  ...AMOXICILLIN,
  COMMUNITY_PACKAGES: packages,
  ...more,
});
const ceftriaxone = (packages, more = {}) => ({
  ...CEFTRIAXONE,
  COMMUNITY_PACKAGES: packages,
  ...more,
});

test("splits a change worked out on paper into all six parts, between the dashboard's figures", async () => {
  await fill('NPL', 2022, 1000, [amoxicillin(365), ceftriaxone(365)]);
  await setStatus(portal, 'NPL', 2022, 'approved');
  const doses = tableOf(portal.admin, 'ddd');
  const { id } = (await doses.list({ search: 'J01CA04' })).results.find(({ roa }) => roa === 'O');
  await doses.update(id, { ddd: 1 });
  await fill('NPL', 2023, 1250, [
    amoxicillin(730, { PRODUCT_ID: 'renumbered' }),
    ceftriaxone(73, { PRODUCT_ID: 'new', LABEL: 'Another', HOSPITAL_PACKAGES: 146 }),
  ]);

  const { from, to, change } = await readChange(portal.admin, 'NPL');
  expect(from).toEqual(await readTotal(portal.admin, 'NPL', 2022));
  expect(to).toEqual(await readTotal(portal.admin, 'NPL', 2023));
  expect([from.did, to.did]).toEqual([about(15), about(26.4)]);
  // At 1 g, 2022 is 15 + 5; over 1,250 people, 12 + 4. 2023 is 24 + 0.8, and 1.6 in hospitals.
  expect(change).toMatchObject({
    parts: {
      revision: about(5),
      population: about(-4),
      volume: about(12),
      gone: about(-4),
      new: about(0.8),
      coverage: about(1.6),
    },
    substances: [
      { name: 'amoxicillin', did_from: about(10), did_to: about(24) },
      { name: 'ceftriaxone', did_from: about(5), did_to: about(2.4) },
    ],
    coverage: [{ cause: 'stratum', year: 2023, sector: 'PUB', level: 'H', atc_classes: ['J01'] }],
  });
  expect(change.products.results).toMatchObject([
    { part: 'volume', product_id_from: 'amox', product_id_to: 'renumbered', did: about(12) },
    { part: 'gone', label: CEFTRIAXONE.LABEL, ddd_from: about(1825), ddd_to: 0 },
    { part: 'new', label: 'Another', product_id_from: null },
  ]);

  const narrowed = await readChange(portal.admin, 'NPL', { scope: 'J01D', care_level: 'C' });
  expect(narrowed.change.parts).toEqual({
    revision: 0,
    population: about(-1),
    volume: 0,
    gone: about(-4),
    new: about(0.8),
    coverage: 0,
  });
  await doses.update(id, { ddd: 1.5 });
});

test('names a province that only one year reports', async () => {
  await portal.admin.post('auth/admin-country-create/', { iso3: 'KEN' });
  for (const name of ['East', 'West']) {
    await portal.admin.post('auth/province-create/', { country: 'KEN', name });
  }
  const east = amoxicillin(365, { PROVINCE: 'East' });
  await fill('KEN', 2022, 1000, [east]);
  await fill('KEN', 2023, 1000, [east, amoxicillin(73, { PROVINCE: 'West' })]);

  expect((await readChange(portal.admin, 'KEN')).change.coverage).toMatchObject([
    { cause: 'province', province: 'West', year: 2023, did: about(2) },
  ]);
});

test('adds up the months of a mapped file, and names a year that lacks some', async () => {
  const country = 'SEN';
  await fill(country, 2022, 1000, [amoxicillin(365)]);
  await tableOf(portal.admin, 'population').create({ country, year: 2023, population: 1000 });
  await portal.admin.post('glass-data/accept-labels/', { country, products: [TYPED_AMOXICILLIN] });
  const lines = ['2023-01', '2023-02'].map((month) => `${AMOXICILLIN.LABEL},${month},73`);
  await portal.admin.postForm('aggregate-data/create/', {
    country,
    aggregated_file: new File([['Item,Month,Qty', ...lines].join('\n')], 'wholesaler.csv'),
    mapping: JSON.stringify({
      columns: { LABEL: 'Item', PERIOD: 'Month', QUANTITY: 'Qty' },
      constants: { SECTOR: 'PUB', LEVEL: 'C' },
      quantity_unit: 'packages',
    }),
  });

  expect((await readChange(portal.admin, country)).change).toMatchObject({
    parts: { volume: about(-6) },
    part_years: [2023],
  });
});

test('says why a year has no DID, and explains nothing', async () => {
  await fill('BTN', 2023, null, [amoxicillin(365)]);

  expect(await readChange(portal.admin, 'BTN')).toMatchObject({
    change: null,
    obstacles: [
      { year: 2022, reason: 'no_data' },
      { year: 2023, reason: 'population_missing' },
    ],
  });
  expect((await ask(portal.admin, 'BTN', { from_year: 'last' })).body.errors).toHaveProperty(
    'from_year',
  );
});

test('shows other countries approved years only, and products only to who sees the rows', async () => {
  await fill('LKA', 2022, 1000, [amoxicillin(365)]);
  await fill('LKA', 2023, 1000, [amoxicillin(730)]);
  const figures = ['view_countrycomparison'] as const;
  const rows = ['view_glassproductdata'] as const;
  const neighbour = await portal.addUser({ role: [...figures, ...rows], country: 'IND' });

  await setStatus(portal, 'LKA', 2022, 'approved');
  expect(await readChange(neighbour, 'LKA')).toMatchObject({
    to: { did: null, status: null },
    obstacles: [{ year: 2023, reason: 'no_data' }],
    change: null,
  });
  expect(await readGap(neighbour, 'LKA', 2023)).toBeNull();

  await setStatus(portal, 'LKA', 2023, 'approved');
  for (const client of [neighbour, await portal.addUser({ role: figures, country: 'LKA' })]) {
    const reply = await readChange(client, 'LKA');
    expect(reply.change).toMatchObject({ parts: { volume: about(10) }, products: null });
    expect(JSON.stringify(reply)).not.toContain(AMOXICILLIN.LABEL);
  }
  const staff = await portal.addUser({ role: rows, country: 'LKA' });
  expect((await readChange(staff, 'LKA')).change.products.count).toBe(1);
  expect((await ask(await portal.addUser({ role: rows, country: 'IND' }), 'LKA')).status).toBe(403);
});

test('gives the distance from 70% Access, which needs no population', async () => {
  await fill('MDV', 2022, null, [amoxicillin(80), ceftriaxone(40)]);
  await fill('MDV', 2023, null, [amoxicillin(50), ceftriaxone(100)]);

  expect(await readGap(portal.admin, 'MDV', 2023)).toMatchObject({
    is_met: false,
    access_share: about(0.5),
    ddd_to_move: about(200),
    watch: [{ name: 'ceftriaxone', ddd: about(500), did: null, share: 1 }],
  });
  expect(await readGap(portal.admin, 'MDV', 2022)).toMatchObject({
    is_met: true,
    ddd_to_move: 0,
    ddd_to_spare: about(100),
  });
});
