import { about, readTotal, setStatus, uploadSales } from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';
import {
  CIPROFLOXACIN_IN_GRAMS,
  CLEAN_SALES,
  FAULTY_SALES,
  OTHER_SALES,
  readProductRow,
  readWarningLog,
  readWarnings,
  setPopulation,
} from '../../testing/testWarnings';

const portal = setUpTestPortal();

const act = (client, action, body) => client.post(`glass-data/warning-${action}/`, body);
const didOf = async (country) => (await readTotal(portal.admin, country)).did;

async function firstWarning(country) {
  const [{ key }] = await readWarnings(portal.admin, country);
  return { country, year: 2023, key, reason: 'Checked with the importer' };
}

async function store(country, rows = FAULTY_SALES, population?) {
  await setPopulation(portal.admin, country, population);
  return (await uploadSales(portal.admin, country, rows)).body.data.id;
}

test('has nothing to say of a clean year, or of one without data', async () => {
  await store('FJI', CLEAN_SALES);

  expect(await readWarnings(portal.admin, 'FJI')).toEqual([]);
  expect(await readWarnings(portal.admin, 'FJI', 2020)).toEqual([]);
});

test('fixes stored rows once, keeps the originals, and lets the upload be undone', async () => {
  const { admin } = portal;
  await store('NPL', OTHER_SALES);
  const replacing = await uploadSales(admin, 'NPL', FAULTY_SALES, { mode: 'replace' });
  const warning = await firstWarning('NPL');
  const replies = await Promise.all([act(admin, 'fix', warning), act(admin, 'fix', warning)]);
  const [done, repeated] = replies.sort((a, b) => a.status - b.status);

  expect(done.body.data).toMatchObject({ before: { did: about(5015) }, after: { did: about(20) } });
  expect([repeated.status, repeated.body.code]).toEqual([409, 'warning_outdated']);
  expect(await didOf('NPL')).toEqual(about(20));
  expect(await readWarnings(admin, 'NPL')).toEqual([]);
  expect(await readProductRow(admin, 'NPL', 'cipro')).toMatchObject({
    ddd: about(1_825_000),
    details: { ORIGINAL_STRENGTH_UNIT: 'G' },
  });
  expect(await readWarningLog(admin, 'NPL')).toMatchObject([
    { action: 'fix', before: { strength_unit: 'G' }, after: { strength_unit: 'MG' } },
  ]);

  await admin.post(`aggregate-data/upload-undo/${replacing.body.data.id}/`);
  expect(await didOf('NPL')).toEqual(about(15));
});

test('fixes a single entry, so that its next edit starts from the fixed values', async () => {
  const { admin } = portal;
  await store('BTN', OTHER_SALES);
  const created = await admin.post('glass-data/glass-form-create/', {
    ...{ country: 'BTN', year: 2023, sector: 'PUB', total_packages: 365_000 },
    ...{ label: 'Ciprofloxacin 500 mg x 10', atc5: 'J01MA02', route: 'O', packsize: 10 },
    ...{ strength: 500, strength_unit: 'G' },
  });
  const { id, version } = created.body.data;
  const warning = await firstWarning('BTN');
  const role = ['view_glassproductdata', 'change_glassproductdata'];
  const forUploads = await portal.addUser({ role, country: 'BTN' });

  expect((await readWarnings(forUploads, 'BTN'))[0].fix.obstacle).toBe('not_permitted');
  expect((await act(forUploads, 'fix', warning)).status).toBe(403);
  await act(admin, 'fix', warning);
  const edit = (more) =>
    admin.put(`glass-data/glass-form-update/${id}/`, { total_packages: 730_000, ...more });
  expect((await edit({ version })).body.code).toBe('stale_edit');
  expect((await edit({})).body.data.strength_unit).toBe('MG');
  expect(await didOf('BTN')).toEqual(about(25));
});

test('scales a population that was given in thousands', async () => {
  await store('LKA', CLEAN_SALES, 1000);
  await act(portal.admin, 'fix', await firstWarning('LKA'));

  expect(await didOf('LKA')).toEqual(about(20));
  expect(await readWarningLog(portal.admin, 'LKA')).toMatchObject([
    { before: { population: [1000] }, after: { population: [1_000_000] } },
  ]);
});

test('dismisses with a reason, restores, and lets a dismissal lapse', async () => {
  const { admin } = portal;
  await store('IND');
  const warning = await firstWarning('IND');
  const dismissal = async () => (await readWarnings(admin, 'IND'))[0].dismissal;

  expect((await act(admin, 'dismiss', { ...warning, reason: ' ' })).status).toBe(422);
  await act(admin, 'dismiss', warning);
  const again = await act(admin, 'dismiss', { ...warning, reason: 'Another' });
  expect(again.body.code).toBe('warning_already_dismissed');
  expect(await dismissal()).toMatchObject({ reason: warning.reason });

  await act(admin, 'restore', warning);
  expect(await dismissal()).toBeNull();
  expect((await act(admin, 'restore', warning)).body.code).toBe('warning_not_dismissed');
  const logged = (await readWarningLog(admin, 'IND')).map(({ action }) => action);
  expect(logged).toEqual(['restore', 'dismiss']);

  await act(admin, 'dismiss', warning);
  const more = [...OTHER_SALES, { ...CIPROFLOXACIN_IN_GRAMS, TOTAL_PACKAGES: 400_000 }];
  await uploadSales(admin, 'IND', more, { mode: 'replace' });
  expect(await dismissal()).toBeNull();
  expect((await act(admin, 'dismiss', warning)).body.code).toBe('warning_outdated');
});

test("shows a submitted year's warnings to its reviewer, and changes nothing there", async () => {
  await store('PAK');
  const manager = await portal.addUser({ role: 'Data Manager', country: 'PAK' });
  const reviewer = await portal.addUser({ role: ['approve_submission'], country: 'PAK' });
  const warning = await firstWarning('PAK');
  await act(manager, 'dismiss', warning);
  const step = { country: 'PAK', year: 2023, action: 'submit' };
  expect((await manager.post('glass-data/submission-transition/', step)).status).toBe(200);
  expect((await portal.admin.delete(`auth/user-delete/${manager.id}/`)).status).toBe(200);

  expect((await readWarnings(reviewer, 'PAK'))[0]).toMatchObject({
    fix: { obstacle: 'year_locked' },
    dismissal: { reason: warning.reason, user_name: 'Test user', created_at: expect.any(String) },
  });
  for (const action of ['fix', 'dismiss', 'restore']) {
    expect((await act(portal.admin, action, warning)).body.code).toBe('year_locked');
  }
});

test("keeps even an approved year's warnings from another country's staff", async () => {
  await store('AFG');
  const warning = await firstWarning('AFG');
  const stranger = await portal.addUser({ role: 'Country Focal Point', country: 'KEN' });

  for (const action of ['fix', 'dismiss', 'restore']) {
    expect((await act(stranger, action, warning)).status).toBe(403);
  }
  await setStatus(portal, 'AFG', 2023, 'approved');
  expect((await stranger.get('glass-data/warning-list/', warning)).status).toBe(403);
});

test('lets a country go, with its dismissals, once its data is deleted', async () => {
  const { admin, database } = portal;
  const entry = await admin.post('glass-data/glass-form-create/', {
    ...{ country: 'MDV', year: 2023, sector: 'PUB', total_packages: 365_000 },
    ...{ label: 'Ciprofloxacin 500 mg x 10', atc5: 'J01MA02', route: 'O', packsize: 10 },
    ...{ strength: 500, strength_unit: 'G' },
  });
  const warning = await firstWarning('MDV');
  expect((await act(admin, 'dismiss', warning)).status).toBe(200);
  await admin.post('glass-data/glass-form-delete/', { ids: [entry.body.data.id] });
  const country = database.read.selectFrom('countries').select('id').where('iso3', '=', 'MDV');
  const { id } = await country.executeTakeFirstOrThrow();

  expect((await admin.delete(`auth/country-delete/${id}/`)).status).toBe(200);
});
