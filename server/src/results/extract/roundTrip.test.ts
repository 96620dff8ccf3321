import fc from 'fast-check';
import { extractsOf, messagesOf, send, WITH_POPULATION } from '../../testing/testExtracts';
import { about, AMOXICILLIN, CEFTRIAXONE, readTotal } from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';
import { createCountries, MONTHS } from '../../testing/testSources';

const home = setUpTestPortal();
const away = setUpTestPortal();
let newCountry: ReturnType<typeof createCountries>;
let emptyCountries: string[];
beforeAll(async () => {
  newCountry = createCountries(home);
  const { results } = (await away.admin.get('auth/iso-country-list/')).body;
  emptyCountries = results.map(({ iso3 }) => iso3);
});

const extract = extractsOf(home);

describe('random years', () => {
  const TABLET = { ...AMOXICILLIN, PACKSIZE: 20 };
  // DDD in a package, by hand: 20 tablets at 4 a dose, and 10 g at 2 g a dose.
  const PRODUCTS = [
    { ddd: 10, aware: 'Access', columns: { ...AMOXICILLIN, LABEL: '=1+1' } },
    { ddd: 5, aware: 'Watch', columns: { ...CEFTRIAXONE, PRODUCT_ID: '007' } },
    {
      ddd: 5,
      aware: 'Access',
      columns: {
        ...TABLET,
        PRODUCT_ID: 'c',
        LABEL: 'Cotri',
        ATC5: 'J01EE01',
        STRENGTH: 1,
        STRENGTH_UNIT: 'UD',
        COMBINATION: 'J01EE01_3',
      },
    },
    {
      ddd: 5,
      aware: 'Watch',
      columns: { ...TABLET, PRODUCT_ID: 'e', LABEL: "Ery;+1|'@a", ATC5: 'J01FA01', SALT: 'ESUC' },
    },
  ];
  const LEFT_OUT = { ...TABLET, PRODUCT_ID: 'odd', LABEL: 'Odd', ATC5: 'J01CA99' };
  const TIERS = { importer: 'supply', donor: 'supply', wholesaler: 'distribution', hospital: null };
  const PEOPLE = { North: 400, South: 350, East: 250 };
  const DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
  const NAMES = ['-Port', 'Dépôt "A";=1+1;', 'Total'];
  const PACKAGES = { C: 'COMMUNITY_PACKAGES', H: 'HOSPITAL_PACKAGES' };

  const line = fc.record({
    product: fc.constantFrom(...PRODUCTS),
    month: fc.nat(11),
    packages: fc.integer({ min: 1, max: 99_999 }).map((thousandths) => thousandths / 1000),
  });
  const source = fc.record({
    kind: fc.constantFrom(...Object.keys(TIERS)),
    province: fc.constantFrom('North', 'South'),
    strata: fc.subarray(['PUB C', 'PUB H', 'PRI C'], { minLength: 1 }),
    span: fc.tuple(fc.nat(9), fc.nat(9)).map((ends) => ends.sort()),
    isNilInDecember: fc.boolean(),
    share: fc.constantFrom(0.3, 0.25, null),
    lines: fc.uniqueArray(line, { minLength: 1, maxLength: 3, selector: (one) => one.product }),
  });
  const year = fc.record({
    sources: fc.array(source, { minLength: 1, maxLength: 3 }),
    isByProvince: fc.boolean(),
    privatePeople: fc.constantFrom(200, null),
    chosenTier: fc.constantFrom('distribution', null),
  });
  const monthsOf = ({ span: [first, last] }) => MONTHS.slice(first, last + 1);

  async function store({ sources, isByProvince, privatePeople, chosenTier }) {
    const land = await newCountry();
    const people = (more) => land.post('glass-data/population-create/', more);
    if (privatePeople) await people({ sector: 'PRI', population: privatePeople });
    for (const [name, population] of isByProvince ? Object.entries(PEOPLE) : []) {
      await land.post('auth/province-create/', { name });
      await people({ province: name, population });
    }
    for (const [index, one] of sources.entries()) {
      const [source, months] = [NAMES[index], monthsOf(one)];
      await land.addSource(source, one.kind);
      const rows = one.strata.flatMap((stratum) => {
        const [SECTOR, level] = stratum.split(' ');
        const place = { SECTOR, PROVINCE: isByProvince ? one.province : '' };
        return [
          ...one.lines.map(({ product, month, packages }) => ({
            ...product.columns,
            ...place,
            PERIOD: months[month % months.length],
            [PACKAGES[level]]: packages,
          })),
          { ...LEFT_OUT, ...place, PERIOD: months[0], [PACKAGES[level]]: 1 },
        ];
      });
      const fields = { source, months: `${months[0]}/${months.at(-1)}`, decimal_mark: '.' };
      expect(await land.upload(rows, fields)).toHaveProperty('data.id');
      if (one.isNilInDecember)
        await land.post('sources/nil-report/', { source, months: MONTHS[11] });
      if (one.share) await land.post('sources/market-share/', { source, market_share: one.share });
    }
    if (chosenTier) await land.post('sources/counted-tier/', { tier: chosenTier });
    return land.country;
  }

  /** The method of docs/method.md, written out for these years alone. */
  function workOut({ sources, isByProvince, privatePeople, chosenTier }) {
    const sum = (items, valueOf) => items.reduce((total, item) => total + valueOf(item), 0);
    const claims = sources
      .filter(({ kind }) => TIERS[kind])
      .flatMap((one) => one.strata.map((stratum) => ({ ...one, stratum, tier: TIERS[one.kind] })));
    const counted = claims.filter(({ stratum, province, tier }) => {
      const tiers = claims
        .filter((one) => one.stratum === stratum && (!isByProvince || one.province === province))
        .map((one) => one.tier);
      return tier === (tiers.includes(chosenTier) ? chosenTier : tiers[0]);
    });
    const reportedBy = (one) => [...monthsOf(one), ...(one.isNilInDecember ? [MONTHS[11]] : [])];
    const sales = counted.flatMap((claim) => {
      const sector = claim.stratum.slice(0, 3);
      const peers = counted.filter(({ stratum }) => stratum === claim.stratum);
      const coverage = peers.every(({ share }) => share) ? sum(peers, ({ share }) => share) : 1;
      const provinces = new Set(
        counted.filter(({ stratum }) => stratum.startsWith(sector)).map((one) => one.province),
      );
      const reached = isByProvince ? sum([...provinces], (name) => PEOPLE[name]) : 1000;
      const people = ((sector === 'PRI' && privatePeople) || reached) * coverage;
      const days = sum(reportedBy(claim), (month) => DAYS[MONTHS.indexOf(month)]);
      return claim.lines.map(({ product, packages }) => {
        const ddd = product.ddd * packages;
        return { aware: product.aware, ddd, did: (1000 * ddd) / days / people };
      });
    });
    const totalOf = (some) => ({
      ddd: about(sum(some, ({ ddd }) => ddd)),
      did: about(sum(some, ({ did }) => did)),
    });
    const months = new Set(counted.flatMap(reportedBy));
    return {
      total: {
        ...totalOf(sales),
        months: MONTHS.flatMap((month, index) => (months.has(month) ? index + 1 : [])),
      },
      aware: [...new Set(sales.map(({ aware }) => aware))].map((code) =>
        expect.objectContaining({ code, ...totalOf(sales.filter(({ aware }) => aware === code)) }),
      ),
    };
  }

  const chart = async ({ admin }, path, input_country) =>
    (await admin.get(`aggregate-data/${path}/`, { input_country, reporting_year: 2023 })).body;
  const roughly = (value) =>
    JSON.parse(JSON.stringify(value), (_, one) => (typeof one === 'number' ? about(one) : one));

  test('come back from each extract into an empty portal with the same figures', async () => {
    const counts = year.filter(({ sources }) => sources.some(({ kind }) => TIERS[kind]));
    const property = fc.asyncProperty(counts, async (given) => {
      const [from, expected] = [await store(given), workOut(given)];
      const { estimated_share, left_out } = await readTotal(home.admin, from);
      const monthly = await chart(home, 'monthly', from);
      for (const detail of ['substance', 'product']) {
        for (const format of ['csv', 'xlsx']) {
          const country = String(emptyCountries.shift());
          const file = await extract(from, detail, format);
          const reply = await send(away.admin, country, file, WITH_POPULATION);
          expect(reply).toHaveProperty('data.id');
          expect(messagesOf(reply.data, 'extract_differs')).toEqual([]);
          const { total } = await chart(away, 'total', country);
          expect(total).toMatchObject({
            ...expected.total,
            estimated_share: about(estimated_share),
          });
          expect((await chart(away, 'aware', country)).data).toEqual(
            expect.arrayContaining(expected.aware),
          );
          if (detail === 'substance') continue;
          expect(total.left_out).toBe(left_out);
          expect((await chart(away, 'monthly', country)).results).toEqual(roughly(monthly.results));
        }
      }
    });
    await fc.assert(property, { seed: 17, numRuns: 6, endOnFailure: true });
  }, 90_000);
});
