import { join } from 'node:path';
import type { UploadResult } from '@amc-portal/shared-sdk/contract';
import { setUpTestPortal } from '../../testing/testPortal';
import { COUNTRIES, populationOf, yearsOf } from './countries';
import { inventSales } from './inventSales';
import { readDemoSettings } from './prepareDemo';

const portal = setUpTestPortal();

test.each(COUNTRIES)("$iso3's figures are plausible, and marked as invented", async (demo) => {
  // Provinces split the same national sales.
  const aggregated_file = new File([inventSales({ ...demo, provinces: undefined })], 'sales.csv');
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

test("the demo keeps apart from the real portal's database, mail and password", () => {
  const { dataDir } = portal.settings;
  const settings = readDemoSettings({
    AMC_DATA_DIR: dataDir,
    DATABASE_URL: 'postgres://db.example.org/amc',
    SMTP_URL: 'smtp://mail.example.org',
    AMC_ADMIN_PASSWORD: 'the-real-password',
  });
  expect(settings).toMatchObject({ databaseUrl: null, smtpUrl: null, adminPassword: null });
  expect(settings.dataDir).toBe(join(dataDir, 'demo'));
});
