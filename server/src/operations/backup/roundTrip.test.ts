import { randomBytes } from 'node:crypto';
import { statSync } from 'node:fs';
import { sql } from 'kysely';
import { applyMigrations } from '../../platform/database/migrate';
import { MIGRATIONS } from '../../platform/database/migrations';
import { failureOf, readEverything, runSql, setUpScratch, writeTo } from '../../testing/testBackup';
import { about, AMOXICILLIN, readTotal, salesFile, uploadSales } from '../../testing/testFiles';
import { setUpTestPortal, startTestPortal } from '../../testing/testPortal';
import { restoreBackup } from './restoreBackup';
import { takeBackup } from './takeBackup';

const scratch = setUpScratch();
const SQLITE = { DATABASE_URL: '' };
const KINDS = Object.entries({
  SQLite: SQLITE,
  ...(process.env.TEST_DATABASE_URL && { PostgreSQL: {} }),
});
const ODD_TEXT = 'نص\u2028"quoted" \\ \r\n\t💊 \'; --';
const EVERY_BYTE = Buffer.from(Array.from({ length: 600_000 }, (_, index) => index % 256));
const PICTURE = Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), EVERY_BYTE]);
const SALES = [{ ...AMOXICILLIN, TOTAL_PACKAGES: 7 }];
const contact = {
  name: 'Invented desk',
  organisation: 'Invented',
  email: 'a@example.org',
  phone: '1',
};

async function copy(source, overrides = {}) {
  const [file, target] = [scratch.file(), await scratch.database(overrides)];
  await takeBackup(source, file);
  await restoreBackup(target, file);
  return target;
}

describe.each(KINDS)('a backup of a running portal on %s', (_source, sourceKind) => {
  const portal = setUpTestPortal(sourceKind);
  const file = scratch.file();
  let original, taken, pictureAddress, uploadId;

  beforeAll(async () => {
    const { admin, settings } = portal;
    await portal.addUser({ role: [], country: 'NPL' });
    await admin.post('glass-data/population-create/', {
      country: 'NPL',
      year: 2023,
      population: 1000,
    });
    await uploadSales(admin, 'NPL', [{ ...AMOXICILLIN, TOTAL_PACKAGES: 1 / 3 }]);
    await uploadSales(admin, 'NPL', SALES, { mode: 'replace' });
    uploadId = (await admin.get('aggregate-data/upload-data-detail/')).body.results[0].id;
    const profile_pic = new File([PICTURE], 'me.png');
    pictureAddress = (await admin.postForm('auth/userprofile-picture/', { profile_pic })).body.data
      .profile_pic;
    await admin.post('resources/contact-create/', contact);
    await portal.database.write(async (trx) => {
      await trx.deleteFrom('contacts').execute();
      await trx.deleteFrom('faqs').where('id', '=', 1).execute();
      await trx.updateTable('faqs').set({ answer: ODD_TEXT }).execute();
      await trx
        .updateTable('countries')
        .set({ latitude: 0.1 + 0.2, longitude: 5e-324 })
        .execute();
    });
    original = await readEverything(settings);
    taken = await takeBackup(settings, file);
  });

  test('holds every table, and only its owner can read it', () => {
    const tables = Object.values(original);
    expect(taken).toMatchObject({ tables: tables.length, rows: tables.flat().length, leftOut: [] });
    expect(statSync(file).mode & 0o777).toBe(0o600);
  });

  test.each(KINDS)('gives the same portal on %s', async (_target, targetKind) => {
    const target = await scratch.database(targetKind);
    await restoreBackup(target, file);
    expect(await readEverything(target)).toEqual(original);
    expect(await failureOf(runSql(target, 'delete from activity'))).toMatch('cannot be changed');
    expect(await failureOf(runSql(target, 'delete from roles'))).toMatch(/foreign key/i);

    const { admin, app, stop } = await startTestPortal(target.environment);
    try {
      // 7 packages of 10 DDD, for 1,000 people.
      expect(await readTotal(admin, 'NPL')).toMatchObject({ ddd: 70, did: about(70 / 365) });
      const stored = await admin.get(`aggregate-data/upload-file/${uploadId}/`);
      expect(stored.bytes.toString()).toBe(await salesFile('NPL', SALES).text());
      expect((await app.inject(pictureAddress)).rawPayload.equals(PICTURE)).toBe(true);
      // The deleted contact had the id 1.
      expect((await admin.post('resources/contact-create/', contact)).body.data.id).toBe(2);
      await uploadSales(admin, 'NPL', [{ ...AMOXICILLIN, YEAR: 2024, TOTAL_PACKAGES: 2 }]);
      expect((await readTotal(admin, 'NPL', 2024)).ddd).toBe(20);
    } finally {
      await stop();
    }
  });
});

describe('a portal that is being written to', () => {
  const portal = setUpTestPortal();

  test('gives a backup of one moment', async () => {
    // Each write adds a row to an early table and to a late one. A large file lies between them.
    await portal.database.write(async (trx) => {
      const content = Buffer.concat(Array(5).fill(EVERY_BYTE));
      await trx.insertInto('files').values({ name: 'a', size: 0, sha256: '', content }).execute();
    });
    let written = 0;
    const writePair = () =>
      portal.database.write(async (trx) => {
        await trx
          .insertInto('roles')
          .values({ name: `pair ${++written}` })
          .execute();
        await trx
          .insertInto('contacts')
          .values({ ...contact, updated_at: '' })
          .execute();
      });
    await writePair();

    const file = scratch.file();
    let isDone = false;
    const backup = takeBackup(portal.settings, file).finally(() => (isDone = true));
    while (!isDone) await writePair().then(() => new Promise(setImmediate));
    await backup;

    const target = await scratch.database();
    await restoreBackup(target, file);
    const { roles, contacts } = await readEverything(target);
    expect(roles.filter((role) => role.includes('pair '))).toHaveLength(contacts.length);
    expect(contacts.length).toBeGreaterThan(0);
    expect(contacts.length).toBeLessThan(written);
  });
});

test('a file of several megabytes comes back byte for byte', async () => {
  const source = await scratch.database();
  const content = randomBytes(4 * 1024 * 1024 + 5);
  await writeTo(source, async (trx) => {
    await applyMigrations(trx);
    await trx.insertInto('files').values({ name: 'a', size: 0, sha256: '', content }).execute();
  });

  const [restored] = await runSql(await copy(source), 'select content from files');

  expect(restored.content.equals(content)).toBe(true);
});

test('a backup from an older release is restored, and then migrated', async () => {
  const source = await scratch.database();
  await writeTo(source, async (trx) => {
    await applyMigrations(trx, ['001-accounts', '002-consumption']);
    await sql`insert into roles (name) values ('Early')`.execute(trx);
    await sql`insert into users (email, name, role_id, created_at) values ('a@example.org', 'A', 1, '')`.execute(
      trx,
    );
  });

  const target = await copy(source);

  expect((await readEverything(source)).migrations).toHaveLength(2);
  const { migrations, faqs } = await readEverything(target);
  expect(migrations).toHaveLength(Object.keys(MIGRATIONS).length);
  expect(faqs).toHaveLength(7);
  expect(await runSql(target, 'select email, is_two_step from users')).toEqual([
    { email: 'a@example.org', is_two_step: 0 },
  ]);
});

describe('a table', () => {
  afterEach(() => delete MIGRATIONS['999-later']);

  test('that a later migration adds is included, with more rows than one batch', async () => {
    MIGRATIONS['999-later'] = ({ run, id }) =>
      run(`create table later (${id}, parent integer references later (id))`);
    const source = await scratch.database();
    await writeTo(source, applyMigrations);
    await runSql(
      source,
      `with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < 6000)
       insert into later (id, parent) select n, 6001 - n from numbers`,
    );

    const restored = await readEverything(await copy(source));

    expect(restored.later).toHaveLength(6000);
    expect(restored).toEqual(await readEverything(source));
  });

  test("that is not the portal's is named, and left out", async () => {
    const source = await scratch.database();
    await writeTo(source, applyMigrations);
    await runSql(source, 'create table foreign_notes (note text)');

    expect((await takeBackup(source, scratch.file())).leftOut).toEqual(['foreign_notes']);
  });
});
