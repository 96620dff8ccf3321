import { setUpTestPortal } from '../../testing/testPortal';

const portal = setUpTestPortal();
const add = async (country, naming) =>
  (await portal.admin.post('auth/province-create/', { country, ...naming })).body;

test('fills in the code or the name, and keeps names apart', async () => {
  expect((await add('NPL', { name: 'Bagmati' })).data.code).toBe('NP-P3');
  expect((await add('NPL', { code: 'np-p2' })).data.name).toBe('Madhesh');
  expect((await add('NPL', { name: 'BĀGMATĪ' })).code).toBe('province_name_taken');
  expect((await add('NPL', { name: 'Paro', code: 'BT-11' })).code).toBe('province_code_invalid');
  const staff = await portal.addUser({ role: 'Data Manager', country: 'IND' });
  expect((await staff.get('auth/province-list/')).body.count).toBe(0);
});

test('deletes all or none, and says what holds a province or its country', async () => {
  const ids = [
    (await add('BTN', { name: 'Haa' })).data.id,
    (await add('BTN', { name: 'Paro' })).data.id,
  ];
  await portal.admin.post('glass-data/population-create/', {
    country: 'BTN',
    year: 2023,
    population: 50000,
    province: 'Paro',
  });
  const [{ id }] = (await portal.admin.get('auth/country-list/', { search: 'BTN' })).body.results;

  expect((await portal.admin.post('auth/province-delete/', { ids })).body.message).toContain(
    'Paro cannot be deleted, because it has 1 population figure.',
  );
  expect((await portal.admin.delete(`auth/country-delete/${id}/`)).body.message).toContain(
    '2 provinces and 1 population figure',
  );
  expect(
    (await portal.admin.post('auth/province-delete/', { ids: [ids[0]] })).body.data.deleted,
  ).toBe(1);
});
