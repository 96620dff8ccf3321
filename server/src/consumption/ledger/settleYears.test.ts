import { sql } from 'kysely';
import { applyMigrations } from '../../platform/database/migrate';
import { MIGRATIONS } from '../../platform/database/migrations';
import { openDatabase } from '../../platform/database/openDatabase';
import { readSettings } from '../../platform/settings/settings';
import { seedRoles } from '../../accounts';
import { writeFirstEdition } from '../../reference';
import { createTestDatabase } from '../../testing/testDatabase';
import { about, AMOXICILLIN, readTotal } from '../../testing/testFiles';
import { startTestPortal } from '../../testing/testPortal';

// A database as migrations 001 to 013 held it, with invented sales for 1,000 people.

const AT = '2025-01-01T00:00:00.000Z';
const RESULT = {
  current_atc5: 'J01CA04',
  am_class: 'ATB',
  aware: 'Access',
  content: 15,
  content_unit: 'G',
  dose: 1.5,
  dose_unit: 'G',
  factor: 1,
  ddd_per_unit: 10,
};
const PRODUCT = {
  kind: 'product',
  atc5: 'J01CA04',
  route: 'O',
  product_id: 'amox',
  label: AMOXICILLIN.LABEL,
  packsize: 30,
  strength: 500,
  strength_unit: 'MG',
};
const mapped = (PERIOD, SOURCE, more = {}) => ({
  details_json: JSON.stringify({
    PERIOD,
    SOURCE,
    QUANTITY: '0',
    QUANTITY_UNIT: 'packages',
    ...more,
  }),
});

async function fillReleased(trx) {
  const insert = async (table, record) =>
    (await trx.insertInto(table).values(record).returningAll().executeTakeFirstOrThrow()).id;
  await applyMigrations(
    trx,
    Object.keys(MIGRATIONS).filter((name) => name < '014'),
  );
  await seedRoles(trx);
  await writeFirstEdition(trx);
  const country = 'NPL';
  await insert('countries', {
    iso3: country,
    iso2: 'NP',
    name: 'Nepal',
    latitude: 28,
    longitude: 84,
  });
  const role = await trx
    .selectFrom('roles')
    .select('id')
    .where('name', '=', 'Administrator')
    .executeTakeFirstOrThrow();
  const user_id = await insert('users', {
    email: 'admin@example.org',
    name: 'Admin',
    role_id: role.id,
    created_at: AT,
  });
  const file_id = await insert('files', {
    name: 'sales.csv',
    size: 1,
    sha256: 'x',
    content: Buffer.from('x'),
  });
  const upload = (mode = 'append') =>
    insert('uploads', {
      country,
      file_id,
      user_id,
      created_at: AT,
      mode,
      layout: 'mapped',
      options_json: '{}',
      years_json: '[]',
      row_count: 1,
      left_out: 0,
      finding_counts_json: '{}',
      findings_gzip: Buffer.from(''),
    });
  async function year(number, status, ddd) {
    await insert('populations', { country, year: number, population: 1000 });
    const submission_id = await insert('submissions', {
      country,
      year: number,
      status,
      edition_id: 1,
      updated_at: AT,
    });
    const line = {
      submission_id,
      sector: 'PUB',
      level: 'C',
      kind: 'product',
      atc5: 'J01CA04',
      route: 'O',
      am_class: 'ATB',
      aware: 'Access',
    };
    await insert('summary_lines', {
      ...line,
      ddd,
      packages: ddd / 10,
      record_count: 1,
      row_count: 1,
      population: 1000,
    });
    return (upload_id, community_packages, more = {}) =>
      insert('source_rows', {
        ...PRODUCT,
        ...RESULT,
        submission_id,
        upload_id,
        sheet_row: 2,
        sector: 'PUB',
        levels: 'C',
        community_packages,
        ...more,
      });
  }

  const product_json = JSON.stringify({
    productId: 'amox',
    label: AMOXICILLIN.LABEL,
    atc5: 'J01CA04',
    route: 'O',
    salt: null,
    combination: null,
    packsize: 30,
    strength: 500,
    strengthUnit: 'MG',
    concentrationVolume: null,
    volume: null,
    details: null,
  });
  await insert('registry_products', {
    id: 7,
    country,
    product_id: 'amox',
    label: AMOXICILLIN.LABEL,
    atc5: 'J01CA04',
    product_json,
  });
  const mapping = { columns: { LABEL: 'Item' }, constants: { SOURCE: 'Acme', SECTOR: 'PUB' } };
  await insert('saved_mappings', {
    country,
    signature: 's',
    file_name: 'sales.csv',
    headers_json: '[]',
    mapping_json: JSON.stringify({ mapping }),
    updated_at: AT,
  });

  await (
    await year(2020, 'approved', 3650)
  )(await upload(), 365, {
    label: AMOXICILLIN.LABEL.toUpperCase(),
    details_json: '{"FORM":"capsule"}',
  });
  await (
    await year(2021, 'approved', 900)
  )(await upload(), 90, mapped('2021-Q1', 'Acme'));

  const row_id = await (
    await year(2022, 'draft', 730)
  )(null, 73, { sheet_row: null, product_id: 'typed', label: 'Typed' });
  await insert('entries', {
    country,
    year: 2022,
    row_id,
    label: 'Typed',
    atc5: 'J01CA04',
    fields_json: '{"label":"Typed"}',
    user_id,
    updated_at: AT,
  });

  // February replaced the first quarter, and came in single capsules.
  const row = await year(2023, 'draft', 280);
  const [first, second] = [await upload(), await upload('replace')];
  const replaced = await row(first, 180, {
    ...mapped('2023-Q1', 'ACME Ltd.'),
    levels: '',
    is_replaced: 1,
  });
  await row(second, 28, mapped('2023-02', 'Acme', { QUANTITY: '840', QUANTITY_UNIT: 'units' }));
  await sql`insert into replaced_rows (upload_id, row_id, levels) values (${second}, ${replaced}, 'C')`.execute(
    trx,
  );
}

let portal, storage;
const get = async (path, query = {}) =>
  (await portal.admin.get(path, { country: 'NPL', input_country: 'NPL', ...query })).body;
const total = (year) => readTotal(portal.admin, 'NPL', year);

beforeAll(async () => {
  storage = await createTestDatabase();
  const database = openDatabase(readSettings(storage.environment));
  await database.write(fillReleased).finally(() => database.close());
  portal = await startTestPortal(storage.environment);
});
afterAll(async () => {
  await portal.stop();
  await storage.drop();
});

test('approved years keep their figures, and only one that would move is listed', async () => {
  expect(await total(2020)).toMatchObject({ did: about(10), is_outdated: false });
  expect(await total(2021)).toMatchObject({ did: about(900 / 365), is_outdated: true });
  expect((await get('aggregate-data/trace/', { reporting_year: 2021 })).total.did).toEqual(
    about(900 / 365),
  );
  await portal.admin.post('glass-data/submission-recalculate/', { country: 'NPL', year: 2021 });
  expect(await total(2021)).toMatchObject({
    did: about(10),
    months: [1, 2, 3],
    status: 'approved',
  });
});

test('rows keep their source, period, quantity, label and details', async () => {
  const { results } = await get('aggregate-data/list/');
  expect(results).toMatchObject([
    { year: 2020, source: '', period: '2020', label: AMOXICILLIN.LABEL.toUpperCase() },
    { year: 2021, source: 'Acme', period: '2021-Q1' },
    { year: 2023, source: 'Acme', period: '2023-02', packages: 28 },
  ]);
  const detailOf = async ({ id }) => (await get(`aggregate-data/detail/${id}/`)).data[0];
  expect((await detailOf(results[0])).details).toEqual({ FORM: 'capsule' });
  expect(await detailOf(results[2])).toMatchObject({
    quantity_unit: 'units',
    by_level: [{}, { quantity: 840, days: 28 }, {}],
  });
  expect((await get('glass-data/glass-form-list/')).results).toMatchObject([
    { label: 'Typed', packsize: 30, community_packages: 73, ddd: 730 },
  ]);
  expect((await get('glass-data/list/')).results).toMatchObject([
    { id: 7, product_id: 'amox' },
    { product_id: 'typed' },
  ]);
  expect((await get('aggregate-data/mapping-list/')).results[0].mapping.constants).toEqual({
    SECTOR: 'PUB',
  });
});

test('an open year goes over its months, can be undone, and follows its registry', async () => {
  expect(await total(2023)).toMatchObject({ did: about(10), months: [2] });
  const { results } = await get('aggregate-data/upload-data-detail/');
  await portal.admin.post(
    `aggregate-data/upload-undo/${results.find(({ mode }) => mode === 'replace').id}/`,
  );
  expect(await total(2023)).toMatchObject({ did: about(20), months: [1, 2, 3] });
  await portal.admin.put('glass-data/update/7/', { packsize: 15 });
  expect((await total(2023)).did).toEqual(about(10));
  expect((await portal.admin.post('sources/create/', { country: 'NPL', name: 'New' })).status).toBe(
    200,
  );
});
