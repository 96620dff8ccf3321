import { randomBytes } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { describeWithShared } from '@amc-portal/tooling/sharedData';
import fc from 'fast-check';
import { ZipFile } from 'yazl';
import { about, AMOXICILLIN, CEFTRIAXONE, setStatus, sharedFile } from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';
import { createCountries, sale } from '../../testing/testSources';
import { changedParts, sheetRows, WHO_SHEETS, workbookFile } from '../../testing/testTemplates';

const portal = setUpTestPortal();
const newCountry = createCountries(portal);

function fill(country, more = {}, client = portal.admin) {
  const form = { country, years: 2023, workbook_file: workbookFile(WHO_SHEETS), ...more };
  return client.postForm('exports/who-workbook/', form);
}
const readiness = async (land) => (await land.get('exports/who-readiness/')).data;
const gapsOf = async (land) => (await readiness(land)).workbook.gaps.map(({ code }) => code);
const filled = (row) => row.filter((cell) => cell !== null);

async function readBack(bytes, country) {
  // A country takes only its own file, so the other stands in the cells.
  const empty = await newCountry(null);
  const swap = (row) => row.map((cell) => (cell === country ? empty.country : cell));
  const sheets = Object.keys(WHO_SHEETS).map((name) => [name, sheetRows(bytes, name).map(swap)]);
  const aggregated_file = workbookFile(Object.fromEntries(sheets));
  const form = { country: empty.country, aggregated_file };
  const { body } = await portal.admin.postForm('aggregate-data/create/', form);
  expect(body).toHaveProperty('data.id');
  return empty;
}

test('holds the counted packages over the covered population, and nothing of last year', async () => {
  const land = await newCountry();
  const { country } = land;
  await land.addSource('Alpha', 'importer');
  await land.addSource('Beta', 'importer');
  await land.addSource('Chemist', 'pharmacy');
  const LABEL = '=1+1 <b> & _x0041_';
  await land.upload([sale(1920, '', { PRODUCT_ID: '007', LABEL })], { source: 'Alpha' });
  await land.upload([sale(1000, '', { PRODUCT_ID: '007', LABEL })], { source: 'Beta' });
  await land.upload([sale(5000, '', { PRODUCT_ID: 'again' })], { source: 'Chemist' });
  await land.post('sources/market-share/', { source: 'Alpha', market_share: 0.5 });
  await land.post('sources/market-share/', { source: 'Beta', market_share: 0.3 });
  const stale = Array.from({ length: 100 }, () => Array(20).fill('stale'));
  const sheets = Object.entries(WHO_SHEETS).map(([name, rows]) => [name, [...rows, ...stale]]);
  const workbook_file = workbookFile({ ...Object.fromEntries(sheets), Notes: [['mine']] });

  const { bytes, headers } = await fill(country, { workbook_file });

  expect(headers['content-disposition']).toContain(`who-workbook-${country}-2023-DRAFT.xlsx`);
  const [years, , ...products] = sheetRows(bytes, 'Product Data');
  expect(filled(years)).toEqual([2022, 2022, 2022, 2023, 2023, 2023]);
  expect(products.map(filled)).toEqual([
    ['DRAFT, not approved: 2023', country, '007', LABEL, 30, 'O', 500, 'MG', 'J01CA04', 'PUB', 292],
  ]);
  expect(products[0][19]).toBe(292);
  expect(sheetRows(bytes, 'Population Data', 1)).toEqual([
    [country, 2023, 'J01', 'PUB', null, 800, null],
  ]);
  const availability = sheetRows(bytes, 'Availability Data', 1);
  expect(availability).toHaveLength(72);
  expect(availability.filter((row) => row.includes('YES'))).toEqual([
    [country, 'J01', 'PUBLIC', 'COMMUNITY', 'NO', 'YES'],
  ]);
  expect(await changedParts(workbook_file, bytes)).toEqual(
    [1, 2, 3].map((number) => `xl/worksheets/sheet${number}.xml`),
  );

  await setStatus(portal, country, 2023, 'approved');
  const again = await fill(country, { workbook_file: new File([bytes], 'draft.xlsx') });
  expect(again.headers['content-disposition']).toContain(`${country}-2023.xlsx`);
  expect(JSON.stringify(sheetRows(again.bytes, 'Product Data'))).not.toContain('DRAFT');
});

test('estimates a part year only when asked, and logs what each file held', async () => {
  const land = await newCountry();
  await land.upload([sale(900, '2023-Q1')]);
  expect((await readiness(land)).workbook.gaps).toMatchObject([
    { code: 'who_part_year', severity: 'error', lifted_by: 'estimate_year' },
  ]);
  const refused = await fill(land.country, { accept_differences: true });
  expect([refused.status, refused.body.code]).toEqual([422, 'who_part_year']);

  const { bytes } = await fill(land.country, { estimate_year: true });

  expect(sheetRows(bytes, 'Product Data', 2)[0].at(-2)).toBe(365);
  const held = { file: 'workbook', status: 'draft', ddd: about(3650), did: about(10) };
  expect((await readiness(land)).downloads).toMatchObject([
    { ...held, is_estimated: true, is_current: true, edition_id: expect.any(Number) },
  ]);
  await land.upload([sale(100, '2023-Q2')]);
  expect((await readiness(land)).downloads).toMatchObject([{ ...held, is_current: false }]);
});

test('leaves reported DDD out only with the user’s word', async () => {
  const land = await newCountry();
  const counted = { ATC5: 'J01DD04', ROUTE_ADMIN: 'P', LEVEL: 'H', DDD: 730, ATC_VERSION: 2023 };
  await land.upload([counted]);
  expect((await fill(land.country, { accept_differences: true })).body.code).toBe(
    'who_no_products',
  );
  await land.upload([sale(3650)]);

  expect((await fill(land.country)).body.message).toMatch(/^730 DDD of 2023 .*J01DD04/);
  expect((await fill(land.country, { accept_differences: true })).status).toBe(200);
  expect((await readiness(land)).downloads).toMatchObject([{ ddd: 3650, did: 10 }]);
});

test('refuses one class whose sales cover two populations', async () => {
  const land = await newCountry();
  for (const [source, kind, market_share, ATC5, STRENGTH_UNIT] of [
    ['Alpha', 'importer', 0.5, 'A07AA09', 'MG'],
    ['Chemist', 'pharmacy', 0.2, 'A07AA02', 'MU'],
  ]) {
    await land.addSource(source, kind);
    await land.upload([sale(10, '', { PRODUCT_ID: ATC5, ATC5, STRENGTH_UNIT })], { source });
    await land.post('sources/market-share/', { source, market_share });
  }
  expect((await fill(land.country)).body).toMatchObject({
    code: 'who_populations_mixed',
    message: expect.stringContaining('A07AA PUB/C'),
  });
});

test('lists a product once for each content, and names a missing population', async () => {
  const land = await newCountry(null);
  await land.upload([sale(100, '2023-Q1'), sale(200, '2023-Q3')], { months: '2023-01/2023-12' });
  const [{ id }] = (await land.get('glass-data/list/')).results;
  await portal.admin.put(`glass-data/update/${id}/`, { packsize: 60, from_month: '2023-07' });

  expect(await gapsOf(land)).toEqual(['who_population_missing', 'who_ids_extended']);
  const rows = sheetRows((await fill(land.country)).bytes, 'Product Data', 2);
  expect(rows.map((row) => [row[3], row[5], row.at(-2)])).toEqual([
    ['amox', 30, 10],
    ['amox/2023-07', 60, 20],
  ]);
});

test('refuses a wrong or huge file, a year without data, and a user without products', async () => {
  const { country, upload } = await newCountry();
  await upload([sale(10)]);
  const zip = new ZipFile();
  zip.addBuffer(Buffer.alloc(101 * 2 ** 20), '[Content_Types].xml', { compressionLevel: 1 });
  zip.end();
  const refusals = [];
  for (const workbook_file of [
    new File(['a,b'], 'copy.xlsx'),
    workbookFile({ 'Product Data': WHO_SHEETS['Product Data'] }),
    workbookFile({ ...WHO_SHEETS, 'Population Data': [['COUNTRY', 'YEAR']] }),
    new File([await buffer(zip.outputStream)], 'copy.xlsx'),
    new File([randomBytes(21 * 2 ** 20)], 'copy.xlsx'),
  ]) {
    const { status, body } = await fill(country, { workbook_file });
    refusals.push(status === 413 ? status : body.code);
  }
  expect(refusals).toEqual([
    'who_not_workbook',
    'who_not_workbook',
    'who_column_missing',
    413,
    413,
  ]);
  expect((await fill(country, { years: '2022,2023' })).body.code).toBe('who_no_data');

  const user = await portal.addUser({ role: ['view_extractdata'], country });
  const statuses = [
    await fill(country, {}, user),
    await user.postForm('exports/glass-file/', { country, year: 2023 }),
    await user.get('exports/who-readiness/', { country, year: 2023 }),
  ].map(({ status }) => status);
  expect(statuses).toEqual([403, 403, 403]);
});

test('gives the portal’s figures when a random year is read back', async () => {
  const PRODUCTS = [
    AMOXICILLIN,
    CEFTRIAXONE,
    { ...AMOXICILLIN, PRODUCT_ID: 'syrup', CONCENTRATION_VOLUME: 5, VOLUME: 60 },
    { ...AMOXICILLIN, PRODUCT_ID: 'ery', ATC5: 'J01FA01', SALT: 'ESUC' },
    { ...AMOXICILLIN, PRODUCT_ID: 'fluco', ATC5: 'J02AC01' },
    { ...AMOXICILLIN, PRODUCT_ID: 'odd', ATC5: 'J01CA99' },
    {
      ...{ ...AMOXICILLIN, PRODUCT_ID: 'cotrim', ATC5: 'J01EE01', COMBINATION: 'J01EE01_3' },
      ...{ STRENGTH: 2, STRENGTH_UNIT: 'UD' },
    },
  ];
  const packages = fc.integer({ min: 1, max: 999 });
  const source = fc.record({
    kind: fc.constantFrom('importer', 'manufacturer', 'wholesaler'),
    SECTOR: fc.constantFrom('PUB', 'PRI'),
    lastMonth: fc.constantFrom('02', '09', '12', '12'),
    market_share: fc.constantFrom(0.07, 0.2, 1 / 3),
    sales: fc.array(fc.tuple(fc.constantFrom(...PRODUCTS), packages, packages), { maxLength: 6 }),
  });
  const years = fc.tuple(
    fc.constantFrom(2020, 2023),
    fc.array(source, { minLength: 2, maxLength: 3 }),
  );

  for (const [year, sources] of fc.sample(years, { seed: 17, numRuns: 6 })) {
    const land = await newCountry(null);
    await land.post('glass-data/population-create/', { year, population: 12_347 });
    for (const [index, { kind, SECTOR, lastMonth, market_share, sales }] of sources.entries()) {
      const name = `Source ${'ABC'[index]}`;
      await land.addSource(name, kind);
      const rows = [[AMOXICILLIN, 1, 2], ...sales].map(([product, C, H], line) => ({
        ...{ ...product, LABEL: product.PRODUCT_ID, YEAR: year, SECTOR },
        ...{ PERIOD: `${year}-0${1 + (line % 2)}`, COMMUNITY_PACKAGES: C, HOSPITAL_PACKAGES: H },
      }));
      const months = `${year}-01/${year}-${lastMonth}`;
      expect(await land.upload(rows, { source: name, months })).toHaveProperty('data.id');
      await land.post('sources/market-share/', { year, source: name, market_share });
    }

    const { bytes } = await fill(land.country, { years: year, estimate_year: true });

    const copy = await readBack(bytes, land.country);
    for (const filter of [{}, { scope: 'all' }, { level: 'H' }, { scope: 'J01EE' }]) {
      const { did } = await land.total(filter, year);
      expect((await copy.total(filter, year)).did).toEqual(did && about(did));
    }
    expect((await copy.total({}, year)).did).toBeGreaterThan(0);
  }
}, 60_000);

describeWithShared("WHO's own workbook", () => {
  const YEARS = { 2021: 202_126_588, 2022: 220_985_484, 2023: 232_512_492 };

  test('keeps its other parts, gives the same figures, and is checked against its tables', async () => {
    const { admin } = portal;
    const country = 'NPL';
    const upload = (aggregated_file, more = {}) =>
      admin.postForm('aggregate-data/create/', { country, aggregated_file, ...more });
    const first = (await upload(sharedFile('data/samples/filled-workbook.xlsx'))).body.data;
    const workbook_file = sharedFile('data/who-template-blank.xlsx');

    const { bytes } = await fill(country, { workbook_file, years: Object.keys(YEARS).join() });

    expect(await changedParts(workbook_file, bytes)).toEqual(
      [3, 4, 5].map((number) => `xl/worksheets/sheet${number}.xml`),
    );
    await admin.post(`aggregate-data/upload-undo/${first.id}/`);
    const { totals } = (await upload(new File([bytes], 'filled.xlsx'))).body.data;
    expect(totals.map(({ ddd }) => Math.round(ddd))).toEqual(Object.values(YEARS));
    expect(totals.map(({ did }) => did.toFixed(2))).toEqual(['18.79', '20.37', '21.45']);

    // The index of 2026 gives J01DF51 a DDD, which the workbook's of 2025 lacks.
    const land = await newCountry();
    await land.upload([{ ...CEFTRIAXONE, ATC5: 'J01DF51', HOSPITAL_PACKAGES: 6 }]);
    expect((await fill(land.country, { workbook_file })).body.code).toBe('who_file_differs');
    expect((await fill(land.country, { workbook_file, accept_differences: true })).status).toBe(
      200,
    );
  }, 60_000);
});
