import { writeSheets } from '../../platform/spreadsheets/writeSheets';
import {
  about,
  readTotal,
  salesFile,
  TYPED_AMOXICILLIN,
  uploadSales,
} from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';
import {
  CIPROFLOXACIN_IN_GRAMS,
  CLEAN_SALES,
  FAULTY_SALES,
  OTHER_SALES,
  POPULATION,
  readProductRow,
  readWarningLog,
  readWarnings,
  setPopulation,
} from '../../testing/testWarnings';

const portal = setUpTestPortal();

const choose = (...warnings) =>
  JSON.stringify(warnings.map(({ year, key, reason }) => ({ year, key, reason })));

async function preview(country, rows, more = {}, client = portal.admin) {
  return (await uploadSales(client, country, rows, { dry_run: true, ...more })).body.data;
}

test('ranks the error first, previews its fix, and stores it with the original', async () => {
  const { admin } = portal;
  await setPopulation(admin, 'NPL');
  const { totals, warnings } = await preview('NPL', FAULTY_SALES);

  expect(totals[0].did).toEqual(about(5015));
  expect(warnings[0]).toMatchObject({
    product_id: 'cipro',
    message: expect.stringContaining('Ciprofloxacin 500 mg x 10'),
    places: [{ row: 4 }],
    effect_did: about(-4995),
    fix: { obstacle: null },
  });

  const fixes = choose(warnings[0]);
  expect(await preview('NPL', FAULTY_SALES, { fixes })).toMatchObject({
    totals: [{ did: about(20) }],
    warnings: [],
    fixes: [{ key: warnings[0].key, years: [2023] }],
  });
  expect(await readWarningLog(admin, 'NPL')).toEqual([]);

  await uploadSales(admin, 'NPL', FAULTY_SALES, { fixes });
  expect((await readTotal(admin, 'NPL')).did).toEqual(about(20));
  expect(await readProductRow(admin, 'NPL', 'cipro')).toMatchObject({
    strength: 500,
    strength_unit: 'MG',
    details: { ORIGINAL_STRENGTH_UNIT: 'G' },
  });
  expect(await readWarningLog(admin, 'NPL')).toMatchObject([
    { action: 'fix', before: { strength_unit: 'G' }, after: { strength_unit: 'MG' } },
  ]);
});

test('stores a file as it is, and looks for nothing, when nothing was decided', async () => {
  const { body } = await uploadSales(portal.admin, 'BTN', FAULTY_SALES);

  expect(body.data.totals[0].ddd).toEqual(about(5015 * 365_000));
  expect(body.data).not.toHaveProperty('warnings');
});

test("fixes a product's description in every year of the file", async () => {
  const earlier = FAULTY_SALES.map((row) => ({ ...row, YEAR: 2022, TOTAL_PACKAGES: 300_000 }));
  const rows = [...earlier, ...FAULTY_SALES];
  const { warnings } = await preview('LKA', rows);

  expect(await preview('LKA', rows, { fixes: choose(warnings[0]) })).toMatchObject({
    totals: [{ ddd: about(6_000_000) }, { ddd: about(7_300_000) }],
    fixes: [{ years: [2022, 2023] }],
  });
});

test('refuses a decision that does not match the data, and stores nothing', async () => {
  const { admin } = portal;
  await setPopulation(admin, 'IND');
  const [warning] = (await preview('IND', FAULTY_SALES)).warnings;
  const dismissals = choose({ ...warning, reason: 'Checked' });
  const refusal = async (rows, more) => {
    const { status, body } = await uploadSales(admin, 'IND', rows, more);
    return [status, body.code];
  };

  expect(await refusal(CLEAN_SALES, { fixes: choose(warning) })).toEqual([409, 'fix_outdated']);
  const twice = choose(warning, warning);
  expect(await refusal(FAULTY_SALES, { fixes: twice })).toEqual([409, 'fix_outdated']);
  expect(await refusal(CLEAN_SALES, { dismissals })).toEqual([409, 'dismissal_outdated']);
  expect(await refusal(FAULTY_SALES, { fixes: '[{' })).toEqual([422, 'fields_invalid']);
  const blank = choose({ ...warning, reason: ' ' });
  expect(await refusal(FAULTY_SALES, { dismissals: blank })).toEqual([422, 'fields_invalid']);
  expect((await readTotal(admin, 'IND')).ddd).toBeNull();
});

test.each([
  ['the store', 'PAK', true],
  ['the file', 'AFG', false],
])('compares with the year before in %s, and keeps a dismissal', async (_, country, isStored) => {
  const { admin } = portal;
  const half = CLEAN_SALES.map((row) => ({ ...row, YEAR: 2022, TOTAL_PACKAGES: 182_500 }));
  for (const year of [2022, 2023]) await setPopulation(admin, country, POPULATION, year);
  if (isStored) await uploadSales(admin, country, half);
  const rows = isStored ? CLEAN_SALES : [...half, ...CLEAN_SALES];
  const { warnings } = await preview(country, rows);
  expect(warnings).toMatchObject([{ code: 'total_step', year: 2023, effect_did: about(-10) }]);

  const dismissals = choose({ ...warnings[0], reason: 'Private sales are in' });
  const uploader = await portal.addUser({ role: ['add_glassproductdata'], country });
  expect((await uploadSales(uploader, country, rows, { dismissals })).status).toBe(403);
  await uploadSales(admin, country, rows, { dismissals });
  expect(await readWarnings(admin, country)).toMatchObject([
    { key: warnings[0].key, dismissal: { reason: 'Private sales are in' } },
  ]);
});

test('warns of rows stored earlier, and leaves their fix to the submission', async () => {
  await setPopulation(portal.admin, 'MDV');
  await uploadSales(portal.admin, 'MDV', [CIPROFLOXACIN_IN_GRAMS]);
  const [warning] = (await preview('MDV', OTHER_SALES)).warnings;
  const { body } = await uploadSales(portal.admin, 'MDV', OTHER_SALES, { fixes: choose(warning) });

  expect(warning).toMatchObject({ effect_did: about(-4995), fix: { obstacle: 'stored_rows' } });
  expect(body.code).toBe('fix_of_stored_rows');
});

test('scales a stored population only for someone who may change it', async () => {
  const { admin } = portal;
  await setPopulation(admin, 'BGD', 1000);
  const uploader = await portal.addUser({ role: ['add_glassproductdata'], country: 'BGD' });
  const [warning] = (await preview('BGD', CLEAN_SALES, {}, uploader)).warnings;
  const fixes = choose(warning);

  expect(warning).toMatchObject({
    code: 'population_thousands',
    fix: { obstacle: 'not_permitted' },
  });
  expect((await uploadSales(uploader, 'BGD', CLEAN_SALES, { fixes })).status).toBe(403);
  const { body } = await uploadSales(admin, 'BGD', CLEAN_SALES, { fixes });
  expect(body.data.population_changes).toMatchObject([{ before: 1000, after: 1_000_000 }]);
  expect((await readTotal(admin, 'BGD')).did).toEqual(about(20));
});

test('fixes every line of a mapped file whose product is wrong in the registry', async () => {
  const { admin } = portal;
  const country = 'THA';
  const label = TYPED_AMOXICILLIN.label;
  await setPopulation(admin, country);
  await admin.post('glass-data/add/', { ...TYPED_AMOXICILLIN, country, strength_unit: 'G' });
  // 10,950,000 tablets of 500 mg at 1.5 g a dose are 3,650,000 DDD.
  const lines = [1, 2, 3, 4].map((quarter) => `${label},2023-Q${quarter},2737500`);
  const form = {
    country,
    aggregated_file: new File([['Item,When,Sold', ...lines].join('\n')], 'export.csv'),
    mapping: JSON.stringify({
      columns: { LABEL: 'Item', PERIOD: 'When', QUANTITY: 'Sold' },
      constants: { SECTOR: 'PUB', LEVEL: 'T' },
      quantity_unit: 'units',
    }),
  };
  const send = (more) => admin.postForm('aggregate-data/create/', { ...form, ...more });
  const [warning] = (await send({ dry_run: true })).body.data.warnings;
  await send({ fixes: choose(warning) });

  expect((await readTotal(admin, country)).did).toEqual(about(10));
  const row = await readProductRow(admin, country, 'amox');
  expect(row.details).toMatchObject({ ORIGINAL_STRENGTH_UNIT: 'G' });
  expect(row.by_level.map(({ quantity }) => quantity)).toContain(2_737_500);
  const registry = await admin.get('glass-data/list/', { country, search: 'amox' });
  expect(registry.body.results).toMatchObject([{ strength_unit: 'MG' }]);
});

test("scales a workbook's own population for anyone who may upload it", async () => {
  const uploader = await portal.addUser({ role: ['add_glassproductdata'], country: 'VNM' });
  const text = await salesFile('VNM', CLEAN_SALES).text();
  const { bytes } = writeSheets([
    { name: 'Product Data', rows: text.split('\n').map((line) => line.split(',')) },
    {
      name: 'Population Data',
      rows: [
        ['COUNTRY', 'YEAR', 'ANTIMICROBIAL CLASS', 'SECTOR', 'TOTAL'],
        ['VNM', 2023, 'J01', 'PUB', 1000],
      ],
    },
  ]);
  const form = { country: 'VNM', aggregated_file: new File([bytes], 'sales.xlsx') };
  const send = (more) => uploader.postForm('aggregate-data/create/', { ...form, ...more });
  const [warning] = (await send({ dry_run: true })).body.data.warnings;
  const { body } = await send({ fixes: choose(warning) });

  expect(body.data.population_changes).toMatchObject([{ before: null, after: 1_000_000 }]);
  expect((await readTotal(portal.admin, 'VNM')).did).toEqual(about(20));
});
