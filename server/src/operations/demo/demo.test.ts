import { join } from 'node:path';
import type { UploadResult } from '@amc-portal/shared-sdk/contract';
import { setUpTestPortal } from '../../testing/testPortal';
import { postTo } from './callApi';
import { COUNTRIES, LAST_YEAR, populationOf, yearsOf } from './countries';
import { addCountry } from './fillDemo';
import { inventSales } from './inventSales';
import { readDemoSettings } from './prepareDemo';

const portal = setUpTestPortal();

test.each(COUNTRIES)("$iso3's figures are plausible, and marked as invented", async (demo) => {
  // Provinces, sources and quarters split the same national sales.
  const [aggregated_file] = inventSales({
    ...demo,
    provinces: undefined,
    sources: undefined,
    lastQuarter: undefined,
  });
  const form = { country: demo.iso3, aggregated_file, dry_run: true };
  const reply = await portal.admin.postForm('aggregate-data/create/', form);
  const { totals, is_example } = reply.body.data as UploadResult;

  expect(is_example).toBe(true);
  expect(totals.map(({ year }) => year)).toEqual(yearsOf(demo));
  for (const { year, ddd, access_share, left_out } of totals) {
    const did = (ddd * 1000) / populationOf(demo, year) / 365;
    expect(did).toBeGreaterThan(10);
    expect(did).toBeLessThan(40);
    expect(access_share).toBeGreaterThan(0.4);
    expect(access_share).toBeLessThan(0.75);
    expect(left_out).toBe(1);
  }
});

test('the main country has two tiers, market shares, a nil report and a late supplier', async () => {
  const demo = { ...COUNTRIES[0], iso3: 'FJI', provinces: undefined, firstYear: LAST_YEAR - 1 };
  await addCountry(postTo(portal.app, portal.admin.token.access), demo);
  const year = await portal.admin.get(`sources/year/?country=FJI&year=${LAST_YEAR}`);
  const { tiers, reports, nil_reports } = year.body.data;
  expect(tiers).toMatchObject([
    { tier: 'supply', counts: 'none' },
    { tier: 'distribution', counts: 'all' },
  ]);
  expect(nil_reports).toMatchObject([{ source: 'Invented Wholesaler South', months: [8] }]);
  const late = reports.filter(({ months }) => months.length < 12);
  expect([...new Set(late.map(({ source, months }) => `${source} ${months.at(-1)}`))]).toEqual([
    'Invented Wholesaler North 9',
  ]);

  const { total } = (await portal.admin.get('aggregate-data/total/?input_country=FJI')).body;
  expect(total.market_coverage).toBeCloseTo(0.6 + 0.3);
  expect(total.estimated_share).toBeGreaterThan(0);
});

test("the demo keeps apart from the real portal's database, mail and password", () => {
  const { dataDir } = portal.settings;
  const settings = readDemoSettings({
    AMC_DATA_DIR: dataDir,
    DATABASE_URL: 'postgres://db.example.org/amc',
    SMTP_URL: 'smtp://mail.example.org',
    AMC_ADMIN_PASSWORD: 'the-real-password',
  });
  expect(settings).toMatchObject({
    databaseUrl: null,
    smtpUrl: null,
    adminPassword: null,
    isDemo: true,
  });
  expect(settings.dataDir).toBe(join(dataDir, 'demo'));
});
