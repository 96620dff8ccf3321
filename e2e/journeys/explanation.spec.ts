import { readFile, writeFile } from 'node:fs/promises';
import { expect, signIn, test } from '../support';
import { uniformSales } from '../support/uniformSales';

test('the dashboard leads to the parts of a change, which the report repeats', async ({
  page,
  portal,
}) => {
  const country = 'ATA';
  // 3,650 DDD over 1,000 people are 10 DID. Twice as many products over 1,250 people are 16.
  for (const [year, products, population] of [
    [2022, 365, 1000],
    [2023, 730, 1250],
  ] as const) {
    const file = test.info().outputPath(`${year}.csv`);
    await writeFile(file, await uniformSales('sales', country, [year], products).text());
    await portal.api.upload('aggregate-data/create/', 'aggregated_file', file, { country });
    await portal.api.post('glass-data/population-create/', { country, year, population });
  }
  await page.goto('/?country=ATA&year=2023');
  await signIn(page);
  await page.getByRole('link', { name: 'Explain the change' }).click();

  const sentence = page.getByText('Consumption rose from 10.00 to 16.00 DID (+6.00).');
  await expect(sentence).toBeVisible();
  await expect(page.getByText('These are the 200 largest of 730.')).toBeVisible();
  const chart = page.getByRole('region', { name: 'Parts of the change' });
  await expect(chart.locator('canvas')).toBeVisible();
  const download = page.waitForEvent('download');
  await chart.getByRole('button', { name: /^Download/ }).click();
  await page.getByRole('menuitem', { name: /CSV/ }).click();
  const lines = (await readFile(await (await download).path(), 'utf8')).split(/\r?\n/);
  const didOf = (part: string) => Number(lines.find((it) => it.startsWith(part))?.split(',')[1]);
  expect(didOf('New products')).toBeCloseTo(8, 9);
  expect(didOf('Population')).toBeCloseTo(-2, 9);

  await page.goto('/report?country=ATA&year=2023');
  const change = page.getByRole('region', { name: /^The change from/ });
  await expect(change.getByText('Consumption rose from 10.00 to 16.00 DID (+6.00).')).toBeVisible();
  await expect(change.getByRole('row', { name: 'New products +8.00' })).toBeVisible();
  await expect(page.getByText('Access is 100.0%: the target is met.').first()).toBeVisible();

  // 900 DDD in 90 days over 1,000 people are 10 DID. The whole of 2023 has no first quarter to match.
  const quarter = test.info().outputPath('2024.csv');
  await writeFile(quarter, await uniformSales('sales', country, [2024], 90).text());
  await portal.api.upload('aggregate-data/create/', 'aggregated_file', quarter, {
    country,
    months: '2024-01/2024-03',
  });
  await portal.api.post('glass-data/population-create/', { country, year: 2024, population: 1000 });
  await page.goto('/report?country=ATA&year=2024');
  await expect(page.getByRole('main')).toContainText('75.3% of the DID');
  await expect(page.getByRole('group', { name: 'Change on 2023' })).toContainText(
    'cannot be compared',
  );
  await expect(change.getByText('and 10.00 DID for January to March 2024')).toBeVisible();
  await expect(change.getByRole('row', { name: 'Coverage −6.00' })).toBeVisible();
});
