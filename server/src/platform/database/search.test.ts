import { matchesSearch } from '@amc-portal/shared-sdk/contract';
import { waitForMail } from '@amc-portal/tooling/outbox';
import { sql } from 'kysely';
import { TYPED_AMOXICILLIN, uploadSales } from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';
import { sale } from '../../testing/testSources';
import { contains, isPostgres } from './dialect';
import { daysNamedBy } from './searchedValues';

const portal = setUpTestPortal();

async function ask(language, path, query = {}, method = 'GET') {
  const headers = { 'accept-language': language };
  return (await portal.admin.send(method, path, { query, headers })).body;
}

it.each([
  ['Élodie', 'elodie', true],
  ['Elodie', 'ÉLODIE', true],
  ['E\u0301lodie', 'élo', true],
  ['Nguyễn Đức', 'nguyen duc', true],
  ['مُحَمَّد', 'محمد', true],
  ['محمـــد', 'مُحَمَّد', true],
  ['أحمد إبراهيم آل', 'احمد ابراهيم ال', true],
  ['احمد', 'أحمد', true],
  ['مستشفى فاطمة', 'مستشفي فاطمه', true],
  ['2023', '٢٠٢٣', true],
  ['İSTANBUL', 'istanbul', true],
  ['Diyarbakır', 'DIYARBAKIR', true],
  ['ISPARTA', 'ısparta', true],
  ['МОСКВА', 'москва', true],
  ['Straße', 'STRASSE', true],
  ['Soeur', 'sœur', true],
  ['Côte d’Ivoire', "cote  d'ivoire", true],
  ['a [5%] (b+c) \\ ^-$ 💊', '[5%] (b+c) \\ ^-$ 💊', true],
  ['Élodie', 'elodia', false],
  ['محمد', 'محمود', false],
  ['135', '1.5', false],
  ['abc', 'a%', false],
  ['abc', 'a_c', false],
])('in %s, a search for %s gives %s, in SQL and in memory', async (text, search, isFound) => {
  const db = portal.database.read;
  // The C locale knows the case of ASCII letters only.
  const collation = sql.raw(isPostgres(db) ? 'collate "C"' : '');
  const { rows } = await sql`select 1 from (select cast(${text} as text) ${collation} as name) one
    where ${contains('name', search)}`.execute(db);
  expect([rows.length === 1, matchesSearch(text, search)]).toEqual([isFound, isFound]);
});

it.each([
  ['2024', ['2024-01-01', '2024-12-31']],
  ['2024-02', ['2024-02-01', '2024-02-29']],
  ['٢٠٢٤-٠٣-١٠', ['2024-03-10', '2024-03-10']],
  ['Mar 10, 2024', ['2024-03-10', '2024-03-10']],
  ['1 dec. 2024', ['2024-12-01', '2024-12-01']],
  ['10/03/2024', ['2024-03-10', '2024-03-10']],
  ['2023-02-29', [undefined, undefined]],
  ['Report 2024', [undefined, undefined]],
])('the days that "%s" names run over %j', (search, ends) => {
  const days = daysNamedBy(search);
  expect([days[0], days.at(-1)]).toEqual(ends);
});

describe('with two countries', () => {
  beforeAll(async () => {
    const { admin } = portal;
    await portal.addUser({ role: 'Data Manager', country: 'DEU' });
    await portal.addUser({ role: 'Country Focal Point', country: 'BRA' });
    for (const [country, LABEL, SECTOR, name, kind] of [
      ['DEU', 'Pénicilline', 'PUB', 'Hôpital Élodie', 'medical_store'],
      ['BRA', 'Other', 'PRI', 'Acme', 'importer'],
    ]) {
      await admin.post('glass-data/population-create/', { country, year: 2023, population: 1000 });
      await admin.post('sources/create/', { country, name, kind });
      await uploadSales(admin, country, [sale(100, '', { LABEL, SECTOR })], { source: name });
    }
  });

  it.each([
    ['auth/country-list/', 'allemagne'],
    ['auth/user-list/', 'allem'],
    ['auth/user-list/', 'gestionnaire de donnees'],
    ['glass-data/submission-list/', 'allem'],
    ['glass-data/population-list/', 'allem'],
    ['glass-data/list/', 'penicilline'],
    ['glass-data/list/', 'allemagne'],
    ['sources/list/', 'hopital elodie'],
    ['sources/list/', 'distribution'],
    ['aggregate-data/upload-data-detail/', 'elodie'],
    ['aggregate-data/list/', 'PENICILLINE'],
    ['aggregate-data/list/', 'elodie'],
    ['aggregate-data/list/', 'allemagne'],
    ['aggregate-data/list/', 'public'],
  ])('%s finds Germany alone by "%s" in French', async (path, search) => {
    const { results } = await ask('fr', path, { search });
    expect(results.map((one) => one.country ?? one.iso3)).toEqual(['DEU']);
  });

  it('finds states and roles by their names, and orders countries by theirs', async () => {
    const count = async (path, search) => (await ask('fr', path, { search })).count;
    expect(await count('glass-data/submission-list/', 'brouillon')).toBe(2);
    expect(await count('glass-data/submission-list/', 'approuv')).toBe(0);
    expect(await count('auth/user-list/', 'actif')).toBe(3);
    expect(await count('auth/admin-role-list/', 'point focal')).toBe(1);
    const order = async (language) =>
      (await ask(language, 'auth/country-list/')).results.map(({ iso3 }) => iso3);
    expect([await order('en'), await order('fr')]).toEqual([
      ['BRA', 'DEU'],
      ['DEU', 'BRA'],
    ]);
  });

  it("deletes by a code's whole name only", async () => {
    const doomed = async (search) => {
      const query = { input_country: 'DEU', search, dry_run: 'true' };
      return (await ask('en', 'aggregate-data/delete-all/', query, 'DELETE')).data.deleted;
    };
    expect([await doomed('comm'), await doomed('community')]).toEqual([0, 1]);
  });

  it("calls a country by one name: the reader's, or the one that it was given", async () => {
    async function names() {
      const germany = (body) =>
        (body.results ?? body.comparison_data).find((one) => (one.iso3 ?? one.country) === 'DEU');
      return [
        germany(await ask('fr', 'auth/iso-country-list/')).local_name,
        germany(await ask('fr', 'aggregate-data/countries-with-data/')).name,
        germany(await ask('fr', 'aggregate-data/did-comparision/')).country_name,
      ];
    }
    async function mailAfter(action, reader) {
      const step = { country: 'DEU', year: 2023, action, reason: 'Checked' };
      await portal.admin.post('glass-data/submission-transition/', step);
      return waitForMail(portal.settings.dataDir, reader);
    }
    const reviewer = await portal.addUser({ role: 'Country Focal Point', country: 'DEU' });
    await reviewer.put('auth/userprofile-update/', { language: 'fr' });
    expect((await mailAfter('submit', reviewer.email)).subject).toContain('Allemagne');
    expect(await names()).toEqual(Array(3).fill('Allemagne'));

    const [{ id }] = (await ask('en', 'auth/country-list/', { search: 'DEU' })).results;
    await portal.admin.put(`auth/country-update/${id}/`, { name: 'Deutschland' });
    expect(await names()).toEqual(Array(3).fill('Deutschland'));
    expect((await ask('ar', 'auth/user-list/', { search: 'deutsch' })).count).toBe(2);
    const approver = await portal.addUser({ role: 'Country Focal Point', country: 'DEU' });
    const signUp = { name: 'A', email: 'a@example.org', country: 'DEU', reason: 'Work' };
    await portal.anonymous.post('auth/user-sign-up/', signUp);
    expect((await waitForMail(portal.settings.dataDir, approver.email)).subject).toContain(
      'Deutschland',
    );
  });

  it('has a name for every field that all this has logged', async () => {
    const { results } = await ask('ar', 'system/all-history/', { page_size: 500 });
    const names = results
      .flatMap(({ fields }) => fields)
      .flatMap(({ name, before, after }) => [
        name,
        ...(`${before} ${after}`.match(/[a-z ]+: /g) ?? []),
      ]);
    expect(names.length).toBeGreaterThan(20);
    expect(names.filter((name) => /[a-z]{3}/.test(name))).toEqual([]);
  });
});

describe('dates and figures', () => {
  const country = 'KEN';
  const count = async (path, search, more = {}) =>
    (await ask('en', path, { input_country: country, search, ...more })).count;
  beforeAll(async () => {
    const post = (path, body) => portal.admin.post(path, { country, ...body });
    await post('glass-data/population-create/', { year: 2023, population: 1_234_567 });
    await uploadSales(portal.admin, country, [
      sale(18_252.5, '2023-03', { HOSPITAL_PACKAGES: 1 }),
      sale(70, '2023-04'),
    ]);
    const entry = { ...TYPED_AMOXICILLIN, year: 2023, sector: 'PRI', community_packages: 365 };
    await post('glass-data/glass-form-create/', entry);
    await post('aggregate-data/graph-note-add/', { note: 'Seen' });
    await portal.admin.postForm('resources/file-upload/', {
      name: 'Guide',
      description: 'Read it',
      file: new File(['Text'], 'guide.txt'),
    });
    await portal.anonymous.post('auth/user-sign-up/', {
      name: 'B',
      email: 'b@example.org',
      country,
      reason: 'Work',
    });
  });

  // A package holds 10 DDD, so March has 1,826.25 packages and 18,262.5 DDD.
  it.each([
    ['aggregate-data/list/', '2023', 2],
    ['aggregate-data/list/', '2022', 0],
    ['aggregate-data/list/', '2023-03', 1],
    ['aggregate-data/list/', '2023-Q2', 1],
    ['aggregate-data/list/', '1,826.25', 1],
    ['aggregate-data/list/', '1 826,25', 1],
    ['aggregate-data/list/', '826', 0],
    ['aggregate-data/list/', '18,263', 1],
    ['aggregate-data/list/', '18262', 0],
    ['glass-data/glass-form-list/', '3,650', 1],
    ['glass-data/glass-form-list/', '70', 0],
    ['glass-data/population-list/', '1,234,567', 1],
  ])('%s finds by "%s" %i', async (path, search, found) => {
    expect(await count(path, search)).toBe(found);
  });

  it.each([
    ['aggregate-data/upload-data-detail/', 'uploads', 'created_at'],
    ['aggregate-data/graph-note-list/', 'graph_notes', 'created_at'],
    ['auth/access-request-list/', 'access_requests', 'created_at'],
    ['data-upload/edition-list/', 'editions', 'created_at'],
    ['glass-data/submission-list/', 'submissions', 'updated_at'],
    ['resources/list/', 'resources', 'updated_at'],
  ])("%s finds a day as it runs in the reader's time zone", async (path, table, column) => {
    await portal.database.write((trx) =>
      sql`update ${sql.table(table)} set ${sql.ref(column)} = '2019-03-10T20:00:00.000Z'
        where id = (select max(id) from ${sql.table(table)})`.execute(trx),
    );
    const inTokyo = { input_country: '', time_zone: 'Asia/Tokyo' };
    expect([
      await count(path, '2019-03-10', { input_country: '' }),
      await count(path, '2019-03-10', inTokyo),
      await count(path, 'Mar 11, 2019', inTokyo),
    ]).toEqual([1, 0, 1]);
  });
});
