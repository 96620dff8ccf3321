import {
  about,
  AMOXICILLIN,
  CEFTRIAXONE,
  readTotal,
  salesFile,
  setStatus,
  uploadSales,
} from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';

const portal = setUpTestPortal();
const REPLACE = { mode: 'replace' };
const upload = async (country, rows, more = {}) =>
  (await uploadSales(portal.admin, country, rows, more)).body.data.id;
const undo = (id) => portal.admin.post(`aggregate-data/upload-undo/${id}/`);
const dddOf = async (country, year = 2023) => (await readTotal(portal.admin, country, year)).ddd;
const list = async (path, input_country, more = {}) =>
  (await portal.admin.get(`aggregate-data/${path}/`, { input_country, ...more })).body.results;

test('lists an upload, and gives its file and findings back', async () => {
  const rows = [
    { ...AMOXICILLIN, TOTAL_PACKAGES: 3 },
    { ...CEFTRIAXONE, ROUTE_ADMIN: 'O', TOTAL_PACKAGES: 7 },
  ];
  const id = await upload('BTN', rows);
  const read = (name) => portal.admin.get(`aggregate-data/upload-${name}/${id}/`);

  expect(await list('upload-data-detail', 'BTN', { reporting_year: 2023 })).toMatchObject([
    {
      id,
      file_name: 'sales.csv',
      years: [2023],
      rows: 2,
      rows_remaining: 2,
      left_out: 1,
      undone_at: null,
    },
  ]);
  expect(await list('upload-data-detail', 'BTN', { reporting_year: 2022 })).toEqual([]);
  expect(String((await read('file')).bytes)).toBe(await salesFile('BTN', rows).text());
  expect((await read('findings')).body.data.finding_counts).toEqual({
    no_ddd: 1,
    population_missing: 1,
  });
  expect((await read('findings-export')).body).toMatch(/\nwarning,no_ddd,[^,]*,3,.*J01DD04/);
});

test('undoing replacements gives each level back, and the file can come again', async () => {
  const rows = [
    { ...AMOXICILLIN, COMMUNITY_PACKAGES: 100, HOSPITAL_PACKAGES: 20 },
    { ...CEFTRIAXONE, COMMUNITY_PACKAGES: 0, HOSPITAL_PACKAGES: 0 },
  ];
  const first = await upload('NPL', rows);
  const hospital = await upload('NPL', [{ ...CEFTRIAXONE, HOSPITAL_PACKAGES: 8 }], REPLACE);
  const community = await upload('NPL', [{ ...AMOXICILLIN, COMMUNITY_PACKAGES: 3 }], REPLACE);
  expect(await dddOf('NPL')).toEqual(about(40 + 30));
  expect(await undo(first)).toMatchObject({ status: 409, body: { code: 'undo_replaced' } });

  expect((await undo(hospital)).body.data).toEqual({ removed: 1, restored: 2 });
  expect(await dddOf('NPL')).toEqual(about(200 + 30));
  await undo(community);
  expect(await dddOf('NPL')).toEqual(about(200 + 1000));
  expect((await list('list', 'NPL')).map(({ levels }) => levels)).toEqual([['C', 'H'], []]);
  expect((await undo(hospital)).body.code).toBe('undo_repeated');

  await undo(first);
  expect(await list('list', 'NPL')).toEqual([]);
  await upload('NPL', rows);
  expect(await dddOf('NPL')).toEqual(about(1200));
});

test('a restored row is calculated anew', async () => {
  const first = await upload('LKA', [{ ...AMOXICILLIN, TOTAL_PACKAGES: 5 }]);
  const second = await upload('LKA', [{ ...CEFTRIAXONE, TOTAL_PACKAGES: 1 }], REPLACE);
  // As an earlier edition, with another dose, would have left it.
  await portal.database.write((trx) =>
    trx
      .updateTable('source_rows')
      .set({ dose: 1, ddd_per_unit: 15 })
      .where('upload_id', '=', first)
      .execute(),
  );
  await undo(second);
  expect(await list('list', 'LKA')).toMatchObject([{ ddd: about(50) }]);
  expect(await dddOf('LKA')).toEqual(about(50));
});

test('refuses an undo that would count a product twice, and changes nothing', async () => {
  await upload('KEN', [{ ...AMOXICILLIN, TOTAL_PACKAGES: 100 }]);
  const replacing = await upload('KEN', [{ ...CEFTRIAXONE, TOTAL_PACKAGES: 2 }], REPLACE);
  await upload('KEN', [{ ...AMOXICILLIN, TOTAL_PACKAGES: 7 }]);

  expect(await undo(replacing)).toMatchObject({
    status: 409,
    body: { code: 'undo_counts_twice', finding_counts: { already_stored: 1 } },
  });
  expect(await dddOf('KEN')).toEqual(about(10 + 70));
});

test('one locked year refuses the whole undo', async () => {
  const id = await upload(
    'GHA',
    [2022, 2023].map((YEAR) => ({ ...AMOXICILLIN, YEAR, TOTAL_PACKAGES: 1 })),
  );
  await setStatus(portal, 'GHA', 2022, 'submitted');
  expect(await undo(id)).toMatchObject({ status: 409, body: { code: 'year_locked' } });
  expect(await list('list', 'GHA')).toHaveLength(2);
});

test('a replace and its undo reach every row of a file that is read in batches', async () => {
  const products = Array.from({ length: 1100 }, (_, at) => ({
    ...AMOXICILLIN,
    PRODUCT_ID: `P${at}`,
    LABEL: `Invented ${at}`,
  }));
  // Every second one is sold to hospitals alone, and so goes whole.
  const sales = products.map((product, at) => ({
    ...product,
    COMMUNITY_PACKAGES: at % 2,
    HOSPITAL_PACKAGES: 3,
  }));
  const first = await upload('MDV', sales);
  const revised = products.map((product) => ({ ...product, HOSPITAL_PACKAGES: 2 }));
  const { data } = (await uploadSales(portal.admin, 'MDV', revised, REPLACE)).body;

  expect(data).toMatchObject({
    totals: [{ rows_removed: 1100, rows_kept: 550, ddd_removed: about(33_000) }],
    replaced_files: [{ upload_id: first, rows: 1100 }],
  });
  expect(await dddOf('MDV')).toEqual(about(5500 + 22_000));
  expect((await undo(data.id)).body.data).toEqual({ removed: 1100, restored: 1100 });
  expect(await dddOf('MDV')).toEqual(about(5500 + 33_000));
});
