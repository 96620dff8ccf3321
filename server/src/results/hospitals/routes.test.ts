import { addHospitals } from '../../operations/demo/hospitals';
import { postTo } from '../../operations/demo/callApi';
import { setUpTestPortal, TEST_PASSWORD } from '../../testing/testPortal';
import { createCountries, sale } from '../../testing/testSources';

const portal = setUpTestPortal();
const newCountry = createCountries(portal);
const HEADER = 'SOURCE,PERIOD,PATIENT_DAYS,ADMISSIONS';

async function withHospitals(...names) {
  const land = await newCountry();
  const { country } = land;
  const ids = {};
  for (const name of names) ids[name] = await land.addSource(name, 'hospital');
  return {
    ...land,
    ids,
    async deliver(source, ...rows) {
      expect(await land.upload(rows, { source, months: 'as_listed' })).toHaveProperty('data');
    },
    send: (lines, more = {}, client = portal.admin) =>
      client.postForm('sources/activity-upload/', {
        country,
        activity_file: new File([[HEADER, ...lines].join('\n')], 'activity.csv'),
        ...more,
      }),
    rates: (more = {}) =>
      land.get('aggregate-data/hospitals/', { input_country: country, ...more }),
    async userOf(name) {
      const user = await portal.addUser({ role: 'Country Focal Point', country });
      const { id } = (await user.get('auth/userprofile-detail/')).body.results[0].user;
      const edit = (body, by = portal.admin) =>
        by.send('PUT', `auth/user-update/${id}/`, { payload: body });
      expect((await edit({ hospital: ids[name] })).body.data.hospital.name).toBe(name);
      return { user, edit };
    },
  };
}

it('divides sums over the months that have both a delivery and activity', async () => {
  const land = await withHospitals('Alpha', 'Beta', 'Gamma');
  await land.deliver('Alpha', sale(600, '2023-01'), sale(300, '2023-02'), sale(5000, '2023-04'));
  await land.post('sources/nil-report/', { source: 'Alpha', months: '2023-03' });
  await land.deliver('Beta', sale(900, '2023-Q1'), sale(700, '2023-Q2'));
  await land.deliver('Gamma', sale(50, '2023-01'));
  const sent = await land.send([
    'ALPHA Ltd,January 2023,1 000,200',
    'Alpha,2023-02,500,',
    'Alpha,2023-03,500,100',
    'Alpha,2023-05,9000,900',
    ...['01', '02', '03', '04'].map((month) => `Beta,2023-${month},2000,100`),
  ]);
  expect(sent.body.data).toMatchObject({ added: 8 });

  const { results, total } = await land.rates();
  expect(results).toMatchObject([
    // 900 DDD over 2,000 days, and 600 over 300 admissions.
    { ddd: 5900, per_100_patient_days: 45, per_100_admissions: 200, admission_months: [1, 3] },
    // The second quarter has activity for April alone.
    { ddd: 1600, per_100_patient_days: 15, per_100_admissions: 300, patient_day_months: [1, 2, 3] },
    { ddd: 50, per_100_patient_days: null, per_100_admissions: null, access_share: 1 },
  ]);
  // 1,800 over 8,000 days. The mean of the two rates would be 30.
  expect(total).toMatchObject({ ddd: 7550, per_100_patient_days: 22.5, per_100_admissions: 250 });

  const series = async (source) =>
    (await land.rates({ source })).by_period
      .slice(0, 5)
      .map((one) => `${one.period} ${one.ddd} ${one.per_100_patient_days}`);
  expect(await series('Alpha')).toEqual([
    '2023-01 600 60',
    '2023-02 300 60',
    '2023-03 0 0',
    '2023-04 5000 null',
    '2023-05 null null',
  ]);
  expect((await series('Beta')).slice(0, 3)).toEqual([
    '2023-Q1 900 15',
    '2023-Q2 700 null',
    '2023-07 null null',
  ]);
});

it('stores activity whole or not at all, and never cuts a stored period', async () => {
  const land = await withHospitals('Alpha', 'Twin');
  const stored = async () => (await land.get('sources/activity/')).results[0].periods;
  const places = ({ body }) => body.findings.map(({ row, column }) => `${column} ${row}`);
  const bad = ['Alpha,2023-01,10,1', 'Alfa,2023-02,10,1', 'Alpha,soon,-1,1', 'Alpha,2023-Q1,30,3'];
  expect(places(await land.send(bad))).toEqual([
    'SOURCE 3',
    'PERIOD 4',
    'PATIENT_DAYS 4',
    'PERIOD 5',
  ]);
  expect((await land.send(['Alpha,2023-Q1,30,3'], { dry_run: true })).body.data.added).toBe(1);
  expect(await stored()).toEqual([]);

  await land.send(['Alpha,2023-Q1,30,3', 'Twin,2023-01,7,1', 'Twin,2023-04,8,2']);
  expect(places(await land.send(['Alpha,2023-02,10,1']))).toEqual(['PERIOD 2']);
  await land.send(['Alpha,2023-Q1,40,']);
  const quarter = { first_month: 1, last_month: 3, patient_days: 40, admissions: 3 };
  expect(await stored()).toEqual([quarter]);

  const merge = () => land.post('sources/merge/', { source: 'Twin', into: 'Alpha' });
  expect((await merge()).body.code).toBe('hospital_activity_differs');
  const clear = (patient_days) => {
    const period = { first_month: 1, last_month: 1, patient_days: null, admissions: null };
    const periods = [{ ...period, before: { patient_days, admissions: 1 } }];
    return land.post('sources/activity-save/', { source: 'Twin', periods });
  };
  expect((await clear(6)).body.code).toBe('stale_edit');
  await clear(7);
  await merge();
  expect(await stored()).toMatchObject([quarter, { first_month: 4, patient_days: 8 }]);
});

it("shows a hospital's user the others' spread from five on, and nothing else of them", async () => {
  const others = ['Other1', 'Other2', 'Other3', 'Other4', 'Other5'];
  const land = await withHospitals('Own', ...others);
  const ddd = { Own: 990, Other1: 100, Other2: 200, Other3: 400, Other4: 500, Other5: 900 };
  await land.upload(Object.entries(ddd).map(([SOURCE, sold]) => sale(sold, '2023-01', { SOURCE })));
  await land.send(others.slice(0, 4).map((name) => `${name},2023-01,1000,`));
  const { user } = await land.userOf('Own');
  const seen = async (query) => (await user.get('aggregate-data/hospitals/', query)).body;

  expect((await land.send(['Other5,2023-01,1000,'], {}, user)).status).toBe(422);
  expect((await land.send([',2023-01,1000,'], {}, user)).status).toBe(200);
  expect(Object.values((await seen()).others)).toEqual([null, null, null]);
  await land.send(['Other5,2023-01,1000,']);
  const figures = await seen();
  expect(figures).toMatchObject({
    results: [{ source: 'Own', per_100_patient_days: 99 }],
    total: null,
    substances: [{ ddd: 990 }],
    others: { per_100_patient_days: { median: 40, min: 10, max: 90 }, per_100_admissions: null },
  });
  expect(JSON.stringify(figures)).not.toMatch(/Other\d/);
  expect((await seen({ atc: 'J01CA04' })).others).toBeNull();
  for (const source of ['Other1', 'Nobody'])
    expect((await seen({ source })).code).toBe('not_permitted');
});

it('keeps a user within their hospital through every change', async () => {
  const land = await withHospitals('Own', 'Busy', 'Empty');
  await land.deliver('Busy', sale(10, '2023-01'));
  const { user, edit } = await land.userOf('Own');
  const { Own } = land.ids;
  const merge = (source, into) => land.post('sources/merge/', { source, into });
  const refusals = [
    await edit({ hospital: null }, user),
    await edit({ hospital: await land.addSource('Shop', 'pharmacy') }),
    await edit({ country: (await newCountry()).country }),
    await land.post('sources/delete/', { ids: [Own] }),
    await portal.admin.send('PUT', `sources/update/${Own}/`, { payload: { kind: 'pharmacy' } }),
    await merge('Own', 'Shop'),
    await merge('Own', 'Busy'),
    await merge('Busy', 'Own'),
  ];
  expect(refusals.map(({ body }) => body.code)).toEqual([
    'not_permitted',
    ...Array(2).fill('user_hospital_unknown'),
    ...Array(3).fill('hospital_has_users'),
    ...Array(2).fill('hospital_merge_reveals'),
  ]);
  await merge('Own', 'Empty');
  expect((await edit({ name: 'Renamed' })).body.data.hospital.name).toBe('Empty');
  await edit({ hospital: null });
  expect((await user.get('sources/list/')).status).toBe(200);
});

it("gives each of the demo's hospitals a plausible rate", async () => {
  await portal.admin.post('auth/admin-country-create/', { iso3: 'NPL' });
  await addHospitals(postTo(portal.app, portal.admin.token.access), TEST_PASSWORD);
  const { body } = await portal.admin.get('aggregate-data/hospitals/', { input_country: 'NPL' });
  const rates = body.results.map((one) => one.per_100_patient_days);
  expect(rates.filter((rate) => rate > 30 && rate < 120)).toHaveLength(6);
});
