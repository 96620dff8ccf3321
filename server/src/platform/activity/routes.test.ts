import Papa from 'papaparse';
import { setUpTestPortal } from '../../testing/testPortal';
import { insertMany } from '../database/insertMany';

const portal = setUpTestPortal();

function store(country, entries) {
  const usual = { created_at: '2024-01-01T00:00:00.000Z', kind: 'row', action: 'update' };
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
