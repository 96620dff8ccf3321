import fc from 'fast-check';
import { about, AMOXICILLIN, uploadSales } from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';

const portal = setUpTestPortal();
const SUBSTANCES = [
  ['J01CA04', 'O'],
  ['J01CA04', 'P'],
  ['J01CR02', 'O'],
  ['J01DD04', 'P'],
  ['J01FA10', 'O'],
  ['J01XX08', 'P'],
  ['P01AB01', 'O'],
  ['J01DD04', 'O'], // No DDD, so it is left out.
];
const packages = fc.integer({ min: 1, max: 1_000_000 });
const sales = fc.array(
  fc.record({
    substance: fc.constantFrom(...SUBSTANCES),
    SECTOR: fc.constantFrom('PUB', 'PRI'),
    COMMUNITY_PACKAGES: packages,
    HOSPITAL_PACKAGES: packages,
  }),
  { minLength: 6, maxLength: 12 },
);

const read = async (call, query = {}) =>
  (await portal.admin.get(`aggregate-data/${call}/`, { input_country: 'NPL', ...query })).body;
const compare = async (query) =>
  (await portal.admin.get('aggregate-data/did-comparision/', query)).body.comparison_data[0];
const sum = (slices, field) => slices.reduce((total, slice) => total + slice[field], 0);

async function store(rows) {
  const { status } = await uploadSales(portal.admin, 'NPL', rows, { mode: 'replace' });
  expect(status).toBe(200);
}

async function expectPartsToAddUp(scope) {
  const { total } = await read('total', { scope });
  const { levels, strata } = (await read('indicators', { scope })).indicators;
  const breakdowns = [levels, strata, (await read('roa', { scope })).roa_data];
  for (const level of [2, 3, 4, 5]) breakdowns.push((await read('atc', { scope, level })).atc_data);
  const compared = await compare({ scope });
  if (scope === 'antibacterials') breakdowns.push((await read('aware')).data, compared.aware);

  expect(compared).toMatchObject({
    ...total,
    ddd: about(total.ddd),
    did: about(total.did),
    access_share: about(total.access_share),
  });
  for (const slices of breakdowns) {
    expect(['ddd', 'did', 'share'].map((field) => sum(slices, field))).toEqual(
      [total.ddd, total.did, 1].map(about),
    );
  }
  return total;
}

async function readAwareShares() {
  const slices = [
    ...(await read('aware', { scope: 'all' })).data,
    ...(await compare({ scope: 'all' })).aware,
  ];
  return slices.map(({ share }) => share);
}

beforeAll(async () => {
  await store([{ ...AMOXICILLIN, COMMUNITY_PACKAGES: 1 }]);
  for (const more of [
    { population: 9_000_000 },
    { population: 700_000, sector: 'PRI', level: 'H' },
  ])
    await portal.admin.post('glass-data/population-create/', {
      country: 'NPL',
      year: 2023,
      ...more,
    });
});

test('each breakdown adds up to its total, and an antiviral moves no AWaRe share', async () => {
  await fc.assert(
    fc.asyncProperty(sales, packages, async (sold, antiviralPackages) => {
      const rows = sold.map(({ substance: [ATC5, ROUTE_ADMIN], ...amounts }, index) => ({
        ...AMOXICILLIN,
        ...amounts,
        PRODUCT_ID: `product-${index}`,
        ATC5,
        ROUTE_ADMIN,
      }));
      await store(rows);
      const before = await expectPartsToAddUp('antibacterials');
      const shares = await readAwareShares();

      await store([
        ...rows,
        { ...AMOXICILLIN, ATC5: 'J05AB01', COMMUNITY_PACKAGES: antiviralPackages },
      ]);
      const after = await expectPartsToAddUp('all');
      // 15 g in a package at 4 g a dose.
      expect(after.ddd).toEqual(about(before.ddd + 3.75 * antiviralPackages));
      expect(await readAwareShares()).toEqual(shares.map(about));
    }),
    { seed: 1, numRuns: 5, endOnFailure: true },
  );
});
