import fc from 'fast-check';
import {
  about,
  AMOXICILLIN,
  CEFTRIAXONE,
  readTotal,
  TYPED_AMOXICILLIN,
} from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';
import { createCountries, MONTHS, sale } from '../../testing/testSources';
import { tableOf } from '../../testing/testTables';

const home = setUpTestPortal();
const away = setUpTestPortal();
let newCountry: ReturnType<typeof createCountries>;
let emptyCountries: string[];
beforeAll(async () => {
  newCountry = createCountries(home);
  const { results } = (await away.admin.get('auth/iso-country-list/')).body;
  emptyCountries = results.map(({ iso3 }) => iso3);
});

const WITH_POPULATION = { answers: JSON.stringify({ other_country: 'with_population' }) };

async function extract(countries, detail, format = 'csv') {
  const query = { countries, detail, format };
  const { bytes } = await home.admin.get('glass-data/aggregated-data-export/', query);
  return new File([bytes], `extract.${format}`);
}
const send = async (client, country, aggregated_file, more = {}) =>
  (await client.postForm('aggregate-data/create/', { country, aggregated_file, ...more })).body;
const edited = async (file, edit) => new File([edit(await file.text())], file.name);
const messagesOf = ({ findings }, code) =>
  findings.filter((one) => one.code === code).map(({ message }) => message);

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

test('an extract of a part year leaves room for the next quarter, in a portal that lacks the country', async () => {
  const { country, upload } = await newCountry();
  await upload([sale(900, '2023-02', { SOURCE: 'Port' })], { months: '2023-01/2023-03' });
  const file = await extract(country, 'product');
  expect((await send(away.admin, country, file)).data.is_extract).toBe(true);
  expect(await readTotal(away.admin, country)).toMatchObject({ did: about(10) });

  const next = await edited(
    file,
    () =>
      `COUNTRY,SECTOR,SOURCE,${Object.keys(sale(910))}\n${country},PUB,Port,${Object.values(sale(910, '2023-Q2'))}`,
  );
  expect(await send(away.admin, country, next)).toHaveProperty('data.id');
  expect(await readTotal(away.admin, country)).toMatchObject({ ddd: 1810, did: about(10) });
});

test('an extract that has lost lines does not make their months nil', async () => {
  const { country, upload } = await newCountry();
  await upload([sale(310, '2023-01'), sale(280, '2023-02')]);
  const file = await edited(await extract(country, 'product'), (text) =>
    text.replace(/.*2023-02.*/, ''),
  );
  const { data } = await send(away.admin, country, file, { dry_run: true });
  expect(data.totals).toMatchObject([{ did: about(10), months: [1] }]);
  expect(messagesOf(data, 'extract_differs')).toEqual([expect.stringContaining('DID of 5.254237')]);
});

test.each(['substance', 'product'])(
  'another country asks once, and two are never summed: %s',
  async (detail) => {
    const [one, two, third] = [await newCountry(), await newCountry(), await newCountry(500)];
    await one.upload([sale(3650), sale(365, '', CEFTRIAXONE)]);
    await two.upload([sale(730)]);
    const preview = (land, file, answers = {}) =>
      send(home.admin, land.country, file, {
        dry_run: true,
        mode: 'replace',
        answers: JSON.stringify(answers),
      });

    const file = await extract(one.country, detail);
    expect((await preview(third, file)).findings).toMatchObject([
      {
        code: 'answer_needed',
        field: 'answers.other_country',
        choices: ['with_population', 'without_population'],
      },
    ]);
    expect((await preview(third, file, { other_country: 'with_population' })).data).toMatchObject({
      totals: [{ did: about(10.5) }],
      population_changes: [{ before: 500, after: 1000 }],
    });
    expect(
      (await preview(third, file, { other_country: 'without_population' })).data,
    ).toMatchObject({
      totals: [{ did: about(21) }],
      population_changes: [],
    });

    const both = await extract(`${one.country},${two.country}`, detail);
    expect((await preview(two, both, { other_country: 'with_population' })).findings).toMatchObject(
      [{ field: 'answers.extract_country', choices: [one.country, two.country].sort() }],
    );
    const { data } = await preview(two, both, { extract_country: two.country });
    expect(data.totals).toMatchObject([{ ddd: 730 }]);
    expect(data.reconciliation.parts).toContainEqual(
      expect.objectContaining({ part: 'filtered', lines: 2 }),
    );
  },
);

test('a replace keeps a single entry once, and the population that was corrected since', async () => {
  const land = await newCountry();
  await land.upload([sale(365, '', CEFTRIAXONE)]);
  const entry = { ...TYPED_AMOXICILLIN, sector: 'PUB', community_packages: 365 };
  await land.post('glass-data/glass-form-create/', entry);
  const file = await extract(land.country, 'product');
  const populations = tableOf(home.admin, 'population');
  const [stored] = (await populations.list({ country: land.country })).results;
  await populations.update(stored.id, { ...stored, population: 2000 });
  const { data } = await send(home.admin, land.country, file, { mode: 'replace' });
  expect(data).toMatchObject({ rows: 1, population_changes: [] });
  expect(await land.total()).toMatchObject({ ddd: 3832.5, did: about(5.25) });
  expect(messagesOf(data, 'extract_differs')).toEqual([
    expect.stringMatching(/DID of 0.5,.*DID of 0.25\./),
  ]);
});

test('DDD that were reported come back by substance, a group beside its code too, and add to no other source', async () => {
  const land = await newCountry();
  const row = { ROUTE_ADMIN: '', LEVEL: 'T', DDD: 365, ATC_VERSION: 2026 };
  await land.upload([
    { ...row, ATC5: 'J01DD', SOURCE: 'Alpha' },
    { ...row, ATC5: 'J01DD04', SOURCE: 'Beta' },
  ]);
  const file = await extract(land.country, 'substance');
  await send(away.admin, land.country, file);
  expect(await readTotal(away.admin, land.country)).toMatchObject({ ddd: 730, did: about(2) });
  expect(
    messagesOf(await send(home.admin, land.country, file, { mode: 'replace' }), 'strata_overlap'),
  ).toEqual([expect.stringContaining('holds the sales of all sources')]);
});

test('a quarter and its late month come back together', async () => {
  const { country, upload } = await newCountry();
  await upload([sale(800, '2023-Q1')]);
  await upload([sale(100, '2023-02')], { mode: 'supplement' });
  const { data } = await send(away.admin, country, await extract(country, 'product'));
  expect(data.totals).toMatchObject([{ ddd: 900, did: about(10) }]);
  expect(messagesOf(data, 'duplicate_row')).toHaveLength(1);
});

test('a DID that waits for the populations of provinces stays unknown, or the preview says so', async () => {
  const [land, other] = [await newCountry(), await newCountry()];
  for (const name of ['North', 'South']) await land.post('auth/province-create/', { name });
  await land.upload([sale(3650, '', { PROVINCE: 'North' })]);
  for (const detail of ['substance', 'product']) {
    const { data } = await send(away.admin, land.country, await extract(land.country, detail), {
      dry_run: true,
    });
    expect(data.totals).toMatchObject([{ ddd: 3650, did: null }]);
  }
  const file = await extract(land.country, 'substance');
  const { data } = await send(home.admin, other.country, file, WITH_POPULATION);
  expect(messagesOf(data, 'extract_differs')).toEqual([
    expect.stringMatching(/DID of –.*DID of 10\./),
  ]);
});

test('the months of many sources fill several cells, and come back from sorted lines', async () => {
  const { country, upload } = await newCountry();
  const sales = Array.from({ length: 200 }, (_, index) =>
    sale(90, '2023-02', { SOURCE: `Shop ${index}` }),
  );
  await upload(sales, { months: '2023-01/2023-03' });
  const sorted = await edited(await extract(country, 'product'), (text) => {
    const [header, ...lines] = text.trim().split('\r\n');
    expect(lines[1]).toContain('"2/');
    return [header, ...lines.reverse()].join('\r\n');
  });
  for (const file of [sorted, await extract(country, 'product', 'xlsx')]) {
    const { data } = await send(away.admin, country, file, { dry_run: true });
    expect(data.totals).toMatchObject([{ ddd: 18_000, did: about(200), months: [1, 2, 3] }]);
  }
});

test('only who may add provinces or set shares gets them from an extract', async () => {
  const land = await newCountry();
  const { country } = land;
  await land.post('auth/province-create/', { name: 'North' });
  await land.upload([sale(3650, '', { PROVINCE: 'North', SOURCE: 'Port' })]);
  await land.post('sources/market-share/', { source: 'Port', market_share: 0.5 });
  const file = await extract(country, 'product');
  const clerk = await away.addUser({ role: ['add_glassproductdata'], country });
  const refused = [{ code: 'province_unknown', message: expect.stringContaining('lacks: Nor') }];
  expect((await send(clerk, country, file)).findings).toMatchObject(refused);
  const mistyped = await edited(file, (text) => text.replace(',North,', ',Norht,'));
  expect((await send(away.admin, country, mistyped)).findings).toMatchObject(refused);

  await away.admin.post('auth/province-create/', { country, name: 'North' });
  const { data } = await send(clerk, country, file);
  expect(messagesOf(data, 'extract_differs')).toEqual([
    expect.stringMatching(/DID of 20,.*DID of 10\./),
  ]);
});

// It goes last, since it changes the reference tables.
test('the preview names each substance whose dose has changed since the extract', async () => {
  const { country, upload } = await newCountry();
  await upload([sale(3650), sale(365, '', CEFTRIAXONE)]);
  const files = [await extract(country, 'product'), await extract(country, 'substance')];
  const doses = tableOf(away.admin, 'ddd');
  const { results } = await doses.list({ search: 'J01CA04' });
  const dose = results.find(({ roa }) => roa === 'O');
  expect((await doses.update(dose.id, { ...dose, ddd: 3 })).status).toBe(200);

  const previews: string[][] = [];
  for (const file of files)
    previews.push(
      messagesOf(
        (await send(away.admin, country, file, { dry_run: true })).data,
        'extract_differs',
      ),
    );
  expect(previews).toEqual([
    expect.arrayContaining([
      expect.stringMatching(/^amoxicillin.* 10 DDD in the extract, and 5 .*edition \d+/),
      expect.stringMatching(/says 3,832.5 DDD.* give 2,007.5 DDD/),
    ]),
    [expect.stringMatching(/^amoxicillin.*dose of 1.5 G, and the dose here is 3 G.*edition \d+/)],
  ]);
  expect(previews[0]).toHaveLength(2);
});
