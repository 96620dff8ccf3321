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
const upload = async (country, rows, more = {}) =>
  (await uploadSales(portal.admin, country, rows, more)).body;
const substance = (ATC5, DDD, more = {}) => ({ ATC5, ROUTE_ADMIN: 'O', LEVEL: 'T', DDD, ...more });

test('compares with last year, and gives what is left out as a share of packages', async () => {
  await upload('BTN', [{ ...AMOXICILLIN, YEAR: 2021, TOTAL_PACKAGES: 10 }]);
  const { data } = await upload('BTN', [
    { ...AMOXICILLIN, YEAR: 2022, TOTAL_PACKAGES: 20 },
    { ...AMOXICILLIN, TOTAL_PACKAGES: 30 },
    { ...CEFTRIAXONE, ROUTE_ADMIN: 'O', TOTAL_PACKAGES: 10 },
  ]);
  expect(data.totals).toMatchObject([
    { year: 2022, left_out_share: 0, last_year: { source: 'stored', ddd: about(100) } },
    { year: 2023, left_out_share: 0.25, last_year: { source: 'file', ddd: about(200) } },
  ]);
});

test('a replace names the file and the DDD that it removes', async () => {
  const first = await upload('LKA', [
    { ...AMOXICILLIN, COMMUNITY_PACKAGES: 100, HOSPITAL_PACKAGES: 7 },
  ]);
  const { data } = await upload('LKA', [{ ...AMOXICILLIN, HOSPITAL_PACKAGES: 8 }], {
    mode: 'replace',
  });
  expect(data.totals).toMatchObject([{ ddd_removed: about(70), last_year: null }]);
  expect(data.replaced_files).toEqual([{ upload_id: first.data.id, name: 'sales.csv', rows: 1 }]);
});

test('drops the findings of a skipped year', async () => {
  const locked = { ...AMOXICILLIN, YEAR: 2022, TOTAL_PACKAGES: -1.5 };
  await upload('MDV', [locked]);
  await setStatus(portal, 'MDV', 2022, 'approved');
  const { data } = await upload('MDV', [locked, { ...AMOXICILLIN, TOTAL_PACKAGES: 2.5 }]);
  expect(data.finding_counts).toEqual({
    year_locked: 1,
    packages_fractional: 1,
    population_missing: 1,
  });
});

test('says when the decimal mark is the cause', async () => {
  const refusal = await upload('IND', [{ ...AMOXICILLIN, TOTAL_PACKAGES: 2.5 }], {
    decimal_mark: ',',
  });
  expect(refusal).toMatchObject({
    code: 'file_refused_for_mark',
    finding_counts: { number_invalid: 1 },
  });
});

test('restates substance rows, and adds up provinces', async () => {
  await portal.admin.post('auth/admin-country-create/', { iso3: 'THA' });
  for (const name of ['North', 'South'])
    await portal.admin.post('auth/province-create/', { country: 'THA', name });
  await upload('THA', [
    substance('J01CA04', 300, { PROVINCE: 'north', ATC_VERSION: 2018 }),
    substance('J01CA04', 50, { PROVINCE: 'South' }),
  ]);
  // The dose rose from 1 g to 1.5 g in 2019, so 300 become 200.
  expect((await readTotal(portal.admin, 'THA')).ddd).toEqual(about(250));
  const refusals = [
    await upload('THA', [substance('J01CA04', 1, { PROVINCE: 'West' })]),
    await upload('THA', [substance('J01CA04', 350)]),
  ];
  expect(refusals).toMatchObject([
    { finding_counts: { province_unknown: 1 } },
    { finding_counts: { strata_overlap: 1 } },
  ]);
});

test.each([
  ['IDN', 'J05AX12', 'J05AJ03'],
  ['MMR', 'J05AJ03', 'J05AX12'],
])('knows a substance under both its codes (%s: %s, then %s)', async (country, first, second) => {
  const both = await upload(country, [substance(first, 5), substance(second, 5)], {
    dry_run: true,
  });
  expect(both.data.finding_counts).toMatchObject({ duplicate_row: 1 });
  await upload(country, [substance(first, 5)]);
  expect((await upload(country, [substance(second, 5)])).finding_counts).toMatchObject({
    already_stored: 1,
  });
});

test.each([
  ['products', 'xlsx', 35_843_006.11111111],
  ['substances', 'csv', 24_345_294],
])(
  'the %s example uploads as %s, and its template lacks only rows',
  async (layout, format, ddd) => {
    const previewOf = async (content) => {
      const { bytes } = await portal.admin.get('aggregate-data/layout-file/', {
        layout,
        format,
        content,
      });
      const form = {
        country: 'ATA',
        year: 2023,
        dry_run: true,
        aggregated_file: new File([bytes], 'file'),
      };
      return (await portal.admin.postForm('aggregate-data/create/', form)).body;
    };
    expect((await previewOf('example')).data).toMatchObject({
      is_example: true,
      left_out: 0,
      totals: [{ ddd: about(ddd) }],
    });
    expect((await previewOf('template')).finding_counts).toEqual({ no_data: 1 });
  },
);
