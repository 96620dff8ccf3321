import { utils, write } from '@e965/xlsx';
import Papa from 'papaparse';
import {
  about,
  AMOXICILLIN,
  readTotal,
  TYPED_AMOXICILLIN,
  uploadSales,
} from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';
import { tableOf } from '../../testing/testTables';

// Invented sales. A package of amoxicillin is 10 DDD, and one of ceftriaxone is 5.
const AMOX = TYPED_AMOXICILLIN.label;
const CEFT = 'Ceftriaxone inj 1g x10';
const PRODUCTS = [
  { ...TYPED_AMOXICILLIN, product_id: undefined },
  { label: CEFT, atc5: 'J01DD04', route: 'P', strength: 1, strength_unit: 'G', packsize: 10 },
];
const MAPPING = {
  columns: { LABEL: 'Item', PERIOD: 'Month', QUANTITY: 'Qty' },
  constants: { SECTOR: 'PRI', LEVEL: 'C' },
  quantity_unit: 'packages',
};
const withConstants = (more) => ({ ...MAPPING, constants: { ...MAPPING.constants, ...more } });

const portal = setUpTestPortal();
const csv = (...lines) => new File([lines.join('\n')], 'wholesaler.csv');
const sales = (...lines) => csv('Item,Month,Qty', ...lines.map((line) => line.join(',')));
const found = (reply, code) =>
  (reply.body.data ?? reply.body).findings.filter((one) => one.code === code);

async function staffOf(country, products = PRODUCTS) {
  const user = await portal.addUser({ role: 'Data Manager', country });
  const send = (call) => (aggregated_file, mapping, more) =>
    user.postForm(`aggregate-data/${call}/`, {
      country,
      aggregated_file,
      mapping: JSON.stringify(mapping),
      ...more,
    });
  const accept = (body) => user.post('glass-data/accept-labels/', { country, ...body });
  expect((await accept({ products })).status).toBe(200);
  return {
    ...user,
    accept,
    upload: send('create'),
    mark: send('marked-file'),
    inspect: async (...sent) => (await send('inspect-table')(...sent)).body.data,
    ddd: async () => (await readTotal(user, country)).ddd,
    checklist: async () =>
      (await user.get('glass-data/submission-detail/', { country, year: 2023 })).body.data
        .checklist,
  };
}

test("a wholesaler's file is mapped, its labels accepted, and the next one needs neither", async () => {
  const staff = await staffOf('SEN', []);
  const file = csv(
    'Ventes inventées, 2023',
    '',
    'Désignation;Mois;Prix;Boîtes vendues',
    `${AMOX};janv.-23;1,50;1 200`,
    `${CEFT};janv.-23;9,25;40`,
    `${AMOX.toUpperCase()};févr.-23;1,50;300`,
    'Gaze stérile;févr.-23;0,40;77',
    'Total;;;1 617',
  );
  const refused = await staff.upload(file);
  expect(refused).toMatchObject({
    status: 422,
    body: { code: 'file_refused', needs_mapping: true, findings: [{ code: 'column_missing' }] },
  });

  const { mapping, ...inspection } = await staff.inspect(file);
  expect(mapping).toMatchObject({
    header_row: 3,
    quantity_unit: 'packages',
    columns: { LABEL: 'Désignation', PERIOD: 'Mois', QUANTITY: 'Boîtes vendues' },
  });
  expect(inspection).toMatchObject({
    origin: 'proposed',
    missing: ['SECTOR', 'LEVEL'],
    unknown_labels: [
      { label: AMOX, lines: 2, quantity: 1500 },
      { label: 'Gaze stérile', quantity: 77 },
      { label: CEFT, reading: { atc5: 'J01DD04', packsize: 10 } },
    ],
  });
  const stratum = { sector: 'PRI', level: 'C' };
  const unknown = await staff.upload(file, mapping, stratum);
  expect(unknown.body).toMatchObject({
    code: 'labels_unknown',
    finding_counts: { label_unknown: 3 },
  });
  expect(unknown.body.findings[0]).toMatchObject({ row: 4, column: 'Désignation' });

  await staff.accept({ products: PRODUCTS, skipped: ['gaze sterile'] });
  await staff.upload(file, mapping, { ...stratum, dry_run: true });
  expect((await staff.get('aggregate-data/mapping-list/')).body.count).toBe(0);
  const stored = await staff.upload(file, mapping, stratum);
  expect(stored.body.data).toMatchObject({
    rows: 3,
    totals: [{ year: 2023, ddd: about(15_200) }],
    mapping_used: { origin: 'given', skipped: { labels: 1, lines: 1, quantity: 77 } },
  });
  expect(stored.body.data.finding_counts).toEqual({
    part_year: 1,
    population_missing: 1,
    sales_skipped: 1,
    total_skipped: 1,
  });

  const rest = csv(
    'BOITES VENDUES,prix,mois,designation',
    ...['mars 2023', 'T2 2023', '2023-Q3'].map((period) => `10,2.5,${period},${CEFT}`),
  );
  const next = await staff.upload(rest);
  expect(next.body.data.mapping_used.origin).toBe('saved');
  expect(found(next, 'part_year')[0].message).toContain('not reported: 10, 11, 12.');
  expect(await staff.ddd()).toEqual(about(15_350));
  expect(await staff.checklist()).toMatchObject({
    part_years: [{ ...stratum, missing_months: [10, 11, 12] }],
    upload_warnings: [{ code: 'part_year', count: 1 }],
  });

  await staff.upload(csv('Désignation;Mois;Prix;Boîtes vendues', `${CEFT};T4 2023;1;10`));
  // 50 DDD in 92 days are under half of the median period, March's 50 in 31.
  expect(await staff.checklist()).toMatchObject({
    part_years: [],
    upload_warnings: [{ code: 'unusual_size', count: 1 }],
  });
  expect((await (await staffOf('MLI')).upload(rest)).body.needs_mapping).toBe(true);
});

test('months append, overlapping periods are refused, and another source has its own', async () => {
  const staff = await staffOf('KEN');
  await staff.upload(
    sales([AMOX, '2023-01', 1], [AMOX, '2023-01', 2], [AMOX, '2023-02', 4]),
    MAPPING,
  );
  for (const period of ['2023-01', 'Q1 2023', '2023']) {
    const reply = await staff.upload(sales([AMOX, period, 8]));
    expect(found(reply, 'already_stored')).toMatchObject([{ row: 2, column: 'Item' }]);
  }
  const whole = [{ ...AMOXICILLIN, SECTOR: 'PRI', COMMUNITY_PACKAGES: 5 }];
  expect(found(await uploadSales(staff, 'KEN', whole), 'already_stored')).toHaveLength(1);

  const second = await staff.upload(sales([AMOX, '2023-01', 16]), withConstants({ SOURCE: 'B' }));
  expect(second.body.data.finding_counts).toMatchObject({ source_added: 1, part_year: 1 });
  expect(await staff.ddd()).toEqual(about(230));

  const replace = { mode: 'replace' };
  const january = await staff.upload(sales([AMOX, '2023-01', 32]), MAPPING, replace);
  expect(january.body.data.totals).toMatchObject([{ rows_removed: 2, rows_kept: 2 }]);
  expect(await staff.ddd()).toEqual(about(520));
  await staff.post(`aggregate-data/upload-undo/${january.body.data.id}/`);
  expect(await staff.ddd()).toEqual(about(230));

  const year = await uploadSales(staff, 'KEN', whole, replace);
  expect(await staff.ddd()).toEqual(about(50 + 160));
  const late = await staff.upload(sales([AMOX, '2023-07', 1]), MAPPING);
  expect(found(late, 'already_stored')).toHaveLength(1);
  await staff.post(`aggregate-data/upload-undo/${year.body.data.id}/`);
  expect(await staff.ddd()).toEqual(about(230));
});

test('single units become packages, and survive the extract and the registry', async () => {
  const staff = await staffOf('UGA');
  const mapping = { ...MAPPING, quantity_unit: 'units' };
  // 100 and 50 capsules of 0.5 g at 1.5 g are 50 DDD; 7 vials of 1 g at 2 g are 3.5.
  const { body } = await staff.upload(
    sales([AMOX, 'Jan 2023', 100], [AMOX, 'Feb 2023', 50], [CEFT, 'Feb 2023', 7]),
    mapping,
  );
  expect(body.data.finding_counts).toEqual({ part_year: 1, population_missing: 1 });
  expect(await staff.ddd()).toEqual(about(53.5));

  const query = { countries: 'UGA', detail: 'product' };
  const extract = (await staff.get('glass-data/aggregated-data-export/', query)).body;
  expect(Papa.parse(extract, { header: true }).data[2]).toMatchObject({
    period: '2023-02',
    community_packages: '0.7',
    ddd: '3.5',
  });
  const again = await staff.upload(csv(extract), undefined, { mode: 'replace', dry_run: true });
  expect(again.body.data.totals).toMatchObject([{ ddd: about(53.5), rows_removed: 3 }]);

  await staff.delete('glass-data/delete-all/');
  await staff.post(`glass-data/add-from-upload/${body.data.id}/`);
  expect((await staff.get('glass-data/list/')).body.results).toMatchObject([
    { packsize: 30 },
    { packsize: 10 },
  ]);
});

test('a year or a period that was typed for one file is asked again for the next', async () => {
  const staff = await staffOf('TZA');
  const columns = { LABEL: 'Item', QUANTITY: 'Qty' };
  const file = (quantity) => csv('Item,Qty', `${AMOX},${quantity}`);
  await staff.upload(file(1), { ...withConstants({ YEAR: 2022 }), columns });
  expect((await staff.inspect(file(2))).missing).toEqual(['YEAR']);
  await staff.upload(file(2), { ...withConstants({ PERIOD: 'Jan 2023' }), columns });
  const reply = await staff.upload(file(3), undefined, { year: 2023 });
  expect(reply.body).toMatchObject({
    code: 'file_refused',
    needs_mapping: true,
    findings: [{ column: 'PERIOD' }, { code: 'mapping_saved' }],
  });
});

test("a workbook's sheets count once that is said, with dates and a column for each month", async () => {
  const staff = await staffOf('GHA');
  const book = utils.book_new();
  for (const [name, month] of [
    ['North', 0],
    ['South', 2],
  ]) {
    const dates = [0, 1].map((step) => new Date(2023, month + step, 15));
    const rows = [
      ['Product', ...dates, 'Total'],
      [AMOX, 3, 4, 7],
    ];
    utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name);
  }
  const file = new File([write(book, { type: 'buffer', bookType: 'xlsx' })], 'sales.xlsx');
  const { mapping, sheets } = await staff.inspect(file);
  expect([sheets, mapping.sheet, mapping.period_columns]).toEqual([
    ['North', 'South'],
    'North',
    true,
  ]);

  const full = { ...mapping, constants: MAPPING.constants, quantity_unit: 'packages' };
  expect(found(await staff.upload(file, full), 'answer_needed')[0].message).toContain('South');
  await staff.upload(file, { ...full, answers: { 'sheet:south': 'count' } });
  expect(await staff.ddd()).toEqual(about(140));
});

test('the marked file names the own headers, and reads as the original did', async () => {
  const staff = await staffOf('RWA');
  const file = csv('Invented sales', 'Item;Month;Qty', `${AMOX};Jan 2023;ten`, `${AMOX};Foo;1`);
  const { body, bytes } = await staff.mark(file, MAPPING);
  const lines = body.trim().split(/\r?\n/);
  expect(lines[1]).toBe('FINDINGS;Item;Month;Qty');
  expect(lines[2]).toContain('Error in Qty (number_invalid)');
  expect(lines[3]).toContain('Error in Month (period_invalid)');
  const copy = new File([bytes], 'copy.csv');
  expect((await staff.upload(copy, MAPPING)).body).toEqual(
    (await staff.upload(file, MAPPING)).body,
  );
});

test('labels are accepted all or nothing, and never overwrite the registry', async () => {
  const staff = await staffOf('ZMB', []);
  const count = async (path) => (await staff.get(`glass-data/${path}/`)).body.count;
  const faulty = await staff.accept({
    products: [PRODUCTS[0], { ...PRODUCTS[1], route: 'X' }],
    skipped: ['Gauze'],
  });
  expect(faulty).toMatchObject({ status: 422, body: { findings: [{ row: 2, column: 'ROUTE' }] } });
  expect([await count('list'), await count('skipped-label-list')]).toEqual([0, 0]);

  await staff.accept({ products: [PRODUCTS[0]], skipped: ['Gauze', 'GAUZE', CEFT] });
  expect((await staff.accept({ products: PRODUCTS })).body.data).toEqual({
    added: 1,
    unchanged: 1,
    skipped: 0,
  });
  expect((await staff.accept({ products: [{ ...PRODUCTS[0], packsize: 3 }] })).status).toBe(409);

  const { results } = (await staff.get('glass-data/skipped-label-list/')).body;
  expect(results).toMatchObject([{ label: 'GAUZE' }]);
  await staff.post('glass-data/skipped-label-delete/', { ids: [results[0].id] });
  expect((await staff.upload(sales(['Gauze', '2023', 1]), MAPPING)).body.code).toBe(
    'labels_unknown',
  );
});

test('a deleted mapping is forgotten and logged', async () => {
  const staff = await staffOf('MWI');
  await staff.upload(sales([AMOX, '2023-01', 1]), MAPPING);
  const [saved] = (await staff.get('aggregate-data/mapping-list/')).body.results;
  expect(saved).toMatchObject({ headers: ['Item', 'Month', 'Qty'], mapping: MAPPING });
  await staff.post('aggregate-data/mapping-delete/', { ids: [saved.id] });

  expect((await staff.upload(sales([AMOX, '2023-02', 1]))).body.needs_mapping).toBe(true);
  const log = portal.database.read
    .selectFrom('activity')
    .select('action')
    .where('kind', '=', 'mapping')
    .where('country', '=', 'MWI');
  expect(await log.orderBy('id').execute()).toEqual([{ action: 'create' }, { action: 'delete' }]);
});

test("a country's skipped labels go with it", async () => {
  const { admin } = portal;
  const { id } = (await admin.post('auth/admin-country-create/', { iso3: 'TGO' })).body.data;
  await admin.post('glass-data/accept-labels/', { country: 'TGO', skipped: ['Gauze'] });

  expect((await admin.delete(`auth/country-delete/${id}/`)).status).toBe(200);
  expect((await admin.get('glass-data/skipped-label-list/', { country: 'TGO' })).body.count).toBe(
    0,
  );
});

describe('under a new DDD', () => {
  const setDose = async (ddd) => {
    const table = tableOf(portal.admin, 'ddd');
    const [line] = (await table.list({ search: 'J01DD04' })).results;
    expect((await table.update(line.id, { ...line, ddd })).status).toBe(200);
  };
  afterAll(() => setDose(2));

  test('stored months are recalculated, and still known to be stored', async () => {
    const staff = await staffOf('BEN');
    await staff.upload(sales([CEFT, '2023-01', 12]), { ...MAPPING, quantity_unit: 'units' });
    await setDose(4);
    await staff.upload(sales([CEFT, '2023-02', 8]));

    // 20 vials of 1 g at 4 g a dose.
    expect(await staff.ddd()).toEqual(about(5));
    expect(found(await staff.upload(sales([CEFT, 'Q1 2023', 1])), 'already_stored')).toHaveLength(
      1,
    );
  });
});

test('a stand-in pack size counts single units, and refuses packages until it is replaced', async () => {
  const tablet = { ...PRODUCTS[0], packsize: 1, is_packsize_unknown: true };
  const staff = await staffOf('TGO', [tablet]);
  await staff.upload(sales([AMOX, '2023-01', 30]), { ...MAPPING, quantity_unit: 'units' });
  expect(await staff.ddd()).toEqual(about(10));

  const packages = sales([AMOX, '2023-02', 2]);
  expect(found(await staff.upload(packages, MAPPING), 'value_missing')).toMatchObject([
    { row: 2, column: 'Item', message: expect.stringContaining('no pack size') },
  ]);

  const [{ id }] = (await staff.get('glass-data/list/', { country: 'TGO' })).body.results;
  await staff.put(`glass-data/update/${id}/`, { packsize: 30 });
  await staff.upload(packages, MAPPING);
  expect(await staff.ddd()).toEqual(about(30));
});
