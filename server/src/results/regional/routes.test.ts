import { about, AMOXICILLIN, CEFTRIAXONE, setStatus, uploadSales } from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';

const portal = setUpTestPortal();
const ask = (client, year) => client.get('aggregate-data/regional/', { reporting_year: year });
const readRegion = async (client, year) => (await ask(client, year)).body.region;
const addPopulation = (country, year, population, more = {}) =>
  portal.admin.post('glass-data/population-create/', { country, year, population, ...more });
const sell = (country, YEAR, product, TOTAL_PACKAGES) =>
  uploadSales(portal.admin, country, [{ ...product, YEAR, TOTAL_PACKAGES }]);

test('weights each country by its national population, not by its denominator', async () => {
  // 3,650 DDD over 1,000 covered people is 10 DID; 10,950 over 1,000 is 30.
  await sell('NPL', 2020, AMOXICILLIN, 365);
  await addPopulation('NPL', 2020, 1000, { sector: 'PUB' });
  await addPopulation('NPL', 2020, 3000);
  await sell('BTN', 2020, CEFTRIAXONE, 2190);
  expect(await readRegion(portal.admin, 2020)).toMatchObject({ did: null, access_share: null });

  await addPopulation('BTN', 2020, 1000);
  // (10 × 3,000 + 30 × 1,000) ÷ 4,000 = 15, and half of that sum is Access.
  expect(await readRegion(portal.admin, 2020)).toMatchObject({
    did: about(15),
    access_share: about(0.5),
    countries: [
      { iso3: 'BTN', iso_numeric: '064', did: about(30), access_share: 0, provinces: [] },
      { iso3: 'NPL', iso_numeric: '524', did: about(10), access_share: 1, status: 'draft' },
    ],
  });
});

test("divides a province's rows by its own population, and never by the nation's", async () => {
  await addPopulation('LKA', 2023, 10_000);
  for (const name of ['Hills', 'Coast', 'Silent']) {
    await portal.admin.post('auth/province-create/', { country: 'LKA', name });
  }
  await addPopulation('LKA', 2023, 2000, { province: 'Hills' });
  await uploadSales(portal.admin, 'LKA', [
    { ...AMOXICILLIN, PROVINCE: 'Hills', TOTAL_PACKAGES: 1095 },
    { ...CEFTRIAXONE, PROVINCE: 'Hills', TOTAL_PACKAGES: 730 },
    { ...AMOXICILLIN, PROVINCE: 'Coast', TOTAL_PACKAGES: 365 },
  ]);

  // Hills: 10,950 + 3,650 DDD over 2,000 people. Nobody knows how many live where sales were reported.
  expect((await readRegion(portal.admin, 2023)).countries).toMatchObject([
    {
      did: null,
      provinces: [
        { name: 'Coast', ddd: about(3650), did: null, access_share: 1 },
        { name: 'Hills', ddd: about(14_600), did: about(20), access_share: about(0.75) },
      ],
    },
  ]);

  // Coast sold no Watch antibiotic, and Silent did not report.
  const watch = { input_country: 'LKA', aware: 'Watch' };
  expect((await portal.admin.get('aggregate-data/provinces/', watch)).body.results).toMatchObject([
    { name: 'Hills', did: about(5) },
    { name: 'Coast', ddd: 0, did: null },
  ]);

  // 18,250 DDD over the 5,000 people of both, of whose market the source has half.
  await addPopulation('LKA', 2023, 3000, { province: 'Coast' });
  const share = { country: 'LKA', source: '-', year: 2023, market_share: 0.5 };
  await portal.admin.post('sources/market-share/', share);
  expect((await readRegion(portal.admin, 2023)).countries).toMatchObject([
    {
      did: about(20),
      market_coverage: 0.5,
      province_share: 0.5,
      provinces: [{ did: about(20 / 3) }, { did: about(40) }],
    },
  ]);
});

test("another country's figures move nothing until they are approved", async () => {
  const user = await portal.addUser({ role: 'Data Manager', country: 'MDV' });
  await sell('MDV', 2021, CEFTRIAXONE, 730);
  await addPopulation('MDV', 2021, 1000);
  const alone = await readRegion(user, 2021);
  expect(alone).toMatchObject({ did: about(10), access_share: 0 });

  await sell('IND', 2021, AMOXICILLIN, 1095);
  await addPopulation('IND', 2021, 1000);
  for (const status of ['draft', 'submitted'] as const) {
    await setStatus(portal, 'IND', 2021, status);
    expect(await readRegion(user, 2021)).toEqual(alone);
  }

  await setStatus(portal, 'IND', 2021, 'approved');
  expect(await readRegion(user, 2021)).toMatchObject({ did: about(20), access_share: about(0.75) });
});

test('gives no figure for an empty year, and none to a role that may not compare', async () => {
  const homebody = await portal.addUser({ role: ['view_glassproductdata'], country: 'MDV' });
  expect((await ask(homebody, 2021)).status).toBe(403);
  expect(await readRegion(portal.admin, 2015)).toEqual({
    did: null,
    access_share: null,
    countries: [],
  });
});
