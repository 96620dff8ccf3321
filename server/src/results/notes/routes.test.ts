import { AMOXICILLIN, setStatus, uploadSales } from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';
import { readReportNotes } from './reportNotes';

const portal = setUpTestPortal();
const figures = [{ label: 'Access', did: 12.5 }];
const add = (client, note, countries, more = {}) =>
  client.post('aggregate-data/graph-note-add/', {
    note,
    figures,
    sources: countries.map((country) => ({ country, year: 2023 })),
    ...more,
  });
const readBy = async (client, query = {}) =>
  (await client.get('aggregate-data/graph-note-list/', query)).body.results
    .map(({ note }) => note)
    .sort();

test('a note shows only to those who may see all its figures, as they were and as they are', async () => {
  const nepal = await portal.addUser({ role: 'Data Manager', country: 'NPL' });
  const bhutan = await portal.addUser({ role: 'Data Manager', country: 'BTN' });
  await uploadSales(nepal, 'NPL', [{ ...AMOXICILLIN, TOTAL_PACKAGES: 1 }]);
  const draft = (await add(nepal, 'on a draft', ['NPL'])).body.data;
  await add(nepal, 'on nothing', []);
  expect((await add(bhutan, 'peeking', ['NPL'])).status).toBe(403);
  await setStatus(portal, 'NPL', 2023, 'approved');
  const published = (await add(nepal, 'on approved', ['NPL'])).body.data;
  await add(portal.admin, 'on both', ['NPL', 'BTN']);

  expect(await readBy(nepal)).toEqual(['on a draft', 'on approved', 'on nothing']);
  expect(await readBy(bhutan)).toEqual(['on approved', 'on both']);
  expect(await readBy(bhutan, { input_country: 'NPL', reporting_year: 2023 })).toEqual([
    'on approved',
  ]);
  expect((await bhutan.get(`aggregate-data/graph-note-detail/${draft.id}/`)).status).toBe(404);
  expect(
    (await bhutan.get(`aggregate-data/graph-note-detail/${published.id}/`)).body.data.figures,
  ).toEqual(figures);
  expect(
    (await bhutan.post('aggregate-data/graph-note-delete/', { ids: [published.id] })).status,
  ).toBe(403);

  await setStatus(portal, 'NPL', 2023, 'draft');
  expect(await readBy(bhutan)).toEqual([]);
  await nepal.post('aggregate-data/graph-note-delete/', { ids: [published.id, draft.id] });
  expect(await readBy(nepal)).toEqual(['on nothing']);
});

test.each(['//example.org', '/\\example.org', 'javascript:alert(1)'])(
  'refuses the link %s',
  async (link) => {
    expect((await add(portal.admin, 'text', [], { link })).body.errors).toHaveProperty('link');
  },
);

describe('with 2021 to 2023 approved and 2024 a draft', () => {
  const on = (client, note, chart, years, more = {}) =>
    add(client, note, [], {
      chart,
      sources: years.map((year) => ({ country: 'LKA', year })),
      ...more,
    });
  const inReport = (client, reporting_year) =>
    readBy(client, { input_country: 'LKA', reporting_year, for_report: true });

  async function setUp() {
    const staff = await portal.addUser({ role: 'Data Manager', country: 'LKA' });
    const foreigner = await portal.addUser({ role: 'Data Manager', country: 'IND' });
    const years = [2021, 2022, 2023, 2024];
    await uploadSales(
      staff,
      'LKA',
      years.map((YEAR) => ({ ...AMOXICILLIN, YEAR, TOTAL_PACKAGES: YEAR })),
    );
    for (const year of [2021, 2022, 2023]) await setStatus(portal, 'LKA', year, 'approved');
    return { staff, foreigner };
  }
  let staff, foreigner;
  beforeAll(async () => ({ staff, foreigner } = await setUp()));
  afterEach(() => portal.database.write((trx) => trx.deleteFrom('graph_notes').execute()));

  test.each([
    ['aware LKA 2023', '/?country=LKA&level=H', '/?level=H&year=2023', '/?country=LKA'],
    ['aware LKA 2023', '/', '/?country=LKA&year=2023', '/?province=North'],
    ['trend LKA', '/?year=2021&scope=J02', '/?year=2023&scope=J02', '/?year=2021&scope=J04'],
    ['atc LKA 2023', '/?group=J01C', '/?group=J01C', '/?group=J01D'],
    ['map 2023', '/regional?country=LKA&measure=did', '/regional', '/regional?measure=share'],
    ['comparison ranking 2023', '/c?roa=O,P&years=2023', '/c?roa=P%2CO', '/c?roa=O'],
    ['comparison lines', '/c?years=2022,2023&year=2022', '/c?years=2023,2022', '/c'],
  ])('a note on %s at %s shows at %s, and not at %s', async (chart, link, same, other) => {
    await on(staff, 'text', chart, [2023], { link });
    expect(await readBy(staff, { chart, link: same })).toEqual(['text']);
    expect(await readBy(staff, { chart, link: other })).toEqual([]);
    expect(await readBy(staff, { chart })).toEqual(['text']);
  });

  test("a report holds the country's own notes on what it shows", async () => {
    await on(staff, 'aware', 'aware LKA 2023', [2023]);
    await on(staff, 'by a program', '', [2023]);
    await on(staff, 'filtered', 'aware LKA 2023', [2023], { link: '/?level=H' });
    await on(staff, 'trend', 'trend LKA', [2021, 2022, 2023]);
    await on(staff, 'draft trend', 'trend LKA', [2021, 2022, 2023, 2024]);
    await on(staff, 'change', 'change LKA 2022 2023', [2022, 2023]);
    await on(staff, 'longer change', 'change LKA 2021 2023', [2021, 2023]);
    await on(staff, 'draft change', 'change LKA 2023 2024', [2023, 2024]);
    await on(staff, 'own comparison', 'comparison ranking 2023 LKA', [2023]);
    await on(foreigner, 'foreign comparison', 'comparison ranking 2023 LKA', [2023]);
    await on(foreigner, 'foreign', 'aware LKA 2023', [2023]);

    expect(await inReport(staff, 2022)).toEqual([]);
    expect(await inReport(staff, 2023)).toEqual(['aware', 'by a program', 'change', 'trend']);
    expect(await inReport(staff, 2024)).toEqual(['draft change', 'draft trend']);
    expect(await inReport(foreigner, 2024)).toEqual([]);
    expect(await readBy(foreigner, { search: 'draft' })).toEqual([]);

    const read = (permissions, year) =>
      readReportNotes(
        portal.database.read,
        { country: 'IND', permissions: new Set(permissions) },
        { country: 'LKA', year, fromYear: year - 1 },
      );
    const mayRead = ['view_graphnoterecord', 'view_countrycomparison'];
    expect(await read(mayRead, 2023)).toEqual({
      aware: [expect.objectContaining({ note: 'aware' })],
      change: [expect.objectContaining({ note: 'change' })],
      general: [expect.objectContaining({ note: 'by a program' })],
      trend: [expect.objectContaining({ note: 'trend' })],
    });
    expect(await read(mayRead, 2024)).toEqual({});
    expect(await read(['view_countrycomparison'], 2023)).toEqual({});
  });

  test("the country may delete an administrator's notes in its report, also one stored without a country", async () => {
    const write = async (note) =>
      (await on(portal.admin, note, 'aware LKA 2023', [2023])).body.data.id;
    const ids = [await write('stored')];
    await portal.database.write((trx) =>
      trx.updateTable('graph_notes').set({ country: null }).execute(),
    );
    ids.push(await write('written'));
    expect(await inReport(staff, 2023)).toEqual(['stored', 'written']);
    expect((await foreigner.post('aggregate-data/graph-note-delete/', { ids })).status).toBe(403);
    await staff.post('aggregate-data/graph-note-delete/', { ids });
    expect(await readBy(staff)).toEqual([]);
  });

  test('saved figures keep their marks and signs, and those saved without get them', async () => {
    const savedAs = async (chart, figures) => {
      const { id } = (await on(staff, 'text', chart, [2023, 2024], { figures })).body.data;
      return (await staff.get(`aggregate-data/graph-note-detail/${id}/`)).body.data.figures;
    };
    const marked = [{ label: 'Volume', did: 1, is_provisional: true, is_change: true }];
    expect(await savedAs('', marked)).toEqual(marked);
    const labels = ['2023', 'Volume', '2024 (January to March)'];
    expect(
      await savedAs(
        'change LKA 2023 2024',
        labels.map((label) => ({ label })),
      ),
    ).toEqual([
      { label: '2023' },
      { label: 'Volume', is_change: true },
      { label: '2024 (January to March)', is_provisional: true },
    ]);
  });

  test('the search finds the author', async () => {
    const { id } = (await on(staff, 'hers', '', [2023])).body.data;
    await on(foreigner, 'his', '', [2023]);
    await portal.database.write((trx) =>
      trx
        .updateTable('users')
        .set({ name: 'Invented Writer' })
        .where('id', 'in', trx.selectFrom('graph_notes').select('user_id').where('id', '=', id))
        .execute(),
    );
    expect(await readBy(staff, { search: 'writer' })).toEqual(['hers']);
  });
});
