import { waitForMail } from '@amc-portal/tooling/outbox';
import type { Page } from '@playwright/test';
import { choose, expect, signIn, test } from '../support';

const PASSWORD = 'lantern quince harbour';
const MANAGER = { email: 'manager@example.org', name: 'Manager', role: 'Data Manager' };
const REVIEWER = { email: 'focal@example.org', name: 'Reviewer', role: 'Country Focal Point' };
const REASON = 'The depot closed in April';
const YEAR = '?country=NPL&year=2023';

/** 365 packages of 10 DDD, all Access. */
async function uploadSales(page: Page, atc5: string): Promise<void> {
  const lines = [
    'COUNTRY,YEAR,SECTOR,PRODUCT_ID,LABEL,PACKSIZE,ROUTE_ADMIN,STRENGTH,STRENGTH_UNIT,ATC5,TOTAL_PACKAGES',
    `NPL,2023,PUB,amox,Amoxicillin,30,O,500,MG,${atc5},365`,
  ];
  const file = { name: `${atc5}.csv`, mimeType: 'text/csv', buffer: Buffer.from(lines.join('\n')) };
  await page.getByLabel('File', { exact: true }).setInputFiles(file);
}

/** A second source's first quarter: 180 packages of 5 DDD in 90 days, all Watch. */
async function addEntry(page: Page): Promise<void> {
  await page.goto(`/data-entry/module/glass-data/form${YEAR}`);
  await choose(page, 'Source', 'Depot');
  await choose(page, 'Period', 'January to March 2023');
  await page.getByRole('combobox', { name: 'Label' }).fill('Ciprofloxacin');
  await page.getByLabel('ATC code').fill('J01MA02');
  await choose(page, 'Route', 'O Oral');
  await page.getByLabel('Strength', { exact: true }).fill('500');
  await choose(page, 'Unit', 'MG');
  await page.getByLabel('Pack size').fill('10');
  await choose(page, 'Sector', 'Public');
  await page.getByLabel('Total packages').fill('180');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(
    page.getByRole('row', { name: /Ciprofloxacin Depot January to March 2023.*900/ }),
  ).toBeVisible();
}

async function takeStep(page: Page, name: string, state: string, reason?: string): Promise<void> {
  await page.getByRole('button', { name, exact: true }).click();
  const dialog = page.getByRole('dialog');
  if (reason) await dialog.getByLabel('Reason').fill(reason);
  await dialog.getByRole('button', { name, exact: true }).click();
  await expect(dialog).toBeHidden();
  await expect(page.getByRole('region', { name: 'State' })).toContainText(state);
}

test('a year goes from a faulty file to approval, and then moves only by recalculation', async ({
  page,
  browser,
  portal,
}) => {
  await portal.api.post('auth/admin-country-create/', { iso3: 'NPL' });
  for (const user of [MANAGER, REVIEWER]) {
    await portal.api.post('auth/user-create/', { ...user, country: 'NPL', password: PASSWORD });
  }

  await page.goto('/data-entry/module/aggregated-data/form');
  await signIn(page, MANAGER.email, PASSWORD);
  await uploadSales(page, 'J1CA04');
  await expect(page.getByRole('row', { name: /\b2 ATC5 .*J1CA04/ })).toBeVisible();
  await uploadSales(page, 'J01CA04');
  await page.getByRole('button', { name: 'Confirm upload' }).click();
  await expect(page).toHaveURL(`/${YEAR}`);
  await portal.api.post('sources/create/', { country: 'NPL', name: 'Depot' });
  await addEntry(page);

  await page.goto('/data-entry/module/glass-data/submission');
  await page.getByRole('link', { name: '2023' }).click();
  await expect(page.getByRole('button', { name: 'Submit' })).toBeDisabled();
  await page.getByLabel('Population in 2023').fill('1000');
  await page.getByRole('button', { name: 'Save population' }).click();
  await expect(page.getByRole('row', { name: 'DID 20.00 Some sources lack months' })).toBeVisible();
  await expect(page.getByRole('row', { name: 'Access share 50.0%' })).toBeVisible();
  await takeStep(page, 'Submit', 'Submitted', REASON);
  await expect(page.getByRole('button', { name: 'Approve' })).toHaveCount(0);

  const review = await (await browser.newContext({ baseURL: portal.url })).newPage();
  await review.goto((await waitForMail(portal.dataDir, REVIEWER.email)).link);
  await signIn(review, REVIEWER.email, PASSWORD);
  await expect(review.getByRole('region', { name: 'State' })).toContainText(REASON);
  await expect(review.getByRole('row', { name: /^Depot .*January to March 900/ })).toBeVisible();
  await takeStep(review, 'Return', 'Returned', 'Are the hospitals in?');

  await page.goto((await waitForMail(portal.dataDir, MANAGER.email)).link);
  await expect(page.getByRole('region', { name: 'State' })).toContainText('Are the hospitals in?');
  // This tab is opened while the entry may still change.
  const edit = await page.context().newPage();
  await edit.goto('/data-entry/module/glass-data/form?id=1');
  await edit.getByLabel('Total packages').fill('1');
  await takeStep(page, 'Submit', 'Submitted', REASON);
  await review.reload();
  await takeStep(review, 'Approve', 'Approved');

  await edit.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(edit.getByText(/2023 is submitted or approved/).first()).toBeVisible();

  // With 60 capsules a pack, amoxicillin's 10 DID become 20.
  await page.goto('/data-entry/antibiotic-registry');
  await page.getByRole('button', { name: 'Edit: Amoxicillin' }).click();
  await page.getByLabel('Pack size').fill('60');
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByRole('radio', { name: /^A correction/ }).check();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(/stay as they are.*2023/);
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('row', { name: /Amoxicillin.*20\.00/ })).toBeVisible();

  await review.reload();
  await expect(review.getByRole('region', { name: 'History' })).toContainText(
    'Approved by Reviewer',
  );
  await expect(review.getByRole('row', { name: 'DID 20.00' })).toBeVisible();
  await review.getByRole('button', { name: 'Recalculate' }).click();
  await expect(review.getByRole('dialog')).toContainText('20.00 → 30.00');
  await review.getByRole('dialog').getByRole('button', { name: 'Recalculate' }).click();
  await expect(review.getByRole('row', { name: 'DID 30.00' })).toBeVisible();
  await review.context().close();
});
