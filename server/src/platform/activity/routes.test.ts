import { LANGUAGE_CODES } from '@amc-portal/shared-sdk/contract';
import Papa from 'papaparse';
import { setUpTestPortal } from '../../testing/testPortal';
import { insertMany } from '../database/insertMany';
import { messagesUnder } from '../i18n/translator';

const portal = setUpTestPortal();

function store(country, entries) {
  const usual = {
    created_at: '2024-01-01T00:00:00.000Z',
    kind: 'row',
    action: 'update',
    user_email: null,
    api_token: null,
    before_json: null,
    after_json: null,
  };
  return portal.database.write((trx) =>
    insertMany(trx, 'activity', entries, (entry) => ({ ...usual, country, ...entry })),
  );
}

async function subjects(query, client = portal.admin) {
  const { body } = await client.get('system/all-history/', query);
  return body.results.map(({ subject }) => subject);
}

it("shows staff their own country's entries, options and export only", async () => {
  const staff = await portal.addUser({ role: 'Country Focal Point', country: 'KEN' });
  await store('KEN', [{ subject: 'ours', user_email: 'a@example.org', after_json: '{"n":2}' }]);
  await store('UGA', [{ subject: 'theirs', user_email: 'b@example.org', kind: 'note' }]);
  await store(null, [{ subject: 'shared', kind: 'role' }]);

  expect((await staff.get('system/all-history/')).body.results).toMatchObject([
    { subject: 'ours', user: 'a@example.org', before: null, after: { n: 2 } },
  ]);
  expect((await staff.get('system/history-options/')).body).toEqual({
    users: ['a@example.org'],
    kinds: ['row'],
    kind_names: { row: 'Uploaded row' },
    countries: ['KEN'],
  });
  expect((await staff.get('system/history-export/')).body).not.toMatch(/theirs|shared/);
  expect(await subjects({ user: 'B@example.org' })).toEqual(['theirs']);
  expect(await subjects({ kind: 'role', search: 'SHAR' })).toEqual(['shared']);
});

it.each([
  ['NPL', 'Asia/Kathmandu', '2024-03-10', '2024-03-09T18:15Z', '2024-03-10T18:15Z'],
  ['USA', 'America/New_York', '2024-03-10', '2024-03-10T05:00Z', '2024-03-11T04:00Z'],
  ['CHL', 'America/Santiago', '2024-09-08', '2024-09-08T04:00Z', '2024-09-09T03:00Z'],
  ['KIR', 'Pacific/Kiritimati', '2024-03-01', '2024-02-29T10:00Z', '2024-03-01T10:00Z'],
  ['ASM', 'Pacific/Pago_Pago', '2024-03-01', '2024-03-01T11:00Z', '2024-03-02T11:00Z'],
])('takes a day in %s as it runs in %s', async (country, time_zone, day, start, end) => {
  const at = (time, ms) => new Date(Date.parse(time) + ms).toISOString();
  await store(country, [
    { subject: 'early', created_at: at(start, -1) },
    { subject: 'first', created_at: at(start, 0) },
    { subject: 'last', created_at: at(end, -1) },
    { subject: 'late', created_at: at(end, 0) },
  ]);
  expect(await subjects({ country, from: day, to: day, time_zone })).toEqual(['last', 'first']);
  expect(await subjects({ country, search: day, time_zone })).toEqual(['last', 'first']);
});

it.each([
  ['time_zone', { time_zone: 'Moon/Base' }],
  ['from', { from: '2023-02-30' }],
  ['to', { from: '2024-02-02', to: '2024-02-01' }],
])('names a wrong %s', async (field, query) => {
  const { body } = await portal.admin.get('system/history-export/', query);
  expect(Object.keys(body.errors)).toEqual([field]);
});

it('exports every matching entry once, and keeps a formula as text', async () => {
  const names = Array.from({ length: 1100 }, (_, index) => `=A${index}`);
  await store(
    'PER',
    [...names, 'other'].map((subject) => ({ subject })),
  );
  const { body } = await portal.admin.get('system/history-export/', {
    country: 'PER',
    search: '=',
  });
  const { data } = Papa.parse(body, { header: true, skipEmptyLines: true });
  expect(data.map((row) => row.subject)).toEqual(names.map((name) => `'${name}`).reverse());
});

describe('in words', () => {
  async function inFrench(path, query) {
    const headers = { 'accept-language': 'fr' };
    return (await portal.admin.send('GET', `system/${path}/`, { query, headers })).body;
  }

  /** All that release 0.1.0 wrote. Its entries stay, whatever is logged today. */
  const RELEASED = {
    access_request: 'create approve decline delete',
    session: 'sign_in sign_in_failed sign_out',
    user: 'create update delete restore invite change_password reset_password',
    submission: 'submit approve return request_reopen reopen recalculate',
    warning: 'fix dismiss restore',
    upload: 'create undo',
    note: 'create delete',
    row: 'delete',
    skipped_label: 'delete',
    ...Object.fromEntries([
      ...['registry', 'population', 'reference'].map((kind) => [
        kind,
        'create update delete import',
      ]),
      ...['country', 'province', 'role', 'entry', 'mapping', 'resource', 'faq', 'contact'].map(
        (kind) => [kind, 'create update delete'],
      ),
    ]),
  };

  it.each(LANGUAGE_CODES)(
    'has a sentence in %s for every entry of the first release',
    (language) => {
      const sentences = messagesUnder('log.', language);
      const events = Object.entries(RELEASED).flatMap(([kind, actions]) =>
        actions.split(' ').map((action) => `${kind}.${action}`),
      );
      expect(events.filter((event) => !sentences.get(event)?.includes('{{subject}}'))).toEqual([]);
      expect([...sentences.keys()].sort()).toEqual([...messagesUnder('log.', 'en').keys()].sort());
    },
  );

  it('names the codes in subjects and values, in the list, the search and the export', async () => {
    await store('DEU', [
      { kind: 'comet', action: 'land', subject: 'Halley' },
      { kind: 'row', action: 'delete', subject: 'DEU 2022, 2023' },
      { kind: 'population', action: 'create', subject: 'population: 2023 DEU PUB' },
      { kind: 'note', action: 'create', subject: 'aware DEU 2023' },
      {
        kind: 'role',
        subject: 'Data Manager',
        after_json: '{"permissions":["view_country","view_deletelog"]}',
      },
      {
        kind: 'submission',
        action: 'return',
        subject: 'DEU 2023',
        user_email: 'a@example.org',
        api_token: 'Nuit',
        before_json: '{"year":2023,"status":"submitted"}',
        after_json: '{"year":2023,"status":"draft"}',
      },
    ]);
    const { results } = await inFrench('all-history', { country: 'DEU' });
    expect(results.map(({ sentence }) => sentence)).toEqual([
      "L'année a été renvoyée : Allemagne 2023.",
      'Le rôle Gestionnaire de données a été modifié.',
      "Une note a été ajoutée au graphique d'une source.",
      'Une population a été ajoutée : 2023 Allemagne Public.',
      'Des lignes importées ont été supprimées : Allemagne 2022, 2023.',
      'Une action inconnue de cette version a porté sur Halley.',
    ]);
    expect(results[0]).toMatchObject({ kind: 'submission', action: 'return', subject: 'DEU 2023' });
    expect(results[1].fields[0].after).toMatch(/^Pays : \p{L}+, \p{L}+ le journal/u);

    const csv = await inFrench('history-export', { search: 'ete renvoyee', format: 'words' });
    const [, ...rows] = Papa.parse(csv, { skipEmptyLines: true }).data;
    expect(rows).toEqual([
      [
        '2024-01-01T00:00:00.000Z',
        "a@example.org, avec le jeton d'API Nuit",
        'Allemagne',
        "L'année a été renvoyée : Allemagne 2023.",
        expect.stringMatching(/^\p{L}+ : de Soumise? à Brouillon\nAnnée : 2023$/u),
      ],
    ]);
  });
});
