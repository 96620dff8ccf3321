import {
  about,
  AMOXICILLIN,
  CEFTRIAXONE,
  readTotal,
  setStatus,
  uploadSales,
} from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';

const portal = setUpTestPortal();
const addPopulation = (fields) =>
  portal.admin.post('glass-data/population-create/', { year: 2023, ...fields });

test('divides each stratum by its own population, and never gives 0 for a missing one', async () => {
  await uploadSales(portal.admin, 'NPL', [
    { ...AMOXICILLIN, COMMUNITY_PACKAGES: 3_650_000 },
    { ...CEFTRIAXONE, HOSPITAL_PACKAGES: 584_000 },
  ]);
  await addPopulation({ country: 'NPL', population: 8_000_000, sector: 'public', level: 'H' });
  expect(await readTotal(portal.admin, 'NPL')).toMatchObject({
    ddd: about(39_420_000),
    did: null,
    is_population_missing: true,
  });

  await addPopulation({ country: 'NPL', population: 10_000_000 });
  const chart = async (name, more = {}) =>
    (await portal.admin.get(`aggregate-data/${name}/`, { input_country: 'NPL', ...more })).body;

  expect((await chart('total')).total).toMatchObject({
    year: 2023,
    did: about(11),
    status: 'draft',
  });
  expect((await chart('roa')).roa_data).toMatchObject([
    { code: 'O', name: 'Oral', did: about(10), share: about(36.5 / 39.42) },
    { code: 'P', did: about(1) },
  ]);
  expect((await chart('atc', { level: 5, scope: 'j01d' })).atc_data).toMatchObject([
    { code: 'J01DD04', name: 'ceftriaxone', share: 1 },
  ]);
  expect((await addPopulation({ country: 'NPL', population: 5, sector: 'GLO' })).status).toBe(409);
});

test('gives no figure, rather than 0, for a year without data', async () => {
  expect(await readTotal(portal.admin, 'BTN')).toMatchObject({
    ddd: null,
    did: null,
    status: null,
  });
});

test("shows another country's figures only once they are approved", async () => {
  const owner = await portal.addUser({ role: 'Data Manager', country: 'LKA' });
  const neighbour = await portal.addUser({ role: 'Data Manager', country: 'MDV' });
  const homebody = await portal.addUser({ role: ['view_glassproductdata'], country: 'MDV' });
  await uploadSales(owner, 'LKA', [{ ...AMOXICILLIN, TOTAL_PACKAGES: 777 }]);
  const seenBy = async (client) => {
    const calls = [
      'total',
      'trend',
      'atc',
      'roa',
      'aware',
      'data-submitted-year',
      'countries-with-data',
    ];
    const query = { input_country: 'LKA', country: 'LKA' };
    const replies = await Promise.all(
      calls.map((call) => client.get(`aggregate-data/${call}/`, query)),
    );
    return replies.filter(({ body }) => /7770|2023/.test(JSON.stringify(body))).length;
  };

  await setStatus(portal, 'LKA', 2023, 'submitted');
  expect([await seenBy(owner), await seenBy(neighbour)]).toEqual([7, 0]);
  await setStatus(portal, 'LKA', 2023, 'approved');
  expect([await seenBy(neighbour), await seenBy(homebody)]).toEqual([7, 0]);
});
