import { hasSharedData, sharedPath } from '@amc-portal/tooling/sharedData';
import type { Locator, Page } from '@playwright/test';
import { choose, expect, signIn, test, writeSubmittableExample } from '../support';

const TABLES = '/data-entry/reference-table';

function press(within: Page | Locator, name: string): Promise<void> {
  return within.getByRole('button', { name, exact: true }).first().click();
}

async function downloadFile(page: Page, item: string): Promise<string> {
  const download = page.waitForEvent('download');
  await press(page, 'Download');
  await page.getByRole('menuitem', { name: item }).click();
  const file = test.info().outputPath((await download).suggestedFilename());
  await (await download).saveAs(file);
  return file;
}

test('the DDD table goes through every action, and shows each effect first', async ({
  page,
  portal,
}) => {
  const year = { country: 'ATA', year: 2023 };
  const sales = writeSubmittableExample(test.info().outputPath('sales.csv'));
  await portal.api.upload('aggregate-data/create/', 'aggregated_file', sales, year);
  await portal.api.post('glass-data/population-create/', { ...year, population: 5_000_000 });
  await portal.api.post('glass-data/submission-transition/', { ...year, action: 'submit' });
  const dialog = page.getByRole('dialog').last();
  await page.goto(`${TABLES}/atc-ddd`);
  await signIn(page);
  await expect(page.getByText('In force: edition 1, on the ATC/DDD index of 2026.')).toBeVisible();
  expect(await downloadFile(page, 'Empty template, as CSV')).toContain('ddd-template.csv');
  const exported = await downloadFile(page, 'These records, as Excel');

  await page.getByRole('searchbox').fill('J01CA04');
  await expect(page.getByText('1–2 of 2')).toBeVisible();
  await press(page, 'Add record');
  await dialog.getByLabel('ATC code').fill('J01CA04');
  await choose(dialog, 'Route', 'R Rectal');
  await dialog.getByLabel('DDD', { exact: true }).fill('0');
  await choose(dialog, 'DDD unit', 'G');
  await press(dialog, 'Save');
  await expect(dialog.getByText(/greater than 0/)).toBeVisible();
  await dialog.getByLabel('DDD', { exact: true }).fill('9');
  await press(dialog, 'Save');
  await expect(page.getByText('1–3 of 3')).toBeVisible();
  await page.getByRole('columnheader', { name: 'DDD', exact: true }).click();
  await expect(page).toHaveURL(/ordering=ddd/);
  await press(page, 'Details: J01CA04 R');
  await expect(dialog).toContainText('amoxicillin');
  await press(dialog, 'Close');

  await press(page, 'Edit: J01CA04 O');
  await dialog.getByLabel('DDD', { exact: true }).fill('1');
  await press(dialog, 'Save');
  await expect(dialog.getByRole('alert')).toContainText(/stay as they are.*Antarctica 2023/);
  await expect(dialog).not.toContainText('19.64');
  await press(dialog, 'Apply');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await page.getByLabel('Select J01CA04 R').check();
  await press(page, 'Delete 1 selected');
  await expect(dialog).toContainText('No figure moves.');
  await press(dialog, 'Delete');
  await expect(page.getByText('1–2 of 2')).toBeVisible();

  await page.goto(`${TABLES}/editions?tab=years`);
  await expect(page.getByRole('row', { name: /Antarctica.*19\.64/ })).toBeVisible();
  await press(page, 'Recalculate');
  await expect(dialog).toContainText('19.64 → 2');
  await press(dialog, 'Recalculate');
  await expect(page.getByText('No year needs recalculating')).toBeVisible();

  await page.goto(`${TABLES}/atc-ddd?page=2`);
  await press(page, 'Delete all');
  await dialog.getByLabel('Type DELETE to confirm').fill('DELETE');
  await press(dialog, 'Delete');
  await expect(page.getByText('This table is empty')).toBeVisible();
  await press(page, 'Import a file');
  await dialog.getByLabel('File', { exact: true }).setInputFiles(exported);
  await expect(dialog).toContainText(/stay as they are.*Antarctica 2023/);
  await press(dialog, 'Apply');
  await expect(page.getByText(/^1–20 of \d+$/)).toBeVisible();
});

test("WHO's workbook replaces the index, after a warning that it is older", async ({ page }) => {
  test.skip(!hasSharedData, 'needs ../shared/data, which is absent');
  await page.goto(`${TABLES}/antibacterial-atc?tab=tree`);
  await signIn(page);
  await press(page, "Import WHO's workbook");
  await page
    .getByLabel('File', { exact: true })
    .setInputFiles(sharedPath('data/who-template-blank.xlsx'));
  await expect(
    page.getByText('index of 2025 is older than the one in force, of 2026'),
  ).toBeVisible();
  await press(page, 'Apply');

  await expect(page.getByText('In force: edition 2, on the ATC/DDD index of 2025.')).toBeVisible();
  await expect(page.getByRole('treeitem', { name: /J05 ANTIVIRALS/ })).toBeVisible();
});
