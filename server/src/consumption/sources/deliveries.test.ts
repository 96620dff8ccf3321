import fc from 'fast-check';
import { about, AMOXICILLIN, CEFTRIAXONE, TYPED_AMOXICILLIN } from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';
import { createCountries, MONTHS, sale, salesOver } from '../../testing/testSources';

// All sales are invented. Each expected figure is worked out by hand: DID = 1000 × DDD ÷ days ÷ people.

const portal = setUpTestPortal();
const newCountry = createCountries(portal);
const codesOf = ({ findings }) =>
  findings.filter(({ severity }) => severity === 'error').map(({ code }) => code);
const [FIRST_QUARTER, FIRST_HALF] = [MONTHS.slice(0, 3), MONTHS.slice(0, 6)];
// 3 g in a package at 0.5 g a dose.
const CHLOROQUINE = { PRODUCT_ID: 'cq', LABEL: 'Chloroquine', ATC5: 'P01BA01', STRENGTH: 100 };

describe('months', () => {
  test('January to March goes over 90 days, and needs a reason to be submitted', async () => {
    const { upload, total, step, detail } = await newCountry(790_000);
    const { data } = await upload(salesOver(FIRST_QUARTER, 134_300));
    const figures = {
      did: about(134_300 / 90 / 790),
      months: [1, 2, 3],
      estimated_share: about(275 / 365),
    };
    expect(data.totals).toMatchObject([figures]);
    expect(await total()).toMatchObject({ ...figures, ddd: about(134_300), is_part_year: true });
    expect((await total()).did.toFixed(2)).toBe('1.89');

    expect((await step('submit')).body).toMatchObject({
      code: 'reason_for_part_year',
      errors: { reason: [expect.any(String)] },
    });
    expect((await step('submit', 'The rest comes in June')).status).toBe(200);
    expect((await detail()).history[0]).toMatchObject({
      reason: 'The rest comes in June',
      after: { months: [1, 2, 3] },
    });
  });

  test('each source goes over its own days, until it reports nil', async () => {
    const { upload, total, post, get } = await newCountry();
    await upload(salesOver(MONTHS, 3650), { source: 'Alpha' });
    await upload(salesOver(FIRST_HALF, 1810), { source: 'Beta' });
    expect(await total()).toMatchObject({
      ddd: about(5460),
      did: about(20),
      estimated_share: about(92 / 365),
    });

    expect(
      (await post('sources/nil-report/', { source: 'Beta', months: '2023-01/2023-12' })).body.code,
    ).toBe('nil_report_has_sales');
    await post('sources/nil-report/', { source: 'beta ltd', months: '2023-07/2023-12' });
    expect(await total()).toMatchObject({
      did: about(5460 / 365),
      estimated_share: 0,
      is_part_year: false,
    });

    const [{ id }] = (await get('sources/year/')).data.nil_reports;
    await post('sources/nil-report-delete/', { ids: [id] });
    expect((await total()).did).toEqual(about(20));
  });

  test('a gap between months is asked about, and counts as answered', async () => {
    const { upload } = await newCountry();
    const rows = [sale(3030, '2023-03'), sale(620, '2023-08')];
    const didWith = async (months) =>
      (await upload(rows, { months, dry_run: true })).data.totals[0].did;
    expect((await upload(rows)).findings).toMatchObject([
      { code: 'answer_needed', field: 'months', choices: ['2023-03/2023-08', 'as_listed'] },
    ]);
    expect(await didWith('2023-01/2023-12')).toEqual(about(10));
    expect(await didWith('as_listed')).toEqual(about(3650 / 62));
    expect((await upload(rows, { months: '2023-01/2023-06' })).findings).toMatchObject([
      { code: 'period_invalid', row: 3 },
    ]);
  });

  test('sources with different months in one file are asked about', async () => {
    const { upload } = await newCountry();
    const rows = [
      ...salesOver(FIRST_QUARTER, 900, { SOURCE: 'A' }),
      sale(310, '2023-01', { SOURCE: 'B' }),
    ];
    expect(codesOf(await upload(rows))).toEqual(['answer_needed']);
    expect((await upload(rows, { months: 'as_listed' })).data.totals[0].did).toEqual(about(20));
  });

  test('a row without a period covers its whole year, unless months narrows it', async () => {
    const { upload, total } = await newCountry();
    await upload([sale(900)], { months: '2023-01/2023-03' });
    expect((await total()).did).toEqual(about(10));
    const { data } = await upload([sale(2750, '', { PRODUCT_ID: 'b', LABEL: 'B' })]);
    expect(data.finding_counts).toMatchObject({ months_widened: 1 });
    expect((await total()).did).toEqual(about(10));
    expect((await total()).is_part_year).toBe(false);
  });

  test('a month that loses its last row is no longer reported', async () => {
    const { upload, total, get, post, country } = await newCountry();
    await upload([sale(310, '2023-01'), sale(560, '2023-02')]);
    const { results } = await get('aggregate-data/list/', { input_country: country });
    await post('aggregate-data/bulk-delete/', {
      ids: [results.find(({ period }) => period === '2023-02').id],
    });
    expect(await total()).toMatchObject({ did: about(10), months: [1] });
  });
});

describe('coverage', () => {
  test('a market share that changed after the form was opened is kept', async () => {
    const { upload, total, post } = await newCountry();
    await upload([sale(1825)], { source: 'A' });
    const share = async (market_share, seen) =>
      (
        await post('sources/market-share/', {
          source: 'A',
          market_share,
          before: { market_share: seen },
        })
      ).status;
    expect([await share(1 / 3, null), await share(0.5, 1 / 3)]).toEqual([200, 200]);
    expect([await share(0.2, null), await share(0.2, 1 / 3)]).toEqual([409, 409]);
    expect((await total()).did).toEqual(about(10));
  });

  test('market shares narrow the denominator once every source has one, and never pass 1', async () => {
    const { upload, total, post } = await newCountry();
    await upload([sale(1825)], { source: 'A' });
    await upload([sale(1095)], { source: 'B' });
    const share = (source, market_share) => post('sources/market-share/', { source, market_share });
    await share('A', 0.5);
    expect((await total()).did).toEqual(about(8));
    expect((await share('B', 0.6)).body.code).toBe('market_shares_exceed');
    await share('B', 0.3);
    expect(await total()).toMatchObject({
      ddd: about(2920),
      did: about(10),
      market_coverage: about(0.8),
    });
  });

  test('one province of two goes over its own people, which must be known', async () => {
    const { upload, total, post, detail } = await newCountry();
    await post('auth/province-create/', { name: 'North' });
    await upload([sale(2920, '', { PROVINCE: 'North' })]);
    expect((await total()).did).toEqual(about(8));
    await post('auth/province-create/', { name: 'South' });
    expect((await total()).did).toBeNull();
    expect((await detail()).checklist.provinces_without_population).toEqual(['North']);

    await post('glass-data/population-create/', { province: 'North', population: 400 });
    expect(await total()).toMatchObject({ did: about(20), province_share: about(0.4) });
    await post('glass-data/population-create/', { sector: 'PUB', population: 800 });
    expect((await total()).did).toEqual(about(10));
  });

  test('from 95% of the people up, the population stands whole', async () => {
    const { upload, total, post } = await newCountry();
    for (const name of ['North', 'South']) await post('auth/province-create/', { name });
    await post('glass-data/population-create/', { province: 'North', population: 950 });
    await upload([sale(3650, '', { PROVINCE: 'North' })]);
    expect((await total()).did).toEqual(about(10));
  });

  test("lines without a province are not allocated, unless they repeat the provinces' sum", async () => {
    const { upload, post } = await newCountry();
    for (const name of ['North', 'South']) await post('auth/province-create/', { name });
    const provinces = [sale(400, '', { PROVINCE: 'North' }), sale(600, '', { PROVINCE: 'South' })];
    const dddWith = async (ddd) =>
      (await upload([...provinces, sale(ddd)], { dry_run: true })).data.totals[0].ddd;
    expect([await dddWith(100), await dddWith(1000)]).toEqual([about(1100), about(1000)]);
    await upload(provinces);
    expect(codesOf(await upload([sale(1000)]))).toEqual(['strata_overlap']);
    expect(codesOf(await upload([sale(1020)]))).toEqual(['already_stored']);
  });

  test('a source that turns from national figures to provinces still has one year of days', async () => {
    const { upload, total, post } = await newCountry();
    await post('auth/province-create/', { name: 'North' });
    await upload(salesOver(FIRST_HALF, 1810));
    await upload(salesOver(MONTHS.slice(6), 1840, { PROVINCE: 'North' }));
    expect(await total()).toMatchObject({ did: about(10), is_part_year: false });
  });

  test('shares go by DID where sectors have different populations', async () => {
    const { upload, total, post } = await newCountry(null);
    const watch = (ddd, SECTOR) => ({ ...CEFTRIAXONE, SECTOR, COMMUNITY_PACKAGES: ddd / 5 });
    await upload([
      sale(2920),
      watch(730, 'PUB'),
      sale(146, '', { SECTOR: 'PRI' }),
      watch(584, 'PRI'),
    ]);
    await post('glass-data/population-create/', { sector: 'PUB', population: 1000 });
    expect((await total()).access_share).toEqual(about(0.7));
    await post('glass-data/population-create/', { sector: 'PRI', population: 200 });
    expect(await total()).toMatchObject({ did: about(20), access_share: about(0.5) });
  });
});

describe('tiers and names', () => {
  test('the first tier counts until another is chosen, and sources of one tier add up', async () => {
    const { upload, total, post, get, addSource } = await newCountry();
    await Promise.all([
      addSource('Imp', 'importer'),
      addSource('W1', 'wholesaler'),
      addSource('W2', 'medical_store'),
    ]);
    await upload([{ ...AMOXICILLIN, SECTOR: 'GLO', TOTAL_PACKAGES: 365 }], { source: 'Imp' });
    expect((await upload([sale(2190)], { source: 'W1' })).data.finding_counts).toMatchObject({
      not_counted: 1,
    });
    await upload([sale(730)], { source: 'W2' });
    await upload([{ ...AMOXICILLIN, SECTOR: 'GLO', TOTAL_PACKAGES: 730 }], {
      source: 'Imp',
      mode: 'replace',
    });
    expect(await total()).toMatchObject({ ddd: about(7300), did: about(20) });
    expect((await get('sources/year/')).data.tiers).toMatchObject([
      { tier: 'supply', did: about(20), counts: 'all' },
      { tier: 'distribution', did: about(8), counts: 'none' },
    ]);

    expect((await post('sources/merge/', { source: 'W1', into: 'Imp' })).body.code).toBe(
      'sources_of_two_tiers',
    );
    await post('sources/counted-tier/', { tier: 'distribution' });
    expect(await total()).toMatchObject({ ddd: about(2920), did: about(8) });
  });

  test("a donor's antimalarials take nothing from a wholesaler's antibacterials", async () => {
    const { upload, total, addSource } = await newCountry();
    await Promise.all([addSource('Donor', 'donor'), addSource('W', 'wholesaler')]);
    await upload([sale(100, '', CHLOROQUINE)], { source: 'Donor' });
    await upload([sale(3650)], { source: 'W' });
    expect([(await total()).ddd, (await total({ scope: 'all' })).ddd]).toEqual([
      about(3650),
      about(3710),
    ]);
  });

  test('a hospital counts only nationally, and a locked year keeps what it was approved with', async () => {
    const { upload, total, addSource, step, detail, post, get, country } = await newCountry();
    const id = await addSource('General', 'hospital');
    await upload([sale(3650)]);
    await upload([sale(365)], { source: 'General' });
    expect((await total()).did).toEqual(about(10));

    const edit = async (body) => (await portal.admin.put(`sources/update/${id}/`, body)).body.data;
    expect(await edit({ counts_nationally: true, dry_run: true })).toMatchObject({
      years: [{ after: { did: about(11) } }],
    });
    await step('submit');
    expect(await edit({ name: 'Central', counts_nationally: true })).toMatchObject({
      years: [],
      locked_years: [2023],
    });
    expect(await total()).toMatchObject({ did: about(10), is_outdated: true });
    expect((await get('aggregate-data/trace/', { input_country: country })).total.did).toEqual(
      about(10),
    );

    await post('glass-data/submission-recalculate/');
    expect(await detail()).toMatchObject({
      status: 'submitted',
      is_outdated: false,
      figures: { did: about(11) },
    });
  });

  test('"Acme" replaces "ACME Ltd.", and a renamed or merged source keeps its earlier names', async () => {
    const { upload, total, get, post } = await newCountry();
    await upload(salesOver(FIRST_HALF, 900), { source: 'ACME Ltd.' });
    expect(codesOf(await upload(salesOver(FIRST_HALF, 1810), { source: 'Acme' }))).toEqual([
      'already_stored',
    ]);
    await upload(salesOver(FIRST_HALF, 1810), { source: 'Acme', mode: 'replace' });
    await upload(salesOver(MONTHS.slice(6), 1840), { source: 'Acme Pharma' });
    expect((await total()).did).toEqual(about(20));

    await post('sources/merge/', { source: 'Acme Pharma', into: 'acme' });
    expect(await total()).toMatchObject({ did: about(10), is_part_year: false });
    const [{ id }] = (await get('sources/list/')).results;
    await portal.admin.put(`sources/update/${id}/`, { name: 'Zenith' });
    expect((await get('sources/list/')).results).toMatchObject([
      { name: 'Zenith', other_names: ['ACME Ltd.', 'Acme Pharma'] },
    ]);
    expect(codesOf(await upload([sale(10, '2023-07')], { source: 'Acmé Pharma S.A.' }))).toEqual([
      'already_stored',
    ]);
    expect((await post('sources/create/', { name: 'Acme Inc' })).status).toBe(409);
  });

  test('the same file cannot come again under another name', async () => {
    const { upload } = await newCountry();
    await upload([sale(3650)]);
    expect((await upload([sale(3650)], { source: 'Other' })).code).toBe('file_already_stored');
  });
});

describe('late lines and newer versions', () => {
  test("June's late invoices are added, but no line twice", async () => {
    const { upload, total } = await newCountry();
    await upload([sale(200, '2023-06-03')]);
    expect(codesOf(await upload([sale(100, '2023-06')]))).toEqual(['already_stored']);
    await upload([sale(100, '2023-06')], { mode: 'supplement' });
    expect(await total()).toMatchObject({ ddd: about(300), did: about(10) });
    expect(
      codesOf(await upload([sale(200, '2023-06'), sale(50, '2023-06')], { mode: 'supplement' })),
    ).toEqual(['already_stored']);
    await upload([sale(200, '2023-06-28')], { mode: 'supplement' });
    expect((await total()).ddd).toEqual(about(500));
  });

  test('a credit note for March is a late line, and a replace names March', async () => {
    const { upload, total } = await newCountry();
    await upload(FIRST_QUARTER.map((month) => sale(1750, month)));
    const second = [sale(-30, '2023-03'), ...MONTHS.slice(3, 6).map((month) => sale(1750, month))];
    const { data } = await upload(second, { mode: 'replace', dry_run: true });
    expect(data.totals).toMatchObject([
      {
        year_after: { ddd: about(8720) },
        removed_periods: [{ period: '2023-03', rows: 1, ddd: about(1750) }],
      },
    ]);
    expect(data.findings.find(({ code }) => code === 'months_replaced').message).toContain(
      '2023-03',
    );
    await upload(second, { mode: 'supplement' });
    expect(await total()).toMatchObject({ ddd: about(10_470), did: about(10_470 / 181) });
  });

  test('a replace keeps to its source, months and ATC classes', async () => {
    const { upload, total } = await newCountry();
    await upload([sale(3650), sale(100, '', CHLOROQUINE)]);
    await upload([sale(365)], { source: 'Other' });
    await upload([sale(200, '', CHLOROQUINE)], { mode: 'replace' });
    expect([(await total()).ddd, (await total({ scope: 'all' })).ddd]).toEqual([
      about(4015),
      about(4135),
    ]);
  });

  test('a stored year goes whole, and its other months with it', async () => {
    const { upload, total, undo } = await newCountry();
    await upload([sale(7300)]);
    const { data } = await upload([sale(300, '2023-06')], { mode: 'replace' });
    expect(data.totals[0].removed_periods).toMatchObject([{ period: '2023', ddd: about(7300) }]);
    expect(await total()).toMatchObject({ did: about(10), months: [6] });
    await undo(data.id);
    expect(await total()).toMatchObject({ did: about(20), is_part_year: false });
  });
});

describe('mapped files', () => {
  const MAPPING = {
    columns: { LABEL: 'Item', QUANTITY: 'Qty' },
    constants: { SECTOR: 'PRI', LEVEL: 'C' },
    quantity_unit: 'packages',
  };
  async function mappedCountry() {
    const own = await newCountry();
    await own.post('glass-data/accept-labels/', {
      products: [TYPED_AMOXICILLIN],
      skipped: ['Zorvanta 250', 'Paracetamol 500 mg tablets x 20'],
    });
    const send = async (lines, { mapping, ...fields } = {}) => {
      const aggregated_file = new File([['Item,Qty', ...lines].join('\n')], 'sales.csv');
      const form = {
        country: own.country,
        year: 2023,
        aggregated_file,
        mapping: mapping && JSON.stringify(mapping),
        ...fields,
      };
      return (await portal.admin.postForm('aggregate-data/create/', form)).body;
    };
    return { ...own, send };
  }
  const amoxicillin = (packages) => `${AMOXICILLIN.LABEL},${packages}`;
  const naming = (SOURCE) => ({
    mapping: { ...MAPPING, constants: { ...MAPPING.constants, SOURCE } },
  });

  test('a mapping is a layout, not a source', async () => {
    const { send, total } = await mappedCountry();
    await send([amoxicillin(997.5)], { mapping: MAPPING });
    await send([amoxicillin(1000)], naming('Second'));
    await send([amoxicillin(1043)], { mode: 'replace' });
    expect((await total()).ddd).toEqual(about(20_430));
  });

  test('a layout that has always named its source asks for it', async () => {
    const { send } = await mappedCountry();
    await send([amoxicillin(1)], naming('First'));
    expect((await send([amoxicillin(2)])).findings[0]).toMatchObject({
      code: 'answer_needed',
      field: 'source',
    });
    expect((await send([amoxicillin(2)], { source: '-' })).data.sources).toEqual([
      { name: '', is_new: false },
    ]);
  });

  test('a skipped brand stays on record, and over 5% needs a reason', async () => {
    const { send, total, step, detail, undo } = await mappedCountry();
    await send([amoxicillin(90), 'Zorvanta 250,10', 'Paracetamol 500 mg tablets x 20,500'], {
      mapping: MAPPING,
    });
    const skipped = { skipped_lines: 1, skipped_share: about(0.1) };
    expect(await total()).toMatchObject(skipped);
    expect((await detail()).checklist).toMatchObject({
      ...skipped,
      skipped_labels: [{ label: 'Zorvanta 250', quantity: 10 }],
    });
    expect((await step('submit')).body.code).toBe('reason_for_skipped');

    const { data } = await send([amoxicillin(95), 'Zorvanta 250,5'], { mode: 'replace' });
    expect((await detail()).checklist).toMatchObject({
      skipped_share: about(0.05),
      reason_needed_for: [],
    });
    await undo(data.id);
    expect(await total()).toMatchObject(skipped);
  });

  test('a corrected pack size reaches later files, and leaves single units as many', async () => {
    const { send, total, get } = await mappedCountry();
    await send([amoxicillin(300)], {
      mapping: { ...MAPPING, quantity_unit: 'units' },
      source: 'Units',
    });
    const [{ id }] = (await get('glass-data/list/')).results;
    await portal.admin.put(`glass-data/update/${id}/`, { packsize: 15 });
    expect((await total()).ddd).toEqual(about(100));
    await send([amoxicillin(10)], { mapping: MAPPING, source: 'Packs' });
    expect((await total()).ddd).toEqual(about(150));
  });

  test('a real change starts in its month, for stored rows and later files alike', async () => {
    const { send, total, get } = await mappedCountry();
    await send([amoxicillin(1)], { mapping: MAPPING, months: '2023-06' });
    await send([amoxicillin(10)], { months: '2023-07' });
    const [{ id }] = (await get('glass-data/list/')).results;
    await portal.admin.put(`glass-data/update/${id}/`, { packsize: 15, from_month: '2023-07' });
    expect((await total()).ddd).toEqual(about(10 + 50));
    await send([amoxicillin(100)], { months: '2023-05' });
    await send([amoxicillin(1000)], { months: '2023-08' });
    expect((await total()).ddd).toEqual(about(60 + 1000 + 5000));
    expect((await get(`glass-data/detail/${id}/`)).data).toMatchObject({
      from_month: '2023-07',
      earlier_versions: [{ packsize: 30 }],
    });
  });
});

describe('products and entries', () => {
  const typed = {
    ...TYPED_AMOXICILLIN,
    product_id: undefined,
    sector: 'PUB',
    community_packages: 31,
  };

  test("an entry with an uploaded product's label is that product, under the same check", async () => {
    const { upload, post, get, total } = await newCountry();
    await upload([sale(310, '2023-01')], { source: 'A' });
    const enter = async (more) =>
      (await post('glass-data/glass-form-create/', { ...typed, source: 'a', ...more })).body;
    expect(codesOf(await enter({ period: '2023-Q1' }))).toEqual(['already_stored']);
    expect(codesOf(await enter({ period: '2023-01', product_id: 'other', packsize: 10 }))).toEqual([
      'already_stored',
    ]);
    expect((await enter({ period: '2022-03' })).errors).toHaveProperty('period');
    expect((await enter({ period: '2023-03' })).data).toMatchObject({
      product_id: 'amox',
      source: 'A',
      period: '2023-03',
    });
    expect((await get('glass-data/list/')).count).toBe(1);
    expect(await total()).toMatchObject({ did: about(10), months: [1, 3] });
  });

  test("an entry warns of another source's sales in any month that they share", async () => {
    const { upload, post } = await newCountry();
    await upload([sale(310, '2023-01'), sale(280, '2023-02')], { source: 'A' });
    const enter = async (period) =>
      JSON.stringify(
        (await post('glass-data/glass-form-create/', { ...typed, source: 'B', period })).body,
      );
    expect(await enter('2023-02')).toContain('source_added');
    expect(await enter('2023-03')).toMatch(/^(?!.*source_added).*"period":"2023-03"/);
  });

  test('a correction is previewed, moves open years and later files, and leaves locked years', async () => {
    const { upload, total, get, post, step } = await newCountry();
    await post('glass-data/population-create/', { year: 2022, population: 1000 });
    await upload([sale(3650), sale(7300, '', { YEAR: 2022 })]);
    await step('submit', undefined, 2022);
    const [{ id }] = (await get('glass-data/list/')).results;
    const correct = async (dry_run) =>
      (await portal.admin.put(`glass-data/update/${id}/`, { packsize: 15, dry_run })).body.data;
    const effects = {
      years: [{ year: 2023, before: { did: about(10) }, after: { did: about(5) } }],
      locked_years: [2022],
    };
    expect(await correct(true)).toMatchObject(effects);
    expect((await total()).did).toEqual(about(10));

    expect(await correct(false)).toMatchObject(effects);
    await upload([sale(1000, '', { YEAR: 2021 })]);
    const dddOf = async (year) => (await total({}, year)).ddd;
    expect([await dddOf(2021), await dddOf(2022), await dddOf(2023)]).toEqual([
      about(500),
      about(7300),
      about(1825),
    ]);
    expect(
      (await get('glass-data/submission-list/', { year: '', needs_recalculation: true })).results,
    ).toMatchObject([{ year: 2022 }]);
    await step('return', 'The pack size was wrong', 2022);
    expect(await dddOf(2022)).toEqual(about(3650));
  });

  test('two sources may use one id for different products', async () => {
    const { upload, total, get } = await newCountry();
    await upload([sale(100)], { source: 'A' });
    await upload([{ ...CEFTRIAXONE, PRODUCT_ID: 'amox', COMMUNITY_PACKAGES: 10 }], { source: 'B' });
    const [{ id }] = (await get('glass-data/list/', { search: 'Ceftriaxone' })).results;
    await portal.admin.put(`glass-data/update/${id}/`, { packsize: 20 });
    expect((await total()).ddd).toEqual(about(200));
  });

  test.each([
    ['below 0, uploaded', 'year_negative', ({ upload }) => upload([sale(-10)])],
    [
      'below 0, typed',
      'year_negative',
      ({ post }) => post('glass-data/glass-form-create/', { ...typed, community_packages: -1 }),
    ],
    [
      'with example rows',
      'year_has_example_data',
      ({ upload }) => upload([sale(10, '', { PRODUCT_ID: 'INVENTED-1' })]),
    ],
  ])('a year %s cannot be submitted', async (_, code, fill) => {
    const own = await newCountry();
    await fill(own);
    expect(await own.step('submit', 'Please')).toMatchObject({ status: 409, body: { code } });
  });
});

describe('properties', () => {
  const DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
  const FIGURES = ['ddd', 'did', 'packages', 'access_share', 'estimated_share'];
  const figuresOf = (total) => ({
    ...Object.fromEntries(FIGURES.map((name) => [name, total[name] && about(total[name])])),
    months: total.months,
  });
  const amounts = fc.record({
    amoxicillin: fc.integer({ min: 1, max: 500 }),
    ceftriaxone: fc.nat(500),
  });
  const rowsOf = ({ source, month, amoxicillin, ceftriaxone }) => [
    sale(amoxicillin * 10, MONTHS[month], { SOURCE: source }),
    { ...CEFTRIAXONE, PERIOD: MONTHS[month], SOURCE: source, COMMUNITY_PACKAGES: ceftriaxone },
  ];
  const delivery = fc
    .tuple(fc.constantFrom('A', 'B'), fc.nat(11), amounts)
    .map(([source, month, sold]) => ({ source, month, ...sold }));

  test(
    'monthly files in any order give the figures of the one file',
    () =>
      fc.assert(
        fc.asyncProperty(
          fc.uniqueArray(delivery, {
            minLength: 2,
            maxLength: 7,
            selector: (one) => one.source + one.month,
          }),
          async (deliveries) => {
            const [whole, split] = [await newCountry(), await newCountry()];
            await whole.upload(deliveries.flatMap(rowsOf), { months: 'as_listed' });
            for (const one of deliveries) await split.upload(rowsOf(one));
            const daysOf = (source) =>
              deliveries.reduce(
                (sum, one) => sum + (one.source === source ? DAYS[one.month] : 0),
                0,
              );
            const byHand = deliveries.reduce(
              (sum, one) => sum + (one.amoxicillin * 10 + one.ceftriaxone * 5) / daysOf(one.source),
              0,
            );
            expect((await whole.total()).did).toEqual(about(byHand));
            expect(await split.total()).toMatchObject(figuresOf(await whole.total()));
          },
        ),
        { seed: 7, numRuns: 8, endOnFailure: true },
      ),
    60_000,
  );

  test('each upload does what its preview says, and undoing it restores the figures before', () => {
    const period = fc.constantFrom('', '2023-Q1', '2023-01', '2023-02', '2023-04');
    const file = fc.record({
      source: fc.constantFrom('A', 'B'),
      period,
      mode: fc.constantFrom('append', 'supplement', 'replace', 'replace'),
      ddd: fc.integer({ min: 1, max: 999 }),
      hospital: fc.nat(1),
    });
    return fc.assert(
      fc.asyncProperty(fc.array(file, { minLength: 3, maxLength: 7 }), async (files) => {
        const { upload, total, undo } = await newCountry();
        const stored = [];
        for (const { period, ddd, hospital, ...fields } of files) {
          const before = await total();
          const { data } = await upload(
            [sale(ddd * 10, period, hospital ? { HOSPITAL_PACKAGES: ddd } : {})],
            fields,
          );
          if (!data) continue;
          const { ddd: allDdd, did, months } = data.totals[0].year_after;
          expect(await total()).toMatchObject({ ddd: about(allDdd), did: about(did), months });
          stored.unshift({ id: data.id, before });
        }
        for (const { id, before } of stored) {
          expect((await undo(id)).status).toBe(200);
          expect(await total()).toMatchObject(figuresOf(before));
        }
      }),
      { seed: 8, numRuns: 12, endOnFailure: true },
    );
  }, 60_000);
});
