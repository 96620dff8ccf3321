import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describeWithShared, sharedPath } from '@amc-portal/tooling/sharedData';
import {
  about,
  AMOXICILLIN,
  CEFTRIAXONE,
  readTotal,
  setStatus,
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

const readAlike = async (client, input_country, reporting_year) =>
  (await client.get('aggregate-data/like-for-like/', { input_country, reporting_year })).body
    .like_for_like;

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

  // The community alone, at 1 g: 24 + 0.8 against 15 + 5.
  expect(await readAlike(portal.admin, 'NPL', 2023)).toMatchObject({
    change: about(0.24),
    plain_change: about(0.76),
    differences: ['strata', 'edition'],
  });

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
  const population = { country: 'KEN', year: 2022, province: 'East', population: 400 };
  await portal.admin.post('glass-data/population-create/', population);
  await fill('KEN', 2022, 1000, [east]);
  await fill('KEN', 2023, 1000, [east, amoxicillin(73, { PROVINCE: 'West' })]);

  // East's 3,650 DDD are 25 DID among its own 400 people, and 10 among all 1,000.
  expect((await readChange(portal.admin, 'KEN')).change.coverage).toMatchObject([
    { cause: 'reach', did: about(-15) },
    { cause: 'province', province: 'West', year: 2023, did: about(2) },
  ]);
});

test('explains a missing source and missing months as coverage, and names sources to staff only', async () => {
  const country = 'SEN';
  const sold = (SOURCE, PERIOD, packages) => amoxicillin(packages, { SOURCE, PERIOD });
  const send = async (YEAR, rows) => {
    const sales = rows.map((row) => ({ ...row, YEAR }));
    const { body } = await uploadSales(portal.admin, country, sales, { months: 'as_listed' });
    expect(body).toHaveProperty('data.id');
  };
  // Alpha has 15 DID in the 90 days of winter and 10 over the year, then 12 in the next winter.
  await send(2022, [
    ...[135, 70, 70, 90].map((packages, at) => sold('Alpha', `2022-Q${at + 1}`, packages)),
    sold('Beta', '2022', 73),
    sold('Gamma', '2022', 146),
  ]);
  await send(2023, [sold('Alpha', '2023-Q1', 108)]);
  // 1,080 DDD against 1,350, and against 5,840 in all.
  expect(await readAlike(portal.admin, country, 2023)).toMatchObject({
    from: { ddd: about(1350), did: null },
    change: about(-0.2),
    plain_change: about(1080 / 5840 - 1),
  });

  for (const year of [2022, 2023]) {
    await tableOf(portal.admin, 'population').create({ country, year, population: 1000 });
  }
  expect(await readAlike(portal.admin, country, 2023)).toEqual({
    months: [1, 2, 3],
    from: { year: 2022, ddd: about(1350), did: about(15), access_share: 1 },
    to: { year: 2023, ddd: about(1080), did: about(12), access_share: 1 },
    change: about(-0.2),
    plain_change: about(-0.25),
    differences: ['sources', 'months'],
  });
  const months = {
    cause: 'months',
    year: 2022,
    months: [4, 5, 6, 7, 8, 9, 10, 11, 12],
    did: about(5),
  };
  expect((await readChange(portal.admin, country)).change).toMatchObject({
    parts: { volume: about(-3), coverage: about(-1), gone: 0 },
    part_years: [2023],
    coverage: [
      { ...months, source: 'Alpha' },
      { cause: 'source', source: 'Gamma', year: 2022, did: about(-4) },
      { cause: 'source', source: 'Beta', did: about(-2) },
    ],
  });

  const neighbour = await portal.addUser({ role: ['view_countrycomparison'], country: 'IND' });
  await setStatus(portal, country, 2023, 'approved');
  expect(await readAlike(neighbour, country, 2023)).toBeNull();
  await setStatus(portal, country, 2022, 'approved');
  const reply = await readChange(neighbour, country);
  expect(reply.change.coverage).toMatchObject([{ cause: 'source', did: about(-6) }, months]);
  expect(JSON.stringify(reply)).not.toMatch(/Alpha|Beta|Gamma/);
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

test('explains a rise from no use of a group', async () => {
  await fill('UGA', 2022, 1000, [amoxicillin(365)]);
  await fill('UGA', 2023, 1000, [amoxicillin(365), ceftriaxone(365)]);
  expect(await readChange(portal.admin, 'UGA', { aware: 'Watch' })).toMatchObject({
    from: { did: 0 },
    to: { did: about(5) },
    change: { parts: { new: about(5), coverage: 0 } },
  });
});

test.each([2023, 2024])('refuses the change from %i to 2023', async (from_year) => {
  const { status, body } = await ask(portal.admin, 'BTN', { from_year });
  expect([status, body.code]).toEqual([422, 'years_not_in_order']);
  expect(JSON.stringify(body.errors.from_year)).toContain(`${from_year} is not before 2023`);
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

describeWithShared('the Danish hospitals', () => {
  test('used 2.3% less in seven months of 2021 than in the same months of 2020', async () => {
    const country = 'DNK';
    const [header, ...lines] = gunzipSync(
      readFileSync(sharedPath('data/real/danish-hospitals.csv.gz')),
    )
      .toString()
      .split('\n');
    const twoYears = lines.filter((line) => /,202[01]-/.test(line));
    const { body } = await portal.admin.postForm('aggregate-data/create/', {
      country,
      aggregated_file: new File([[header, ...twoYears].join('\n')], 'hospitals.csv'),
      mapping: JSON.stringify({
        columns: { SOURCE: 'hospital', PERIOD: 'month', ATC5: 'atc', DDD: 'ddd' },
        constants: { SECTOR: 'PUB', LEVEL: 'H' },
      }),
      months: '2020-01/2021-07',
      atc_version: 'current',
    });
    expect(body).toHaveProperty('data.id');

    const expected = {
      months: [1, 2, 3, 4, 5, 6, 7],
      from: { ddd: expect.closeTo(2_135_161.29, 2) },
      to: { ddd: expect.closeTo(2_086_225.43, 2) },
      change: expect.closeTo(2_086_225.43 / 2_135_161.29 - 1, 7),
      differences: ['months'],
    };
    expect(await readAlike(portal.admin, country, 2021)).toMatchObject(expected);
    for (const year of [2020, 2021]) {
      await tableOf(portal.admin, 'population').create({ country, year, population: 5_800_000 });
    }
    expect(await readAlike(portal.admin, country, 2021)).toMatchObject({
      ...expected,
      to: { did: expect.closeTo(2_086_225.43 / 212 / 5800, 7) },
    });
  });
});
