import { about, AMOXICILLIN, CEFTRIAXONE, readTotal, uploadSales } from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';
import { tableOf } from '../../testing/testTables';

const portal = setUpTestPortal();

/** For 1,000 people: 10 DID of amoxicillin (Access) and 5 of ceftriaxone (Watch). */
async function fill(country, year = 2023) {
  const sales = [AMOXICILLIN, CEFTRIAXONE].map((one) => ({
    ...one,
    YEAR: year,
    TOTAL_PACKAGES: 365,
  }));
  await uploadSales(portal.admin, country, sales);
  await tableOf(portal.admin, 'population').create({ country, year, population: 1000 });
}

const readYear = async (country, year = 2023) =>
  (await portal.admin.get('glass-data/submission-detail/', { country, year })).body.data;

async function findOralAmoxicillin() {
  const { results } = await tableOf(portal.admin, 'ddd').list({ search: 'J01CA04' });
  return results.find(({ roa }) => roa === 'O');
}

test('a changed DDD moves a draft, and an approved year only when it is recalculated', async () => {
  const doses = tableOf(portal.admin, 'ddd');
  const approved = { country: 'NPL', year: 2022 };
  await fill('NPL', 2022);
  await fill('NPL', 2023);
  await uploadSales(portal.admin, 'BTN', [{ ...CEFTRIAXONE, TOTAL_PACKAGES: 1 }]);
  for (const action of ['submit', 'approve']) {
    await portal.admin.post('glass-data/submission-transition/', { ...approved, action });
  }
  const { id } = await findOralAmoxicillin();
  // From 1.5 g to 1 g, amoxicillin's 10 DID become 15.
  const before = { did: about(15), access_share: about(10 / 15) };
  const after = { did: about(20), access_share: about(15 / 20) };

  expect((await doses.update(id, { ddd: 1, dry_run: true })).body.report.effects).toMatchObject([
    { ...approved, is_locked: true, before, after },
    { country: 'NPL', year: 2023, is_locked: false, before, after },
  ]);
  expect(await findOralAmoxicillin()).toMatchObject({ ddd: 1.5 });
  expect(await readTotal(portal.admin, 'NPL')).toMatchObject(before);

  await doses.update(id, { ddd: 1 });
  expect(await readYear('NPL')).toMatchObject({ is_older_edition: false, figures: after });
  expect(await readYear('BTN')).toMatchObject({ is_older_edition: false });
  expect(await readYear('NPL', 2022)).toMatchObject({ is_older_edition: true, figures: before });
  expect(await readTotal(portal.admin, 'NPL', 2022)).toMatchObject(before);

  await portal.admin.post('glass-data/submission-recalculate/', approved);
  const recalculated = await readYear('NPL', 2022);
  expect(recalculated).toMatchObject({ status: 'approved', is_older_edition: false });
  expect(recalculated.history[0]).toMatchObject({ action: 'recalculate', before, after });
  expect(await readTotal(portal.admin, 'NPL', 2022)).toMatchObject(after);

  await doses.update(id, { ddd: 1.5 });
});

test('a deleted DDD loses no row, and loading it again restores the figures', async () => {
  const doses = tableOf(portal.admin, 'ddd');
  await fill('LKA');
  const file = await doses.export();

  await doses.delete([(await findOralAmoxicillin()).id]);
  expect(await readYear('LKA')).toMatchObject({ rows: 2, figures: { did: about(5), left_out: 1 } });

  expect((await doses.upload(file)).body.data.added).toBe(1);
  expect((await readYear('LKA')).figures).toMatchObject({ did: about(15), left_out: 0 });
});

test.each([
  ['ddd', 'KEN', { did: null, left_out: 2 }],
  ['units', 'UGA', { did: null, left_out: 2 }],
  ['aware', 'RWA', { did: about(15), access_share: 0 }],
] as const)('the figures come back with the whole %s table', async (name, country, without) => {
  const table = tableOf(portal.admin, name);
  await fill(country);
  const file = await table.export('xlsx');

  await table.deleteAll();
  expect(await readYear(country)).toMatchObject({ rows: 2, figures: without });

  await table.upload(file);
  expect((await readYear(country)).figures).toMatchObject({
    did: about(15),
    access_share: about(10 / 15),
  });
});

test('a code that was replaced twice is followed, in stored rows and new ones', async () => {
  const sales = [{ ...AMOXICILLIN, ATC5: 'J01CA98', TOTAL_PACKAGES: 1 }];
  await uploadSales(portal.admin, 'MDV', sales);
  expect((await readYear('MDV')).figures.left_out).toBe(1);

  await tableOf(portal.admin, 'atc_changes').upload(
    'OLD_ATC,NEW_ATC,CHANGE,YEAR\nJ01CA98,J01CA99,SUPERSEDED,2010\nJ01CA99,J01CA04,SUPERSEDED,2015',
  );

  expect((await readYear('MDV')).figures).toMatchObject({ ddd: about(10), left_out: 0 });
  expect((await uploadSales(portal.admin, 'IND', sales)).body.data.findings).toContainEqual(
    expect.objectContaining({ code: 'atc_replaced', message: expect.stringContaining('J01CA04') }),
  );
});
