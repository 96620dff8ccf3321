import { setUpTestPortal } from '../../testing/testPortal';
import { ISO_COUNTRIES } from './isoCountries';

const portal = setUpTestPortal();
const add = (iso3: string) => portal.admin.post('auth/admin-country-create/', { iso3 });

test('adds a country once, with its name, position and flag', async () => {
  const { data } = (await add('npl')).body;

  expect(data).toMatchObject({ iso3: 'NPL', name: 'Nepal', latitude: expect.closeTo(28.4, 0) });
  expect((await portal.app.inject(data.flag)).body).toContain('<svg');
  expect((await add('NPL')).status).toBe(409);
  expect((await add('XXX')).body.errors.iso3).toEqual([expect.stringContaining('XXX')]);
});

test('knows a position for every ISO country', () => {
  expect(ISO_COUNTRIES).toHaveLength(250);
  expect(ISO_COUNTRIES.filter(({ latitude, longitude }) => !latitude || !longitude)).toEqual([]);
});

test('searches in any case, takes % as a character, orders and pages', async () => {
  for (const iso3 of ['CIV', 'BTN', 'BEN']) await add(iso3);
  const list = async (query) => (await portal.admin.get('auth/country-list/', query)).body;

  expect((await list({ search: 'CôTE' })).results).toMatchObject([{ iso3: 'CIV' }]);
  expect((await list({ search: '%' })).count).toBe(0);
  expect(await list({ search: 'b', ordering: '-name', page: 2, page_size: 1 })).toMatchObject({
    count: 2,
    results: [{ iso3: 'BEN' }],
  });
  expect((await list({ ordering: 'constructor' })).code).toBe('ordering_unknown');
});

test('edits a country, refuses a stale edit, and deletes it', async () => {
  const { id } = (await add('PER')).body.data;
  const edit = () => portal.admin.put(`auth/country-update/${id}/`, { latitude: -12, version: 1 });

  expect((await edit()).body.data).toMatchObject({ name: 'Peru', latitude: -12 });
  expect((await edit()).body.code).toBe('stale_edit');
  expect((await portal.admin.delete(`auth/country-delete/${id}/`)).status).toBe(200);
  expect((await portal.admin.get(`auth/country-detail/${id}/`)).status).toBe(404);
});
