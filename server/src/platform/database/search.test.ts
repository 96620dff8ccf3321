import { matchesSearch } from '@amc-portal/shared-sdk/contract';
import { waitForMail } from '@amc-portal/tooling/outbox';
import { sql } from 'kysely';
import { uploadSales } from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';
import { sale } from '../../testing/testSources';
import { contains, isPostgres } from './dialect';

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
