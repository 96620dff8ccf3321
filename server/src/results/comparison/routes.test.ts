import { about, AMOXICILLIN, CEFTRIAXONE, setStatus, uploadSales } from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';

const portal = setUpTestPortal();
const compare = async (query, client = portal.admin) =>
  (await client.get('aggregate-data/did-comparision/', query)).body.comparison_data;
const addPopulation = (fields) =>
  portal.admin.post('glass-data/population-create/', { year: 2023, ...fields });

describe('figures worked out on paper', () => {
  // Nepal: 3,650 DDD over 1,000 people are 10 DID, and 365 DDD over the hospitals' 500 are 2.
  // Bhutan: 7,300 DDD over 4,000 people are 5 DID. Its 2022 has no population.
  beforeAll(async () => {
    await uploadSales(portal.admin, 'NPL', [
      { ...AMOXICILLIN, COMMUNITY_PACKAGES: 365 },
      { ...CEFTRIAXONE, HOSPITAL_PACKAGES: 73 },
      { ...CEFTRIAXONE, PRODUCT_ID: 'oral', ROUTE_ADMIN: 'O', HOSPITAL_PACKAGES: 9 },
    ]);
    await uploadSales(portal.admin, 'BTN', [
      { ...AMOXICILLIN, COMMUNITY_PACKAGES: 730 },
      { ...AMOXICILLIN, YEAR: 2022, COMMUNITY_PACKAGES: 1 },
    ]);
    await addPopulation({ country: 'NPL', population: 1000 });
    await addPopulation({ country: 'NPL', population: 500, sector: 'PUB', level: 'H' });
    await addPopulation({ country: 'BTN', population: 4000 });
  });

  test('gives each country and year with what decides whether they compare', async () => {
    expect(await compare({ countries: 'npl, BTN' })).toMatchObject([
      { country: 'BTN', year: 2022, ddd: about(10), did: null, is_population_missing: true },
      { country: 'BTN', year: 2023, ddd: about(7300), did: about(5), coverage: ['PUB/C'] },
      {
        country: 'NPL',
        country_name: 'Nepal',
        ddd: about(4015),
        did: about(12),
        access_share: about(10 / 12),
        aware: [{ did: about(10) }, { did: about(2) }, { did: 0 }, { did: 0 }],
        coverage: ['PUB/C', 'PUB/H'],
        left_out: 1,
        status: 'draft',
      },
    ]);
  });

  test.each([
    [{ aware: 'Watch,Reserve' }, 2],
    [{ roa: 'O' }, 10],
    [{ atc3: 'J01D' }, 2],
    [{ atc3: 'J01C,J01D', roa: 'P' }, 2],
    [{ scope: 'J', atc3: 'J01C' }, 10],
    [{ scope: 'all' }, 12],
    // Antibacterials are reported, and these are not among them.
    [{ aware: 'Reserve' }, 0],
    [{ roa: 'R' }, 0],
    [{ atc3: 'J01G' }, 0],
    [{ scope: 'J01GB03' }, 0],
    // Oral ceftriaxone was sold, but has no DDD.
    [{ aware: 'Watch', roa: 'O' }, null],
    // Antifungals are not reported.
    [{ scope: 'all', atc3: 'J02A' }, null],
  ])('narrows by %j, which leaves the coverage as it is', async (filters, did) => {
    expect(await compare({ countries: 'NPL', years: '2022,2023', ...filters })).toMatchObject([
      { did: did && about(did), coverage: ['PUB/C', 'PUB/H'] },
    ]);
  });

  test('gives 0 in the trend too, but no DID without a population and no figure without a report', async () => {
    const trend = async (query) =>
      (await portal.admin.get('aggregate-data/trend/', { input_country: 'BTN', ...query })).body
        .trend_data;
    expect(await trend({ aware: 'Reserve' })).toMatchObject([
      { ddd: 0, did: null, is_population_missing: true },
      { ddd: 0, did: 0, access_share: null, estimated_share: 0 },
    ]);
    for (const query of [{ scope: 'J02' }, { aware: 'Reserve', care_level: 'H' }]) {
      expect(await trend(query)).toMatchObject([{ ddd: null }, { ddd: null, did: null }]);
    }
  });

  test('gives the figure and the coverage of a scope as narrow as one substance', async () => {
    expect(await compare({ countries: 'NPL', scope: 'j01ca04' })).toMatchObject([
      { did: about(10), coverage: ['PUB/C'] },
    ]);
  });

  test('keeps to the chosen years, and refuses what is no year or country', async () => {
    expect(await compare({ years: '2022' })).toMatchObject([{ country: 'BTN' }]);
    for (const [field, value] of Object.entries({ years: '2023,soon', countries: 'Nepal' })) {
      const { body } = await portal.admin.get('aggregate-data/did-comparision/', {
        [field]: value,
      });
      expect(Object.keys(body.errors).join()).toContain(field);
    }
  });
});

test("shows another country's figures and groups only once they are approved", async () => {
  const owner = await portal.addUser({ role: 'Data Manager', country: 'LKA' });
  const neighbour = await portal.addUser({ role: 'Data Manager', country: 'MDV' });
  await uploadSales(owner, 'LKA', [{ ...AMOXICILLIN, ATC5: 'J01AA02', TOTAL_PACKAGES: 7 }]);
  const seenBy = async (client) => [
    ...(await compare({}, client)).map(({ country }) => country),
    ...(await compare({ countries: 'LKA', years: 2023 }, client)).map(({ country }) => country),
    ...(await client.get('aggregate-data/atc3-list/')).body.atc3_values,
  ];
  const everything = ['LKA', 'LKA', { code: 'J01A', name: expect.stringMatching(/tetracycl/i) }];

  for (const status of ['draft', 'submitted', 'returned'] as const) {
    await setStatus(portal, 'LKA', 2023, status);
    expect([await seenBy(owner), await seenBy(neighbour)]).toEqual([everything, []]);
  }
  await setStatus(portal, 'LKA', 2023, 'approved');
  expect(await seenBy(neighbour)).toEqual(everything);
});

test.each(['did-comparision', 'atc3-list'])('%s needs the right to compare', async (call) => {
  const homebody = await portal.addUser({ role: ['view_glassproductdata'], country: 'MDV' });
  expect((await homebody.get(`aggregate-data/${call}/`)).status).toBe(403);
});
