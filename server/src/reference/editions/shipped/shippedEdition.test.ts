import { prepareDatabase } from '../../../operations/app/prepareDatabase';
import { openDatabase } from '../../../platform/database/openDatabase';
import { about, AMOXICILLIN, CEFTRIAXONE, uploadSales } from '../../../testing/testFiles';
import { startTestPortal } from '../../../testing/testPortal';
import { tableOf } from '../../../testing/testTables';
import { waitForBacklog } from '../../../consumption/ledger/backlog';

let portal;

/** A database whose first edition is a starter table, which lacks ceftriaxone and all antivirals. */
beforeEach(async () => {
  portal = await startTestPortal();
  await portal.database.write(async (trx) => {
    const starter = { source: 'starter', is_starter: 1, index_year: 2025 };
    await trx.updateTable('editions').set(starter).execute();
    for (const code of ['%J01DD04%', '%J05A%']) {
      await trx.deleteFrom('reference_lines').where('line_json', 'like', code).execute();
    }
  });
});
afterEach(() => portal.stop());

const readEdition = async () => (await portal.admin.get('data-upload/edition/')).body.data;

test('a starter table is replaced once, with its edits kept and its locked years pinned', async () => {
  const { admin, database, settings } = portal;
  const doses = tableOf(admin, 'ddd');
  const find = async (search) => (await doses.list({ search })).results;
  const readYear = async (year) =>
    (await admin.get('glass-data/submission-detail/', { country: 'NPL', year })).body.data;
  await doses.update((await find('J01DD08'))[0].id, { ddd: 0.5 });
  await doses.delete([(await find('J01DD01'))[0].id]);
  await doses.create({ atc5: 'J05AB01', roa: 'O', ddd: 7, ddd_unit: 'G' });
  await doses.create({ atc5: 'J01XX99', roa: 'O', ddd: 2, ddd_unit: 'G' });
  // For 1,000 people: 10 DID of amoxicillin and 5 of ceftriaxone.
  for (const year of [2022, 2023]) {
    const sales = [AMOXICILLIN, CEFTRIAXONE].map((one) => ({
      ...one,
      YEAR: year,
      TOTAL_PACKAGES: 365,
    }));
    await uploadSales(admin, 'NPL', sales);
    await tableOf(admin, 'population').create({ country: 'NPL', year, population: 1000 });
  }
  const submit = { country: 'NPL', year: 2022, action: 'submit' };
  expect((await admin.post('glass-data/submission-transition/', submit)).status).toBe(200);

  const other = openDatabase(settings);
  await Promise.all([database, other].map((one) => prepareDatabase(one, settings)));
  await prepareDatabase(other, settings);
  await other.close();
  await waitForBacklog(database.read);

  expect(await readEdition()).toMatchObject({
    ...{ id: 6, source: 'shipped', index_year: 2026, is_starter: false },
    changes_since_import: 4,
  });
  expect(await find('J01DD08')).toMatchObject([{ ddd: 0.5 }]);
  expect(await find('J01DD01')).toEqual([]);
  expect(await find('J01XX99')).toMatchObject([{ ddd: 2 }]);
  expect(await find('J05AB01')).toMatchObject([
    { roa: 'O', ddd: 7, substance: 'aciclovir' },
    { roa: 'P', ddd: 4 },
  ]);
  expect(await readYear(2023)).toMatchObject({ figures: { did: about(15), left_out: 0 } });
  expect(await readYear(2022)).toMatchObject({
    is_older_edition: true,
    figures: { did: about(10), left_out: 1 },
  });
  const logged = await database.read
    .selectFrom('activity')
    .select('after_json')
    .where('subject', '=', 'ATC/DDD 2026')
    .execute();
  expect(logged.map(({ after_json }) => JSON.parse(after_json))).toMatchObject([
    { own_edits_kept: 4, changed: 0, removed: 0 },
  ]);
});

test('tables that came from a workbook are left alone', async () => {
  const workbook = { source: 'workbook', is_starter: 0, index_year: 2024, created_at: '' };
  await portal.database.write((trx) => trx.insertInto('editions').values(workbook).execute());

  await prepareDatabase(portal.database, portal.settings);

  const editions = portal.database.read.selectFrom('editions').select('source').orderBy('id');
  expect(await editions.execute()).toEqual([{ source: 'starter' }, { source: 'workbook' }]);
});
