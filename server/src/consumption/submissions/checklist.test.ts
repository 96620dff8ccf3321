import { about, AMOXICILLIN, CEFTRIAXONE, uploadSales } from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';

const portal = setUpTestPortal();
const YEAR = { country: 'NPL', year: 2023 };

const read = async () => (await portal.admin.get('glass-data/submission-detail/', YEAR)).body.data;

test("lists what is open in a year, beside last year's figures, until it is mended", async () => {
  const { admin } = portal;
  await uploadSales(admin, 'NPL', [
    { ...AMOXICILLIN, YEAR: 2022, TOTAL_PACKAGES: 365 },
    { ...AMOXICILLIN, TOTAL_PACKAGES: 70 },
    { ...CEFTRIAXONE, TOTAL_PACKAGES: -5 },
    { ...AMOXICILLIN, PRODUCT_ID: 'herbal', ATC5: 'Z99ZZ99', TOTAL_PACKAGES: 25 },
  ]);
  await admin.post('glass-data/glass-population-add/', { ...YEAR, year: 2022, population: 1000 });
  await admin.post('glass-data/glass-form-create/', { ...YEAR, label: 'Later', is_draft: true });
  const { checklist, last_year } = await read();

  expect(last_year).toMatchObject({ status: 'draft', figures: { ddd: 3650, did: about(10) } });
  expect(checklist).toEqual({
    incomplete_entries: 1,
    has_example_data: false,
    obstacles: ['population_missing'],
    reason_needed_for: [],
    sources: [expect.objectContaining({ source: '', counting: 'counted', ddd: 675 })],
    skipped_lines: 0,
    skipped_share: 0,
    skipped_labels: [],
    provinces_without_population: [],
    denominators: [
      { sector: 'PUB', level: 'T', population: null, market_coverage: 1, province_share: 1 },
    ],
    has_population_jump: false,
    left_out: [{ code: 'no_ddd', rows: 1, share: 0.25 }],
    part_years: [],
    upload_warnings: [{ code: 'packages_negative', count: 1 }],
  });

  await uploadSales(admin, 'NPL', [{ ...AMOXICILLIN, TOTAL_PACKAGES: 70 }], { mode: 'replace' });
  await admin.post('glass-data/glass-population-add/', { ...YEAR, population: 2000 });
  expect((await read()).checklist).toMatchObject({
    denominators: [{ population: 2000 }],
    has_population_jump: true,
    left_out: [],
    // 700 DDD after last year's 3,650.
    upload_warnings: [{ code: 'unusual_size', count: 1 }],
  });
});
