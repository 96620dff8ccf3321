import { AMOXICILLIN, setStatus, uploadSales } from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';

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
