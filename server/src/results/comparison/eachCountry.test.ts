import { about, AMOXICILLIN, setStatus, uploadSales } from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';
import { answerBatch, createEachCountry } from './eachCountry';

const portal = setUpTestPortal();
const sell = (country, packages, fields = {}) =>
  uploadSales(portal.admin, country, [{ ...AMOXICILLIN, TOTAL_PACKAGES: packages, ...fields }]);
// Past this process's routes, as another server on the same database would.
const write = (work) => portal.database.write((trx) => work(trx).execute());

async function seenBy(client, country) {
  const get = async (call, query = {}) => (await client.get(`aggregate-data/${call}/`, query)).body;
  const { region } = await get('regional', { reporting_year: 2023 });
  return {
    years: (await get('did-comparision')).comparison_data.filter((one) => one.country === country),
    place: region.countries.find(({ iso3 }) => iso3 === country),
    groups: (await get('atc3-list')).atc3_values.map(({ code }) => code),
  };
}

test("keeps a country's draft from a neighbour who asks the same next", async () => {
  const owner = await portal.addUser({ role: 'Data Manager', country: 'LKA' });
  const neighbour = await portal.addUser({ role: 'Data Manager', country: 'MDV' });
  await sell('LKA', 1, { YEAR: 2022 });
  await setStatus(portal, 'LKA', 2022, 'approved');
  await sell('LKA', 2, { PRODUCT_ID: 'other', ATC5: 'J01AA02' });

  const all = { years: [{ year: 2022 }, { year: 2023 }], groups: ['J01A', 'J01C'] };
  const approved = { years: [{ year: 2022, ddd: about(10) }], place: undefined, groups: ['J01C'] };
  expect(await seenBy(owner, 'LKA')).toMatchObject(all);
  expect(await seenBy(neighbour, 'LKA')).toMatchObject(approved);
  await setStatus(portal, 'LKA', 2023, 'approved');
  expect(await seenBy(neighbour, 'LKA')).toMatchObject({ ...all, place: { iso3: 'LKA' } });
  await setStatus(portal, 'LKA', 2023, 'returned');
  expect(await seenBy(neighbour, 'LKA')).toMatchObject(approved);
});

test('shows each change on the next call', async () => {
  async function expectShown(fields, place = {}) {
    expect(await seenBy(portal.admin, 'BTN')).toMatchObject({
      years: [fields],
      place: { ...fields, ...place },
    });
  }
  const year = (trx) => trx.updateTable('submissions').where('country', '=', 'BTN');
  await sell('BTN', 365);
  await expectShown({ ddd: about(3650), did: null, is_outdated: false, is_older_edition: false });

  const people = { country: 'BTN', year: 2023, population: 1000 };
  await portal.admin.post('glass-data/population-create/', people);
  await expectShown({ did: about(10) });
  await setStatus(portal, 'BTN', 2023, 'approved');
  await expectShown({ status: 'approved' });
  await write((trx) => year(trx).set({ is_outdated: 1 }));
  await expectShown({ is_outdated: true });

  await write((trx) =>
    trx
      .insertInto('editions')
      .values({ index_year: 2030, is_starter: 0, source: 'edit', created_at: '2030-01-01' }),
  );
  await expectShown({ is_older_edition: true });
  await write((trx) => year(trx).set({ edition_id: 2 }));
  await expectShown({ is_older_edition: false, index_year: 2030 });

  const country = (trx) => trx.updateTable('countries').where('iso3', '=', 'BTN');
  await write((trx) => country(trx).set({ latitude: 1 }));
  await expectShown({}, { latitude: 1 });
  await write((trx) => country(trx).set({ name: 'Druk [] Yul' }));
  expect(await seenBy(portal.admin, 'BTN')).toMatchObject({
    years: [{ country_name: 'Druk [] Yul' }],
    place: { name: 'Druk [] Yul' },
  });
});

test("shows a province's new name in a locked year", async () => {
  await portal.addUser({ role: 'Data Manager', country: 'BGD' });
  await write((trx) => trx.insertInto('provinces').values({ country: 'BGD', name: 'North' }));
  await sell('BGD', 1, { PROVINCE: 'North' });
  await setStatus(portal, 'BGD', 2023, 'approved');
  expect((await seenBy(portal.admin, 'BGD')).place.provinces).toMatchObject([{ name: 'North' }]);
  await write((trx) =>
    trx.updateTable('provinces').set({ name: 'Upper' }).where('name', '=', 'North'),
  );
  expect((await seenBy(portal.admin, 'BGD')).place.provinces).toMatchObject([{ name: 'Upper' }]);
});

test('answers each language in its own words', async () => {
  await sell('IND', 1);
  const namesIn = async (language) => {
    const headers = {
      authorization: `Bearer ${portal.admin.token.access}`,
      'accept-language': language,
    };
    const get = async (call) =>
      (await portal.app.inject({ url: `/api/v1/aggregate-data/${call}`, headers })).json();
    const { region } = await get('regional/?reporting_year=2023');
    return [
      (await get('did-comparision/?countries=IND')).comparison_data[0].country_name,
      region.countries.find(({ iso3 }) => iso3 === 'IND').name,
    ];
  };
  expect(await namesIn('en')).toEqual(['India', 'India']);
  expect(await namesIn('fr')).toEqual(['Inde', 'Inde']);
});

test('gives no answer for a year that is reopened before its job runs', async () => {
  await sell('NPL', 1);
  await setStatus(portal, 'NPL', 2023, 'approved');
  const neighbour = { country: 'MDV', permissions: new Set(['view_countrycomparison']) };
  const run = jest.fn(async (batch) => {
    await setStatus(portal, 'NPL', 2023, 'draft');
    return answerBatch(async (_, years) => years)(portal.database, batch);
  });
  const all = { countries: ['NPL'], questionFor: () => '', run, join: (parts) => parts };
  expect(await createEachCountry(1)(portal.database.read, neighbour, all)).toEqual([]);
  expect(run).toHaveBeenCalledTimes(1);
});

test('works a country out once for all who ask, and again only after its own change', async () => {
  for (const country of ['THA', 'MMR']) await sell(country, 1);
  const actor = { country: null, permissions: new Set(['all_countries']) };
  const worked = [];
  const task = answerBatch(async (_, [{ country }]) => (worked.push(country), [country]));
  const eachCountry = createEachCountry(1);
  const ask = () =>
    eachCountry(portal.database.read, actor, {
      countries: ['THA', 'MMR'],
      questionFor: () => '',
      run: (batch) => task(portal.database, batch),
      join: (parts) => parts.flat(),
    });

  expect(await Promise.all([ask(), ask()])).toEqual([
    ['MMR', 'THA'],
    ['MMR', 'THA'],
  ]);
  await setStatus(portal, 'THA', 2023, 'approved');
  expect(await ask()).toEqual(['MMR', 'THA']);
  expect(worked).toEqual(['MMR', 'THA', 'THA']);
});
