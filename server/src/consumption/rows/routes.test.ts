import {
  about,
  AMOXICILLIN,
  CEFTRIAXONE,
  readTotal,
  setStatus,
  TYPED_AMOXICILLIN,
  uploadSales,
} from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';

const portal = setUpTestPortal();
const ROWS = [
  { ...AMOXICILLIN, COMMUNITY_PACKAGES: 73, HOSPITAL_PACKAGES: 0 },
  { ...CEFTRIAXONE, SECTOR: 'PRI', HOSPITAL_PACKAGES: 4 },
  { ...CEFTRIAXONE, PRODUCT_ID: 'oral', ROUTE_ADMIN: 'O', COMMUNITY_PACKAGES: 7 },
  { ...AMOXICILLIN, YEAR: 2022, COMMUNITY_PACKAGES: 1 },
];
const list = async (input_country, more = {}) =>
  (await portal.admin.get('aggregate-data/list/', { input_country, ...more })).body.results;
const detail = async (id) => (await portal.admin.get(`aggregate-data/detail/${id}/`)).body.data;
const bulkDelete = (ids) => portal.admin.post('aggregate-data/bulk-delete/', { ids });
const dddOf = async (country) => (await readTotal(portal.admin, country)).ddd;

async function fill(country) {
  await uploadSales(portal.admin, country, ROWS);
  return (await list(country)).sort((a, b) => a.sheet_row - b.sheet_row).map(({ id }) => id);
}

/** 20 DDD. Returns its row's id. */
async function addEntry(country) {
  const fields = {
    ...TYPED_AMOXICILLIN,
    product_id: 'typed',
    label: 'Typed',
    sector: 'PUB',
    community_packages: 2,
  };
  await portal.admin.post('glass-data/glass-form-create/', { ...fields, country, year: 2023 });
  const entry = portal.database.read
    .selectFrom('entries')
    .select('row_id')
    .where('country', '=', country);
  return (await entry.executeTakeFirstOrThrow()).row_id;
}

test('filters the rows', async () => {
  await fill('BTN');
  const linesOf = async (filters) =>
    (await list('BTN', filters)).map((row) => row.sheet_row).sort();
  expect(await linesOf({ reporting_year: 2022 })).toEqual([5]);
  expect(await linesOf({ sector: 'PRI' })).toEqual([3]);
  expect(await linesOf({ atc: 'j01d' })).toEqual([3, 4]);
  expect(await linesOf({ left_out: true })).toEqual([4]);
  expect(await linesOf({ left_out: false, search: 'CEFTRI' })).toEqual([3]);
  expect(await linesOf({ upload: 999 })).toEqual([]);
});

test('shows each step from packages to DID, with 0 and a blank apart', async () => {
  const [amoxicillin, , oral] = await fill('NPL');
  await portal.admin.post('glass-data/population-create/', {
    country: 'NPL',
    year: 2023,
    population: 1000,
  });

  expect(await detail(amoxicillin)).toMatchObject([
    {
      file_name: 'sales.csv',
      sheet_row: 2,
      content: { value: about(15), unit: 'G' },
      dose: { value: 1.5, unit: 'G' },
      factor: 1,
      ddd_per_unit: about(10),
      by_level: [
        { level: 'T', packages: null, ddd: null },
        { level: 'C', packages: 73, ddd: about(730), population: 1000, did: about(2) },
        { level: 'H', packages: 0, is_counted: false },
      ],
    },
  ]);
  expect(await detail(oral)).toMatchObject([{ left_out: 'no_ddd', ddd: null, packages: 7 }]);
  expect(await detail(await addEntry('NPL'))).toMatchObject([
    { upload_id: null, entry_id: expect.any(Number), ddd: about(20) },
  ]);
  expect(await list('NPL')).toHaveLength(4);
});

test('a bulk delete takes all the rows or none', async () => {
  const [amoxicillin, , , lastYear] = await fill('KEN');
  const typed = await addEntry('KEN');
  await setStatus(portal, 'KEN', 2022, 'approved');

  expect((await bulkDelete([amoxicillin, lastYear])).body.code).toBe('year_locked');
  expect((await bulkDelete([amoxicillin, typed])).body.code).toBe('row_is_entry');
  expect((await bulkDelete([amoxicillin, 999_999])).status).toBe(404);
  expect(await dddOf('KEN')).toEqual(about(730 + 20 + 20));
  expect((await bulkDelete([amoxicillin, amoxicillin])).body.data).toEqual({ deleted: 1 });
  expect(await dddOf('KEN')).toEqual(about(40));
});

test('delete all keeps to the filters and the country, and spares locked years and entries', async () => {
  await fill('GHA');
  await fill('LKA');
  await addEntry('GHA');
  await setStatus(portal, 'GHA', 2022, 'submitted');
  const staff = await portal.addUser({ role: ['delete_glassproductdata'], country: 'GHA' });
  const deleteAll = async (query, client = staff) =>
    (await client.delete(`aggregate-data/delete-all/?${query}`)).body;

  expect((await deleteAll('', portal.admin)).code).toBe('country_required');
  expect((await deleteAll('dry_run=true')).data).toEqual({
    deleted: 3,
    skipped: 1,
    locked_years: [2022],
  });
  expect((await deleteAll('search=amox')).message).toMatch(
    /^1 row has been deleted. 1 row stays.*2022/,
  );
  expect(await dddOf('GHA')).toEqual(about(40));
  await deleteAll('');
  expect(await dddOf('GHA')).toEqual(about(20));
  expect(await list('GHA')).toMatchObject([{ year: 2022, is_locked: true }]);
  expect(await list('LKA')).toHaveLength(4);
});

test('delete all takes rows by their quantity only from a caller who has counted them', async () => {
  await fill('TGO');
  const deleteAll = async (query) =>
    (await portal.admin.delete(`aggregate-data/delete-all/?input_country=TGO&${query}`)).body;

  expect(await deleteAll('search=73')).toMatchObject({ code: 'rows_uncounted' });
  expect((await deleteAll('search=2023')).message).toContain('count=3');
  expect(await deleteAll('search=73&count=2')).toMatchObject({ code: 'rows_gone' });
  expect(await list('TGO')).toHaveLength(4);
  expect((await deleteAll('search=73&count=1')).data.deleted).toBe(1);
  expect(await list('TGO')).toHaveLength(3);
});
