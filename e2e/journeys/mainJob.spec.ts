import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { hasSharedData, sharedPath } from '@amc-portal/tooling/sharedData';
import type { Locator, Page } from '@playwright/test';
import { choose, EXAMPLE_FILE, expect, signIn, test } from '../support';
import { expectChartsDrawn } from '../support/expectChartsDrawn';

// With the animations that most users get.
test.use({ contextOptions: { reducedMotion: 'no-preference' } });

interface ExampleFigures {
  population: number;
  years: Record<string, { did: number; access_share: number }>;
}

async function chooseCountry(page: Page, name: string): Promise<void> {
  await page.getByRole('combobox', { name: 'Country' }).fill(name);
  await page.getByTitle(name, { exact: true }).click();
}

async function openUpload(page: Page): Promise<void> {
  await page.getByRole('link', { name: 'Upload data' }).click();
  await expect(page.getByRole('heading', { name: 'Batch upload' })).toBeVisible();
}

function tile(page: Page, name: string): Locator {
  return page.getByRole('group', { name, exact: true });
}

test("WHO's workbook gives Nepal's figures", async ({ page }) => {
  test.skip(!hasSharedData, 'needs ../shared/data, which is absent');
  await signIn(page);
  await openUpload(page);
  await chooseCountry(page, 'Nepal');
  await page
    .getByLabel('File', { exact: true })
    .setInputFiles(sharedPath('data/samples/filled-workbook.xlsx'));
  await expect(page.getByRole('row', { name: /^2023 21\.45 / })).toBeVisible();
  await page.getByRole('button', { name: 'Confirm upload' }).dblclick();

  await expect(page).toHaveURL('/?country=NPL&year=2023');
  await expect(tile(page, 'DID')).toContainText('21.45');
  await expect(tile(page, 'Access share')).toContainText('51.3%');
  await expectChartsDrawn(page);

  await page.getByRole('combobox', { name: 'Year' }).click();
  await page.getByTitle('2021', { exact: true }).click();
  await page.reload();
  await expect(tile(page, 'DID')).toContainText('18.79');
});

test('the example file leads from the empty dashboard to its figures', async ({ page }) => {
  const expectedFile = path.join(path.dirname(EXAMPLE_FILE), 'expected.json');
  const expected = JSON.parse(await readFile(expectedFile, 'utf8')) as ExampleFigures;
  const { did = NaN, access_share: accessShare = NaN } = expected.years['2023'] ?? {};

  await signIn(page);
  const example = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download the example file' }).click();
  const file = test.info().outputPath((await example).suggestedFilename());
  await (await example).saveAs(file);
  await page.getByRole('link', { name: 'Upload the example file' }).click();
  await page.getByLabel('File', { exact: true }).setInputFiles(file);

  await expect(page.getByText('The example is sized for 5,000,000 people.')).toBeVisible();
  for (const year of Object.keys(expected.years)) {
    await page.getByLabel(`Population in ${year}`).fill(String(expected.population));
  }
  await page.getByRole('button', { name: 'Save populations' }).click();
  await expect(page.getByRole('cell', { name: did.toFixed(2) })).toBeVisible();
  await page.getByRole('button', { name: 'Confirm upload' }).click();

  await expect(page).toHaveURL('/?country=ATA&year=2023');
  await expect(tile(page, 'DID')).toContainText(did.toFixed(2));
  await expect(tile(page, 'Access share')).toContainText(`${(accessShare * 100).toFixed(1)}%`);
  await expect(page.getByText('These figures include invented example rows.')).toBeVisible();
  await expectChartsDrawn(page);

  const picture = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download Trend' }).click();
  await page.getByRole('menuitem', { name: 'Picture (PNG)' }).click();
  expect((await readFile(await (await picture).path())).toString('latin1', 1, 4)).toBe('PNG');
});

test('a faulty file stores nothing, and its marked copy can be mended and uploaded', async ({
  page,
  portal,
}) => {
  const lines = (await readFile(EXAMPLE_FILE, 'utf8')).split('\n');
  const faulty = lines.map((line, index) =>
    index === 2 ? line.replace('J01CA04', 'J1CA04') : line,
  );

  await page.goto('/data-entry/module/aggregated-data/preliminary-form');
  await signIn(page);
  await chooseCountry(page, 'Antarctica');
  await choose(page, 'Year', '2021');
  await page.getByRole('link', { name: 'Continue' }).click();
  await expect(page).toHaveURL(/\/form\?country=ATA&year=2021$/);
  await page.getByLabel('File', { exact: true }).setInputFiles({
    name: 'faulty.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(faulty.join('\n')),
  });

  await expect(page.getByRole('row', { name: /\b3 ATC5 .*J1CA04/ })).toBeVisible();
  await expect(page.getByRole('button', { name: /^Confirm/ })).toHaveCount(0);
  expect(await portal.api.get('aggregate-data/countries-with-data/')).toEqual({ results: [] });

  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download my rows with the findings marked' }).click();
  const marked = await readFile(await (await download).path(), 'utf8');
  expect(marked.split('\n')[2]).toContain('atc_malformed');
  await page.getByLabel('File', { exact: true }).setInputFiles({
    name: (await download).suggestedFilename(),
    mimeType: 'text/csv',
    buffer: Buffer.from(marked.replace(',J1CA04,', ',J01CA04,')),
  });
  await page.getByRole('button', { name: 'Confirm upload' }).click();
  await expect(page).toHaveURL('/?country=ATA&year=2021');
});
