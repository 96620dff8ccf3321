import {
  about,
  AMOXICILLIN,
  CEFTRIAXONE,
  readTotal,
  setStatus,
  uploadSales,
} from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';

const portal = setUpTestPortal();
const addPopulation = (fields) =>
  portal.admin.post('glass-data/population-create/', { year: 2023, ...fields });

test('divides each stratum by its own population, and never gives 0 for a missing one', async () => {
  await uploadSales(portal.admin, 'NPL', [
    { ...AMOXICILLIN, COMMUNITY_PACKAGES: 3_650_000 },
    { ...CEFTRIAXONE, HOSPITAL_PACKAGES: 584_000 },
  ]);
  await addPopulation({ country: 'NPL', population: 8_000_000, sector: 'public', level: 'H' });
  expect(await readTotal(portal.admin, 'NPL')).toMatchObject({
    ddd: about(39_420_000),
    did: null,
    is_population_missing: true,
  });

  await addPopulation({ country: 'NPL', population: 10_000_000 });
  const chart = async (name, more = {}) =>
    (await portal.admin.get(`aggregate-data/${name}/`, { input_country: 'NPL', ...more })).body;

  expect((await chart('total')).total).toMatchObject({
    year: 2023,
    did: about(11),
    status: 'draft',
  });
  expect((await chart('roa')).roa_data).toMatchObject([
    { code: 'O', name: 'Oral', did: about(10), share: about(10 / 11) },
    { code: 'P', did: about(1) },
  ]);
  expect((await chart('atc', { level: 5, scope: 'j01d' })).atc_data).toMatchObject([
    { code: 'J01DD04', name: 'ceftriaxone', share: 1 },
  ]);
  expect((await addPopulation({ country: 'NPL', population: 5, sector: 'GLO' })).status).toBe(409);
});

test('names the months of a part year, and puts each source over its own days', async () => {
  const country = 'KEN';
  await addPopulation({ country, population: 1000 });
  const sell = (SOURCE, TOTAL_PACKAGES, months) =>
    uploadSales(portal.admin, country, [{ ...AMOXICILLIN, SOURCE, TOTAL_PACKAGES }], { months });
  await sell('Beta', 181, '2023-01/2023-06');
  expect(await readTotal(portal.admin, country)).toMatchObject({
    did: about(10),
    months: [1, 2, 3, 4, 5, 6],
  });

  await sell('Alpha', 365, '2023-01/2023-12');
  const figures = { ddd: about(5460), did: about(20) };
  const expected = { ...figures, estimated_share: about(184 / 730), market_coverage: 1 };
  const read = async (call, query) =>
    (await portal.admin.get(`aggregate-data/${call}/`, query)).body;
  expect(await readTotal(portal.admin, country)).toMatchObject(expected);
  expect((await read('did-comparision', { countries: country })).comparison_data).toMatchObject([
    expected,
  ]);
  expect((await read('trace', { input_country: country })).total).toMatchObject(figures);
});

test('takes shares by DID where sectors have different populations', async () => {
  const country = 'GHA';
  await addPopulation({ country, population: 1000, sector: 'PUB' });
  await addPopulation({ country, population: 200, sector: 'PRI' });
  const sold = (ATC5, ROUTE_ADMIN, SECTOR, DDD) => ({ ATC5, ROUTE_ADMIN, SECTOR, LEVEL: 'T', DDD });
  await uploadSales(
    portal.admin,
    country,
    [
      sold('J01CA04', 'O', 'PUB', 2920),
      sold('J01DD04', 'P', 'PUB', 730),
      sold('J01CA04', 'O', 'PRI', 146),
      sold('J01DD04', 'P', 'PRI', 584),
    ],
    { atc_version: 'current' },
  );
  const read = async (call) =>
    (await portal.admin.get(`aggregate-data/${call}/`, { input_country: country })).body;

  // 8 + 2 DID of Access and 2 + 8 of Watch. By DDD it would be 70%.
  expect((await read('total')).total.access_share).toEqual(about(0.5));
  expect((await read('indicators')).indicators.oral_share).toEqual(about(0.5));
  expect((await read('access-gap')).access_gap).toMatchObject({
    is_met: false,
    is_by_did: true,
    ddd_to_move: about(525.6),
  });
});

test("counts a group's code in the total, its groups and its route, and in no list of substances", async () => {
  const country = 'MLI';
  await addPopulation({ country, population: 1000 });
  const sold = (ATC5, ROUTE_ADMIN, DDD, YEAR = 2023) => ({
    ATC5,
    ROUTE_ADMIN,
    LEVEL: 'T',
    DDD,
    YEAR,
  });
  await uploadSales(
    portal.admin,
    country,
    [
      sold('J01CA04', 'O', 900),
      sold('J01EE01', '', 60),
      sold('J01DD', 'O', 30),
      sold('J01R', 'I', 10),
      sold('J01CA04', 'O', 94, 2022),
      sold('J01DD', 'O', 6, 2022),
    ],
    { atc_version: 'current' },
  );
  const read = async (call, more = {}) =>
    (
      await portal.admin.get(`aggregate-data/${call}/`, {
        input_country: country,
        reporting_year: 2023,
        ...more,
      })
    ).body;
  const codesAt = async (level) => (await read('atc', { level })).atc_data.map(({ code }) => code);

  expect((await read('total')).total).toMatchObject({
    ddd: 1000,
    access_share: about(0.96),
    is_aware_unknown: false,
  });
  expect(await codesAt(3)).toEqual(['J01C', 'J01E', 'J01D', 'J01R']);
  expect(await codesAt(4)).toEqual(['J01CA', 'J01EE', 'J01DD']);
  expect(await codesAt(5)).toEqual(['J01CA04', 'J01EE01']);
  expect((await read('roa')).roa_data).toMatchObject([
    { code: 'O', ddd: 930 },
    { code: '-', name: 'Route not stated' },
    { code: 'I', name: 'Inhaled' },
  ]);
  expect((await read('total', { roa: '-' })).total.ddd).toBe(60);
  expect((await read('total', { aware: 'Unclassified' })).total.ddd).toBe(40);
  expect((await read('indicators')).indicators.substances.O).toMatchObject([{ code: 'J01CA04' }]);

  const reporting_year = 2022;
  await addPopulation({ country, population: 1000, year: 2022 });
  expect((await read('total', { reporting_year })).total).toMatchObject({
    access_share: null,
    is_aware_unknown: true,
  });
  expect((await read('access-gap', { reporting_year })).access_gap).toBeNull();
  expect((await read('regional', { reporting_year })).region).toMatchObject({
    did: about(100 / 365),
    access_share: null,
  });
});

test('gives no figure, rather than 0, for a year without data', async () => {
  expect(await readTotal(portal.admin, 'BTN')).toMatchObject({
    ddd: null,
    did: null,
    status: null,
  });
});

test("shows another country's figures only once they are approved", async () => {
  const owner = await portal.addUser({ role: 'Data Manager', country: 'LKA' });
  const neighbour = await portal.addUser({ role: 'Data Manager', country: 'MDV' });
  const homebody = await portal.addUser({ role: ['view_glassproductdata'], country: 'MDV' });
  await uploadSales(owner, 'LKA', [{ ...AMOXICILLIN, TOTAL_PACKAGES: 777 }]);
  const seenBy = async (client) => {
    const calls = [
      'total',
      'trend',
      'atc',
      'roa',
      'aware',
      'data-submitted-year',
      'countries-with-data',
    ];
    const query = { input_country: 'LKA', country: 'LKA' };
    const replies = await Promise.all(
      calls.map((call) => client.get(`aggregate-data/${call}/`, query)),
    );
    return replies.filter(({ body }) => /7770|2023/.test(JSON.stringify(body))).length;
  };

  await setStatus(portal, 'LKA', 2023, 'submitted');
  expect([await seenBy(owner), await seenBy(neighbour)]).toEqual([7, 0]);
  await setStatus(portal, 'LKA', 2023, 'approved');
  expect([await seenBy(neighbour), await seenBy(homebody)]).toEqual([7, 0]);
});
