import {
  about,
  AMOXICILLIN,
  CEFTRIAXONE,
  readTotal,
  setStatus,
  uploadSales,
} from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';
import example from './example/expected.json';

const portal = setUpTestPortal();
const upload = (country, rows, more = {}) => uploadSales(portal.admin, country, rows, more);
const dddOf = async (country, year = 2023) => (await readTotal(portal.admin, country, year)).ddd;
const codesOf = ({ body }) => (body.findings ?? body.data.findings).map(({ code }) => code);

function countRecords() {
  const tables = [
    'countries',
    'files',
    'uploads',
    'submissions',
    'source_rows',
    'activity',
  ] as const;
  return Promise.all(
    tables.map(
      async (table) => (await portal.database.read.selectFrom(table).select('id').execute()).length,
    ),
  );
}

test('a dry run gives the figures of the real upload, and stores nothing', async () => {
  const rows = [
    { ...AMOXICILLIN, TOTAL_PACKAGES: 300 },
    { ...CEFTRIAXONE, TOTAL_PACKAGES: 200 },
    { ...CEFTRIAXONE, PRODUCT_ID: 'oral', ROUTE_ADMIN: 'O', TOTAL_PACKAGES: 7 },
  ];
  const before = await countRecords();
  const dryRun = (await upload('BTN', rows, { dry_run: true })).body.data;
  const { warnings: _warnings, fixes: _fixes, ...preview } = dryRun;

  expect(preview).toMatchObject({
    rows: 3,
    left_out: 1,
    totals: [{ year: 2023, ddd: about(4000), did: null, access_share: about(0.75) }],
    years_without_population: [2023],
    finding_counts: { no_ddd: 1, population_missing: 1 },
  });
  expect(preview).not.toHaveProperty('id');
  expect(await countRecords()).toEqual(before);
  expect((await upload('BTN', rows)).body.data).toEqual({ ...preview, id: expect.any(Number) });
});

test('refuses a faulty file with its row and column, and stores nothing', async () => {
  const before = await countRecords();
  const reply = await upload('MDV', [
    { ...AMOXICILLIN, TOTAL_PACKAGES: 300 },
    { ...CEFTRIAXONE, STRENGTH: '1O', TOTAL_PACKAGES: 200 },
  ]);

  expect(reply.status).toBe(422);
  expect(reply.body.findings).toMatchObject([
    { code: 'number_invalid', row: 3, column: 'STRENGTH', message: expect.stringContaining('1O') },
  ]);
  expect(await countRecords()).toEqual(before);
});

test('refuses whatever would be counted twice, and adds what would not', async () => {
  const first = [{ ...AMOXICILLIN, COMMUNITY_PACKAGES: 100 }];
  await upload('LKA', first);

  expect((await upload('LKA', first)).status).toBe(409);
  expect(codesOf(await upload('LKA', [{ ...AMOXICILLIN, COMMUNITY_PACKAGES: 5 }]))).toContain(
    'already_stored',
  );
  expect(codesOf(await upload('LKA', [{ ...CEFTRIAXONE, TOTAL_PACKAGES: 5 }]))).toContain(
    'strata_overlap',
  );
  expect(await dddOf('LKA')).toEqual(about(1000));

  const more = await upload('LKA', [{ ...AMOXICILLIN, HOSPITAL_PACKAGES: 5 }]);
  expect(more.body.data.totals).toMatchObject([{ ddd: about(50), rows_kept: 1 }]);
  expect(await dddOf('LKA')).toEqual(about(1050));
});

test('takes the same file again for another of its years', async () => {
  const rows = [2022, 2023].map((YEAR) => ({ ...AMOXICILLIN, YEAR, TOTAL_PACKAGES: YEAR }));
  await upload('FJI', rows, { year: 2022 });
  expect(await dddOf('FJI', 2023)).toBeNull();

  await upload('FJI', rows, { year: 2023 });
  expect([await dddOf('FJI', 2022), await dddOf('FJI')]).toEqual([about(20_220), about(20_230)]);
});

test('a replace removes only the strata and years that the file covers', async () => {
  await upload('THA', [
    { ...AMOXICILLIN, COMMUNITY_PACKAGES: 100, HOSPITAL_PACKAGES: 20 },
    { ...AMOXICILLIN, SECTOR: 'PRI', HOSPITAL_PACKAGES: 3 },
    { ...AMOXICILLIN, YEAR: 2022, HOSPITAL_PACKAGES: 9 },
  ]);
  const reply = await upload('THA', [{ ...CEFTRIAXONE, HOSPITAL_PACKAGES: 1 }], {
    mode: 'replace',
  });

  expect(reply.body.data.totals).toMatchObject([{ rows_removed: 1 }]);
  expect([await dddOf('THA'), await dddOf('THA', 2022)]).toEqual([about(1035), about(90)]);

  await upload('THA', [{ ...CEFTRIAXONE, SECTOR: 'GLO', TOTAL_PACKAGES: 2 }], { mode: 'replace' });
  expect(await dddOf('THA')).toEqual(about(10));
});

test('skips a locked year, and refuses a file that has no other', async () => {
  await upload('IDN', [{ ...AMOXICILLIN, YEAR: 2022, TOTAL_PACKAGES: 1 }]);
  await setStatus(portal, 'IDN', 2022, 'approved');
  const rows = [2022, 2023].map((YEAR) => ({ ...AMOXICILLIN, YEAR, TOTAL_PACKAGES: 50 }));

  expect(codesOf(await upload('IDN', rows, { mode: 'replace' }))).toContain('year_locked');
  expect([await dddOf('IDN', 2022), await dddOf('IDN')]).toEqual([about(10), about(500)]);
  expect((await upload('IDN', rows, { year: 2022 })).status).toBe(409);
  const population = { country: 'IDN', year: 2022, population: 5 };
  expect((await portal.admin.post('glass-data/population-create/', population)).status).toBe(409);
});

test('of two uploads at once that hold the same product, stores one', async () => {
  const replies = await Promise.all([
    upload('MMR', [{ ...AMOXICILLIN, TOTAL_PACKAGES: 7 }]),
    upload('MMR', [{ ...AMOXICILLIN, LABEL: 'The same', TOTAL_PACKAGES: 7 }]),
  ]);

  expect(replies.map(({ status }) => status).sort()).toEqual([200, 422]);
  expect(await dddOf('MMR')).toEqual(about(70));
});

test('lets staff upload for their own country only', async () => {
  const manager = await portal.addUser({ role: 'Data Manager', country: 'NPL' });
  const rows = [{ ...AMOXICILLIN, TOTAL_PACKAGES: 1 }];

  expect((await uploadSales(manager, 'BGD', rows)).status).toBe(403);
  expect((await uploadSales(manager, 'NPL', rows)).status).toBe(200);
});

test('the example file works on a new portal, and its figures say that they are invented', async () => {
  const file = await portal.admin.get('aggregate-data/example-file/', { country: 'TLS' });
  const form = { country: 'TLS', aggregated_file: new File([file.bytes], 'example.csv') };
  const { data } = (await portal.admin.postForm('aggregate-data/create/', form)).body;
  const population = { country: 'TLS', year: 2023, population: example.population };
  await portal.admin.post('glass-data/population-create/', population);

  expect(data).toMatchObject({ left_out: 0, is_example: true });
  expect(await readTotal(portal.admin, 'TLS')).toMatchObject({
    did: about(example.years[2023].did),
    access_share: about(example.years[2023].access_share),
    has_example_data: true,
  });
});
