import { about, AMOXICILLIN, CEFTRIAXONE, salesFile } from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';
import { createCountries, sale } from '../../testing/testSources';
import { changedParts, sheetRows, workbookFile } from '../../testing/testTemplates';

const REGISTER = 'TEI Instances';
const PACKAGES = '(1) AMC - Raw Product Consumpti';
const DAY = '2023-01-01';

const portal = setUpTestPortal();
const newCountry = createCountries(portal);
const fill = ({ country }, more = {}) =>
  portal.admin.postForm('exports/glass-file/', { country, year: 2023, ...more });

test('gives the product blocks as plain sheets, and in a blank', async () => {
  const land = await newCountry();
  const { country } = land;
  const details = { MANUFACTURER_COUNTRY: 'ind', GENERICS: 'y', YEAR_AUTHORIZATION: 2001 };
  await land.upload([sale(700, '', { ...details, LABEL: '=A1', HOSPITAL_PACKAGES: 3 })]);
  const id = `${country}:amox`;
  const register = [
    [
      ...[id, country, null, DAY, DAY, 'amox', null, '=A1', 30, 500, 'MG', null, null, 'J01CA04'],
      ...[null, 'O', 'XXXX', 'UNK', null, null, null, 'IND', null, 'YES', 2001, null, 1],
    ],
  ];
  const packages = [
    [null, id, null, DAY, 'PUB', 'C', 70, 1],
    [null, id, null, DAY, 'PUB', 'H', 3, 1],
  ];

  const plain = await fill(land);
  expect(plain.headers['content-disposition']).toContain(`products-${country}-2023-DRAFT.xlsx`);
  expect(sheetRows(plain.bytes, REGISTER)[0][0]).toMatch(/^DRAFT/);
  expect(sheetRows(plain.bytes, REGISTER, 5)).toEqual(register);
  expect(sheetRows(plain.bytes, PACKAGES, 2)).toEqual(packages);

  const [headers] = sheetRows(plain.bytes, REGISTER, 4);
  const blankWith = (row) =>
    workbookFile(
      {
        [REGISTER]: [['Version'], [], [], [], row, ['old'], ['old', 'old']],
        [PACKAGES]: [['Stage'], sheetRows(plain.bytes, PACKAGES, 1)[0]],
        Metadata: [['Package size']],
      },
      [{ Name: '_size', Ref: 'Metadata!$A$1' }],
    );
  const workbook_file = blankWith(headers.with(8, { f: '_size' }));
  const { bytes } = await fill(land, { workbook_file });
  expect(sheetRows(bytes, REGISTER, 5)).toEqual(register);
  expect(sheetRows(bytes, PACKAGES, 2)).toEqual(packages);
  expect(await changedParts(workbook_file, bytes)).toEqual([
    'xl/worksheets/sheet1.xml',
    'xl/worksheets/sheet2.xml',
  ]);

  const shifted = await fill(land, { workbook_file: blankWith(headers.toSpliced(8, 0, 'New')) });
  expect(shifted.body.message).toMatch(/^Cell I5 .* “New” where “Package size”/);
  const other = await fill(land, { workbook_file: workbookFile({ Sheet: [[1]] }) });
  expect(other.body.code).toBe('who_not_blank');
});

test('sums products and reported DDD by substance, in the blank’s own order', async () => {
  const land = await newCountry();
  const { country } = land;
  await land.upload([sale(700), sale(300, '', { PRODUCT_ID: 'twin' })]);
  // 300 DDD of 1 g are 200 of 1.5 g.
  await land.upload([
    { ATC5: 'J01CA04', ROUTE_ADMIN: 'O', LEVEL: 'H', DDD: 300, ATC_VERSION: 2018 },
  ]);
  const { glass, index_year } = (await land.get('exports/who-readiness/')).data;
  expect(glass).toMatchObject({ detail: 'substance', gaps: [], findings: [] });
  const fields = [
    ...['health_level', 'health_sector', 'ddds', 'tons', 'packages', 'atc_version', 'atc'],
    ...['route_admin', 'salt', 'combination', 'data_status'],
  ].map((name) => `${name}_manual`);
  const header = [
    'Event id',
    'Org Unit *',
    'Latitude',
    'Longitude',
    'Options',
    'Date *',
    ...fields,
  ];
  const workbook_file = workbookFile({ 'Data Entry': [['Version'], [], [], [], header] });

  const { bytes } = await fill(land, { workbook_file });

  const start = [null, country, null, null, null, DAY];
  const end = [index_year, 'J01CA04', 'O', 'XXXX', null, 1];
  expect(sheetRows(bytes, 'Data Entry', 5)).toEqual([
    [...start, 'C', 'PUB', 1000, 0.0015, 100, ...end],
    [...start, 'H', 'PUB', about(200), 0.0003, null, ...end],
  ]);
  expect((await fill(land, { detail: 'product' })).body.code).toBe('who_reported_ddd');
});

test('names each product that GLASS would refuse', async () => {
  const land = await newCountry();
  const FAULTS = [
    ['atc_unknown', { ATC5: 'J01CA99' }],
    ['combination_unknown', { COMBINATION: 'J01EE01_99' }],
    ['combination_mismatch', { ATC5: 'J01EE01', COMBINATION: 'J01EE01_3', ROUTE_ADMIN: 'P' }],
    ['value_invalid', { MANUFACTURER_COUNTRY: 'India' }],
    ['route_invalid', { ATC5: 'A07AA09', ROUTE_ADMIN: 'P' }],
    ['route_invalid', { ATC5: 'P01AB01', ROUTE_ADMIN: 'P' }],
    ['route_invalid', { ATC5: 'J01XA01' }],
    ['route_invalid', { ATC5: 'J01XD01' }],
    ['salt_invalid', { ATC5: 'J01XX05' }],
    ['salt_invalid', { ATC5: 'J01FA01', SALT: 'ESUC', ROUTE_ADMIN: 'P' }],
    [null, { ATC5: 'J01FA01', SALT: 'ESUC' }],
    [null, { ATC5: 'P01AB01', ROUTE_ADMIN: 'R' }],
    [null, { ATC5: 'Z99ZZ99', COMBINATION: 'Z99ZZ99_99' }],
  ];
  const rows = FAULTS.map(([, more], index) => sale(10, '', { ...more, PRODUCT_ID: `p${index}` }));
  await land.upload([...rows, { ...AMOXICILLIN, COMMUNITY_PACKAGES: 1 }], { source: 'Alpha' });
  await land.upload([{ ...CEFTRIAXONE, PRODUCT_ID: 'amox', COMMUNITY_PACKAGES: 1 }], {
    source: 'Beta',
  });

  const { status, body } = await fill(land, { accept_differences: true });

  expect([status, body.code]).toEqual([422, 'who_glass_refuses']);
  expect(body.findings.map(({ product_id, code }) => [product_id, code])).toEqual([
    ['amox', 'key_repeated'],
    ['amox', 'key_repeated'],
    ...FAULTS.flatMap(([code], index) => (code ? [[`p${index}`, code]] : [])),
  ]);
  const { registry_id, message } = body.findings[2];
  expect(message).toMatch(/^p0 \(Amoxicillin 500 mg x 30\): J01CA99/);
  expect((await land.get(`glass-data/detail/${registry_id}/`)).data.product_id).toBe('p0');
  const { glass, downloads } = (await land.get('exports/who-readiness/')).data;
  expect([glass.findings, downloads]).toEqual([body.findings, []]);
});

test('follows a correction of the products that a finding names', async () => {
  const land = await newCountry();
  const { country } = land;
  await land.upload([sale(10, '', { MANUFACTURER_COUNTRY: 'India' })], { source: 'Alpha' });
  const glass_data = salesFile(country, [{ ...AMOXICILLIN, MANUFACTURER_COUNTRY: 'IND' }]);
  await portal.admin.postForm('glass-data/create/', { country, glass_data });
  expect((await fill(land)).status).toBe(200);

  await land.upload([{ ...CEFTRIAXONE, PRODUCT_ID: 'amox', COMMUNITY_PACKAGES: 1 }], {
    source: 'Beta',
  });
  const { registry_id } = (await fill(land)).body.findings[1];
  await portal.admin.put(`glass-data/update/${registry_id}/`, { product_id: 'ceft' });
  expect(sheetRows((await fill(land)).bytes, REGISTER, 5).map((row) => row[5])).toEqual([
    'amox',
    'ceft',
  ]);
});

test('refuses an id that one file gives to two contents', async () => {
  const land = await newCountry();
  await land.upload([sale(10), sale(10, '', { PACKSIZE: 20, SECTOR: 'PRI' })]);
  expect((await fill(land)).body.finding_counts).toEqual({ key_repeated: 2 });
});
