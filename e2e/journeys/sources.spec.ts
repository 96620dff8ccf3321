import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { hasSharedData, sharedPath } from '@amc-portal/tooling/sharedData';
import type { Locator, Page } from '@playwright/test';
import { choose, expect, signIn, test } from '../support';
import { Inspector } from '../support/Inspector';

const UPLOAD_PAGE = '/data-entry/module/aggregated-data/form';

/** Invented sales of a pack that holds 10 DDD: 30 capsules of 500 mg, at 1.5 g a day. */
function chooseSales(page: Page, packsByMonth: Record<string, number>): Promise<void> {
  const text = [
    'COUNTRY,PERIOD,YEAR,SECTOR,PRODUCT_ID,LABEL,PACKSIZE,ROUTE_ADMIN,STRENGTH,STRENGTH_UNIT,ATC5,TOTAL_PACKAGES',
    ...Object.entries(packsByMonth).map(
      ([month, packs]) =>
        `ATA,${month},2023,PRI,amox,Amoxicillin 500 mg x 30,30,O,500,MG,J01CA04,${packs}`,
    ),
  ].join('\n');
  const file = { name: 'sales.csv', mimeType: 'text/csv', buffer: Buffer.from(text) };
  return page.getByLabel('File', { exact: true }).setInputFiles(file);
}

function group(page: Page, name: string): Locator {
  return page.getByRole('group', { name, exact: true });
}

function press(within: Page | Locator, name: string | RegExp): Promise<void> {
  return within.getByRole('button', { name, exact: true }).click();
}

async function expectAccessible(page: Page): Promise<void> {
  const inspector = new Inspector(page);
  await inspector.checkAccessibility('main');
  await inspector.onPhone(() => inspector.checkWidth());
  expect(inspector.faults).toEqual([]);
}

test('an importer and its wholesaler, late and in part, give one right figure', async ({
  page,
  portal,
}) => {
  const country = 'ATA';
  const dialog = page.getByRole('dialog');
  await portal.api.post('glass-data/population-create/', { country, year: 2023, population: 1000 });
  await portal.api.post('sources/create/', { country, name: 'Beta', kind: 'wholesaler' });
  await page.goto(`${UPLOAD_PAGE}?country=${country}`);
  await signIn(page);

  async function confirm(did: RegExp): Promise<void> {
    await press(page, 'Confirm upload');
    await expect(group(page, 'DID')).toContainText(did);
  }

  // 900 DDD in 90 days. February has no line, so the page asks about it.
  await chooseSales(page, { '2023-01': 60, '2023-03': 30 });
  await press(page, /^January to March 2023: months without lines had no sales/);
  await page.getByRole('combobox', { name: 'Sent by' }).fill('Alpha');
  await page.getByTitle('Add “Alpha” as a source').click();
  await dialog.getByLabel('Kind').click();
  await page.getByTitle('Importer', { exact: true }).click();
  await press(dialog, 'Save');
  await expect(page.getByRole('row', { name: /^2023 10\.00 January to March/ })).toBeVisible();
  await confirm(/10\.00.*January to March/);

  // The wholesaler sold 720 of those DDD on. They do not count again.
  await page.goBack();
  await chooseSales(page, { '2023-01': 24, '2023-02': 24, '2023-03': 24 });
  await choose(page, 'Sent by', 'Beta');
  await expect(page.getByText(/^Sales in this file are kept, but do not count/)).toBeVisible();
  await confirm(/10\.00/);

  // A late invoice of 90 DDD: 990 as late lines, or 690 if it replaced March.
  await page.goBack();
  await chooseSales(page, { '2023-03': 9 });
  await choose(page, 'Sent by', 'Alpha');
  await expect(group(page, 'Late lines')).toContainText('2023 after: 990 DDD, DID 11.00');
  await expect(group(page, 'A newer version')).toContainText(
    /2023 after: 690 DDD, DID 7\.67.*March 2023: 1 row, 300 DDD/,
  );
  await expectAccessible(page);
  await press(page, 'Add as late lines');
  await confirm(/11\.00/);

  await page.goto(`/data-entry/sources?country=${country}&year=2023`);
  const tiers = group(page, 'Which tier counts');
  await press(page, 'Add a nil report');
  await choose(dialog, 'Source', 'Alpha');
  await choose(dialog, 'First month', 'April 2023');
  await choose(dialog, 'Last month', 'December 2023');
  await press(dialog, 'Save');
  // 990 DDD in 365 days, beside 720 in 90.
  await expect(tiers.getByRole('row', { name: /^Supply.* 2\.71 990 Counts/ })).toBeVisible();
  await expect(tiers.getByRole('row', { name: /^Distribution.* 8\.00 720 Cross/ })).toBeVisible();
  await expectAccessible(page);

  await press(tiers, 'Count this tier: Distribution');
  await press(dialog, 'Count this tier');
  await expect(tiers.getByRole('row', { name: /^Supply.*Cross-check/ })).toBeVisible();
  await page.goto(`/?country=${country}&year=2023`);
  await expect(group(page, 'DID')).toContainText(/8\.00.*January to March/);
});

test("the Danish hospitals' table of DDD reaches the dashboard as published", async ({ page }) => {
  test.skip(!hasSharedData, 'needs ../shared/data, which is absent');
  test.slow();
  const buffer = gunzipSync(await readFile(sharedPath('data/real/danish-hospitals.csv.gz')));
  await page.goto(`${UPLOAD_PAGE}?country=DNK`);
  await signIn(page);
  await page
    .getByLabel('File', { exact: true })
    .setInputFiles({ name: 'danish-hospitals.csv', mimeType: 'text/csv', buffer });

  await expect(page.getByRole('radio', { name: 'ATC codes and their DDD' })).toBeChecked();
  await choose(page, 'Sector: same for every line', 'Public');
  await choose(page, 'Level: same for every line', 'Hospital');
  await expect(page.getByRole('row', { name: /Counted.*J01AA02/ }).first()).toBeVisible();
  await press(page, 'Continue');
  await expect(page.getByRole('radio', { name: 'ATC codes and their DDD' })).toBeHidden();
  await page.getByRole('radio', { name: /^The current index/ }).click();
  await press(page, 'Confirm upload');

  await expect(page).toHaveURL('/?country=DNK&year=2021', { timeout: 60_000 });
  await expect(page.getByRole('main')).toContainText(/January to July.*[-−]2\.3%/);
  for (const [year, ddd, access] of [
    [2021, '2,086,225', '62.0%'],
    [2020, '3,793,841', '61.6%'],
    [2017, '3,996,865', '60.3%'],
    [2015, '3,682,106', '57.2%'],
  ] as const) {
    await page.getByRole('combobox', { name: 'Year' }).click();
    await page.getByTitle(String(year), { exact: true }).last().click();
    await expect(group(page, 'DDD')).toContainText(ddd);
    await expect(group(page, 'Access share')).toContainText(access);
  }
});
