import { setUpTestPortal } from '../../testing/testPortal';
import { createCountries, sale } from '../../testing/testSources';

const portal = setUpTestPortal();
const newCountry = createCountries(portal);
const VALUES = 'exports/dhis2-values/';
const org_unit = 'Abc12345678';
const WATCH = { PRODUCT_ID: 'cipro', LABEL: 'Ciprofloxacin', ATC5: 'J01MA02', PACKSIZE: 20 };

const readMetadata = async (query = {}) =>
  (await portal.admin.get('exports/dhis2-metadata/', query)).body;

/** Lays the year's file over what earlier ones left, by `<code> <period>`. */
async function importInto(stored, land) {
  const codes = new Map((await readMetadata()).dataElements.map(({ id, code }) => [id, code]));
  for (const one of (await land.get(VALUES, { org_unit })).dataValues) {
    expect(one.orgUnit).toBe(org_unit);
    const code = codes.get(one.dataElement);
    expect(code).toMatch(one.period.length === 4 ? /^AMC_YEAR_/ : /^AMC_MONTH_/);
    const key = `${code.replace(/^AMC_[A-Z]+_/, '')} ${one.period}`;
    if (one.deleted) Reflect.deleteProperty(stored, key);
    else stored[key] = one;
  }
  return Object.fromEntries(Object.entries(stored).map(([key, { value }]) => [key, value]));
}

it('describes elements that DHIS2 can store, and sums DDD alone', async () => {
  const { dataElements, dataSets } = await readMetadata({ org_unit });
  for (const field of ['id', 'code', 'name', 'shortName']) {
    const all = [...dataElements, ...dataSets].map((one) => one[field]);
    expect(new Set(all).size).toBe(all.length);
    expect(all.filter((text) => text.length > 50)).toEqual([]);
  }
  for (const element of dataElements) {
    expect(element).toMatchObject({
      id: expect.stringMatching(/^[a-zA-Z][a-zA-Z0-9]{10}$/),
      domainType: 'AGGREGATE',
      valueType: 'NUMBER',
      aggregationType: element.code.endsWith('_DDD') ? 'SUM' : 'NONE',
      zeroIsSignificant: true,
    });
  }
  // From `printf AMC_YEAR_ATB_DDD | sha256sum`. Another id would orphan what a ministry has imported.
  expect(dataElements[0]).toMatchObject({ code: 'AMC_YEAR_ATB_DDD', id: 'a193fb47512' });
  expect(dataSets.flatMap((set) => set.dataSetElements.map((one) => one.dataElement.id))).toEqual(
    dataElements.map(({ id }) => id),
  );
  expect(dataSets).toMatchObject([
    { periodType: 'Yearly', organisationUnits: [{ id: org_unit }] },
    { periodType: 'Monthly', organisationUnits: [{ id: org_unit }] },
  ]);
});

it('marks a draft part year, and a later file leaves nothing of it behind', async () => {
  const land = await newCountry();
  const first = await land.upload([sale(620, '2023-01'), sale(280, '2023-03', WATCH)], {
    months: '2023-01/2023-03',
  });
  const stored = {};
  const values = await importInto(stored, land);
  expect(values).toMatchObject({
    'ATB_DDD 2023': '900',
    'ATB_DID 2023': '10',
    'WATCH_DDD 2023': '280',
    'RESERVE_DDD 2023': '0',
    'APPROVED 2023': '0',
    'MONTHS 2023': '3',
    'ATB_DDD 202301': '620',
    'ATB_DID 202301': '20',
    'ACCESS_SHARE 202301': '100',
    'ATB_DDD 202302': '0',
    'ACCESS_DDD 202302': '0',
    'WATCH_DDD 202303': '280',
  });
  expect(Number(values['ACCESS_SHARE 2023'])).toBeCloseTo(68.8889, 4);
  for (const unknown of ['ATB_DDD 202304', 'ACCESS_SHARE 202302', 'ATF_DDD 2023'])
    expect(values[unknown]).toBeUndefined();
  expect(stored['ATB_DID 2023'].comment).toMatch(/^Draft.* Part year: months 1, 2, 3\./);

  expect((await land.undo(first.data.id)).status).toBe(200);
  await land.upload([sale(3650)]);
  await land.step('submit');
  await land.step('approve');
  const later = await importInto(stored, land);
  expect(later).toMatchObject({
    'ATB_DID 2023': '10',
    'WATCH_DDD 2023': '0',
    'APPROVED 2023': '1',
  });
  expect(Object.keys(later).filter((key) => !key.endsWith(' 2023'))).toEqual([]);
  expect(stored['ATB_DID 2023'].comment).not.toMatch(/Draft|Part year/);

  const log = await land.get('system/all-history/', { search: 'dhis2' });
  expect(log.results.map(({ after }) => after)).toMatchObject([
    { status: 'approved', ddd: 3650, did: 10, edition_id: expect.any(Number) },
    { status: 'draft', ddd: 900, did: 10 },
  ]);
  expect(log.results[1].subject).toContain('-draft.json');
});

it('spreads no quarter over its months, and gives no DID without a population', async () => {
  const land = await newCountry(null);
  await land.upload([sale(310, '2023-01')], { source: 'Alpha' });
  await land.upload([sale(900, '2023-Q1')], { source: 'Beta' });
  const stored = {};
  const values = await importInto(stored, land);
  expect(values).toMatchObject({
    'ATB_DDD 2023': '1210',
    'ATB_DDD 202301': '310',
    'COMPLETE 202301': '0',
  });
  expect(stored['ATB_DDD 202301'].comment).toContain('Incomplete');
  expect(Object.keys(values).filter((key) => /_DID|20230[23]/.test(key))).toEqual([]);
});

it("refuses a wrong id, a year without data and another country's draft", async () => {
  const [land, other] = [await newCountry(), await newCountry()];
  await land.upload([sale(3650)]);
  const ask = (client, more) =>
    client.get(VALUES, { country: land.country, year: 2023, org_unit, ...more });
  expect((await ask(portal.admin, { org_unit: '1bc12345678' })).body.code).toBe('dhis2_org_unit');
  expect((await ask(portal.admin, { year: 2022 })).status).toBe(404);
  const outsider = await portal.addUser({ role: 'Country Focal Point', country: other.country });
  expect((await ask(outsider)).status).toBe(404);
});
