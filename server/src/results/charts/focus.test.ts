import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { calls } from '@amc-portal/shared-sdk/contract';
import { describeWithShared, sharedPath } from '@amc-portal/tooling/sharedData';
import { about, setStatus } from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';
import { createCountries, sale } from '../../testing/testSources';

const portal = setUpTestPortal();
const newCountry = createCountries(portal);
const ask = (client, call, input_country, more = {}) =>
  client.get(`aggregate-data/${call}/`, { input_country, reporting_year: 2023, ...more });
const read = async (call, country, more = {}) =>
  (await ask(portal.admin, call, country, more)).body;
const monthsOf = async (country, more = {}) =>
  (await read('monthly', country, more)).results.map((one) => [one.ddd, one.did, one.lacks_source]);
const GAP = [null, null, false];

async function send(place, source, rows, more = {}) {
  expect(await place.upload(rows, { source, months: 'as_listed', ...more })).toHaveProperty(
    'data.id',
  );
}

test('a month goes over its own days and reporters, and a quarter is never spread', async () => {
  const place = await newCountry();
  for (const [source, market_share] of [
    ['Alpha', 0.5],
    ['Beta', 0.3],
  ] as const) {
    await place.addSource(source, 'wholesaler');
    await place.post('sources/market-share/', { source, market_share });
  }
  await place.addSource('Gamma', 'importer');
  await send(place, 'Beta', [sale(900, '2023-Q2')]);
  expect(await monthsOf(place.country)).toEqual([]);

  await send(place, 'Alpha', [sale(1550, '2023-01'), sale(1400, '2023-02'), sale(750, '2023-04')]);
  await send(place, 'Beta', [sale(930, '2023-01')]);
  await send(place, 'Gamma', [sale(6200, '2023-01'), sale(3100, '2023-07')]);
  await place.post('sources/nil-report/', { source: 'Alpha', months: '2023-03/2023-03' });
  await send(place, 'Alpha', [sale(310, '2022-01', { YEAR: 2022 })]);

  expect(await monthsOf(place.country)).toEqual([
    [about(2480), about(100), false], // 31 days, 800 people
    [about(1400), about(100), true], // 28 days, 500 people
    [0, 0, true],
    [about(750), about(50), true], // Beta has April only within its quarter
    ...Array(2).fill([null, null, true]),
    ...Array(6).fill(GAP), // July does not fall back on the importer
  ]);
  const [january, february] = (await read('monthly', place.country)).results;
  expect(january).toMatchObject({
    period: '2023-01',
    access_share: 1,
    last_year: { ddd: about(310), did: null },
  });
  expect(february.missing_sources).toEqual(['Beta']);

  // Alpha: 3,700 DDD in 120 days. Beta: 1,830 in 122. Both over 800 people.
  expect(await place.total({ source: 'ALPHA Ltd' })).toMatchObject({
    ddd: about(3700),
    did: about(3700 / 96),
    is_source_counted: true,
  });
  expect((await place.total()).did).toEqual(about(3700 / 96 + 1830 / 97.6));
  expect((await monthsOf(place.country, { source: 'Beta' }))[0]).toEqual([
    about(930),
    about(37.5),
    false,
  ]);
  // The wholesalers' shares do not narrow the importer: 9,300 DDD in 62 days over 1,000 people.
  const gamma = { source: 'Gamma' };
  expect(await place.total(gamma)).toMatchObject({ did: about(150), is_source_counted: false });
  expect(await read('trace', place.country, gamma)).toMatchObject({
    count: 2,
    total: { did: about(150) },
    is_source_counted: false,
  });
});

test('every chart narrows to a province over its own people, or refuses the name', async () => {
  const place = await newCountry();
  const { country } = place;
  const people = (population, province, year = 2023) =>
    place.post('glass-data/population-create/', { population, province, year });
  const { iso2 } =
    (await place.get('auth/iso-country-list/')).results.find(({ iso3 }) => iso3 === country) ?? {};
  const code = `${iso2}-HI`;
  await place.post('auth/province-create/', { name: 'Hills', code });
  await place.post('auth/province-create/', { name: 'Coast' });
  const [hills, coast] = [{ PROVINCE: 'Hills' }, { PROVINCE: 'Coast' }];
  await send(place, 'Alpha', [
    sale(620, '2023-01', hills),
    sale(560, '2023-02', hills),
    sale(310, '2023-01', coast),
  ]);
  await send(place, 'Alpha', [
    sale(310, '2022-01', { ...hills, YEAR: 2022 }),
    sale(9000, '2022-01', { ...coast, YEAR: 2022 }),
  ]);
  const province = { province: code };
  expect(await place.total(province)).toMatchObject({ ddd: about(1180), did: null });

  await people(400, 'Hills');
  await people(400, 'Hills', 2022);
  await people(600, 'Coast');
  // A month that came for the whole country adds no days to a province.
  await send(place, 'Alpha', [sale(310, '2023-03')]);
  const own = { ddd: about(1180), did: about(50) };
  const narrowed = {
    total: { total: own },
    trend: { trend_data: [{ did: about(25) }, own] },
    atc: { atc_data: [own] },
    roa: { roa_data: [own] },
    aware: { data: [own, {}, {}, {}] },
    indicators: { indicators: { levels: [own] } },
    trace: { total: own },
    provinces: { results: [own] },
    monthly: {
      results: [{ did: about(50) }, { did: about(50) }, ...Array(10).fill({ did: null })],
    },
    'access-gap': { access_gap: { total_ddd: about(1180) } },
    'like-for-like': { like_for_like: { months: [1], change: about(1) } },
    change: { to: own, change: { parts: { volume: about(25), coverage: about(0) } } },
  };
  const years = { from_year: 2022, to_year: 2023 };
  for (const [call, expected] of Object.entries(narrowed)) {
    expect([
      call,
      await read(call, country, { ...years, ...province, source: 'Alpha' }),
    ]).toMatchObject([call, expected]);
    for (const unknown of [{ province: 'Moon' }, { source: 'Nobody' }])
      expect((await ask(portal.admin, call, country, { ...years, ...unknown })).status).toBe(422);
  }
  expect((await read('provinces', country)).results).toMatchObject([
    { name: 'Hills', ...own },
    { name: 'Coast', did: about(310 / 18.6) },
  ]);
  // February is over the 400 people of the one province that reported it.
  expect((await monthsOf(country)).slice(0, 3)).toEqual([
    [about(930), about(30), false],
    [about(560), about(50), true],
    [about(310), about(10), false],
  ]);
  for (const call of ['did-comparision', 'regional'])
    expect((await ask(portal.admin, call, country, province)).status).toBe(422);
  expect(
    (await portal.admin.get('glass-data/aggregated-data-export/', { source: 'Alpha' })).status,
  ).toBe(422);
});

test("no result tells another country's user of a source, even once the year is approved", async () => {
  const place = await newCountry();
  const { country } = place;
  await place.post('glass-data/population-create/', { population: 1000, year: 2022 });
  await send(place, 'Secret One', [sale(100, '2022-01', { YEAR: 2022 })]);
  await send(place, 'Secret One', [sale(1230, '2023-01'), sale(200, '2023-02')]);
  await send(place, 'Secret Two', [sale(77_770, '2023-01')]);
  for (const year of [2022, 2023]) await setStatus(portal, country, year, 'approved');
  const staff = await portal.addUser({ role: 'Data Manager', country });
  const outsider = await portal.addUser({ role: 'Country Focal Point', country: 'BTN' });
  const note = {
    note: 'Secret Two sold most',
    link: `/?country=${country}&source=Secret+Two`,
    sources: [{ country, year: 2023 }],
    figures: [{ label: 'Access', ddd: 77_770 }],
  };
  const { id } = (await staff.post('aggregate-data/graph-note-add/', note)).body.data;
  expect((await outsider.post('aggregate-data/graph-note-add/', note)).status).toBe(403);
  expect((await ask(staff, 'graph-note-list', country)).body.count).toBe(1);
  expect((await ask(staff, 'graph-note-list', country, { for_report: true })).body.count).toBe(0);
  expect((await ask(staff, 'chart-filters', country)).body.sources).toEqual([
    'Secret One',
    'Secret Two',
  ]);
  expect((await ask(outsider, 'monthly', country)).body.results[1]).toMatchObject({
    lacks_source: true,
    missing_sources: null,
  });

  const query = {
    country,
    input_country: country,
    countries: country,
    reporting_year: 2023,
    from_year: 2022,
    to_year: 2023,
  };
  const paths = Object.keys(calls)
    .filter((name) => /^GET (aggregate-data\/|glass-data\/aggregated-data-)/.test(name))
    .map((name) => name.slice('GET '.length).replace('{id}', id));
  const answered: string[] = [];
  for (const path of paths) {
    const { status, body } = await outsider.get(path, query);
    const text = Buffer.isBuffer(body) ? body.toString() : JSON.stringify(body);
    expect(`${path} ${text}`).not.toMatch(/Secret|\b(77770|1430)\b/);
    if (status === 200) answered.push(path);
    if (!calls[`GET ${path}`]?.query?.shape?.source) continue;
    const [known, unknown] = await Promise.all(
      ['Secret Two', 'Nobody'].map((source) => outsider.get(path, { ...query, source })),
    );
    expect([path, known.status]).toEqual([
      path,
      /total|monthly|change/.test(path) ? 403 : expect.any(Number),
    ]);
    expect(known.status).toBeGreaterThanOrEqual(403);
    expect(known.body).toEqual(unknown.body);
  }
  expect(answered.join()).toMatch(/aggregated-data-export/);
  expect(answered).toEqual(
    expect.arrayContaining(
      ['change', 'monthly', 'did-comparision', 'regional', 'graph-note-list'].map(
        (call) => `aggregate-data/${call}/`,
      ),
    ),
  );
});

describeWithShared('the Danish table', () => {
  test('shows its regions and hospitals month by month', async () => {
    const country = 'DNK';
    const file = gunzipSync(readFileSync(sharedPath('data/real/danish-hospitals.csv.gz')));
    const [header, ...all] = file.toString().split('\n');
    const lines = all.filter((line) => line.includes(',2021-'));
    const sales = lines.map((line) => {
      const [, region, hospital, month, atc, ddd] =
        /^"(.*?)","(.*?)",.*?,(\d{4}-\d\d)-01,"(.*?)",([^,]*)/.exec(line) ?? [];
      return { region, hospital, month, atc, ddd: Number(ddd) };
    });
    const regions = [...new Set(sales.map(({ region }) => region))];
    const post = (path, body) => portal.admin.post(path, { country, year: 2021, ...body });
    // Invented populations.
    await post('glass-data/population-create/', { population: regions.length * 1e6 });
    for (const name of regions) {
      await post('auth/province-create/', { name });
      await post('glass-data/population-create/', { province: name, population: 1e6 });
    }
    const { body } = await portal.admin.postForm('aggregate-data/create/', {
      country,
      aggregated_file: new File([[header, ...lines].join('\n')], 'hospitals.csv'),
      mapping: JSON.stringify({
        columns: {
          PROVINCE: 'region',
          SOURCE: 'hospital',
          PERIOD: 'month',
          ATC5: 'atc',
          DDD: 'ddd',
        },
        constants: { SECTOR: 'PUB', LEVEL: 'H' },
      }),
      months: '2021-01/2021-07',
      atc_version: 'current',
    });
    expect(body).toHaveProperty('data.id');

    const expectMonths = async (filter, isOwn, thousands) => {
      const expected = [31, 28, 31, 30, 31, 30, 31].map((days, index) => {
        const ddd = sales
          .filter(
            (one) => isOwn(one) && one.month === `2021-0${index + 1}` && one.atc?.startsWith('J01'),
          )
          .reduce((sum, one) => sum + one.ddd, 0);
        return [expect.closeTo(ddd, 4), expect.closeTo(ddd / days / thousands, 8), false];
      });
      const query = { reporting_year: 2021, scope: 'J01', ...filter };
      expect(await monthsOf(country, query)).toEqual([...expected, ...Array(5).fill(GAP)]);
    };
    for (const province of regions)
      await expectMonths({ province }, (one) => one.region === province, 1000);
    for (const source of [sales[0]?.hospital, sales.at(-1)?.hospital])
      await expectMonths({ source }, (one) => one.hospital === source, regions.length * 1000);
  });
});
