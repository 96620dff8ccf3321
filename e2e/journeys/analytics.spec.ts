import { EXAMPLE_FILE, expect, signIn, test } from '../support';
import { countPdfCharts } from '../support/countPdfCharts';
import { countDrawn } from '../support/expectChartsDrawn';

test('a figure leads to its source row, takes a note, and goes into the report', async ({
  page,
  portal,
}) => {
  await portal.api.upload('aggregate-data/create/', 'aggregated_file', EXAMPLE_FILE, {
    country: 'ATA',
  });
  for (const year of [2022, 2023]) {
    await portal.api.post('glass-data/population-create/', {
      country: 'ATA',
      year,
      population: 5_000_000,
    });
  }
  await page.goto('/?country=ATA&year=2023');
  await signIn(page);
  // The example's own figures give a ratio of 1.0226.
  await expect(page.getByRole('group', { name: 'Change on 2022' })).toContainText('+2.3%');
  await expect(page.getByText(/invented example rows/i)).toHaveCount(1);

  const aware = page.getByRole('region', { name: 'AWaRe groups' });
  await aware.getByRole('button', { name: /^Add a note/ }).click();
  await page.getByRole('textbox', { name: 'Note' }).fill('Watch <b>rose</b>');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await aware.getByRole('button', { name: 'Figures at the time' }).click();
  await expect(
    page.getByRole('dialog').getByRole('row', { name: /^Access\* .* 61\.4%$/ }),
  ).toBeVisible();
  await page.keyboard.press('Escape');

  // The longest bar is the first.
  const canvas = page.getByRole('region', { name: 'ATC groups' }).locator('canvas');
  await expect(async () => {
    await canvas.click({ position: { x: 300, y: 18 }, timeout: 2000 });
    await expect(page).toHaveURL(/group=J01C/, { timeout: 1000 });
  }).toPass();
  const substances = page.getByRole('region', { name: 'Substances of J01C' });
  await substances.getByText('Table', { exact: true }).click();
  const amoxicillin = substances.getByRole('row', { name: /J01CA04 amoxicillin/ });
  const ddd = await amoxicillin.getByRole('cell').nth(2).innerText();
  await amoxicillin.getByRole('button').click();
  await expect(page.getByRole('dialog')).toContainText(`${ddd} DDD`);
  await page.getByRole('dialog').getByRole('link').first().click();
  await expect(page.getByText('invented-sales.csv')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toContainText('The rows behind J01CA04 amoxicillin');

  await page.goto('/?country=ATA&year=2023');
  await page.getByRole('link', { name: 'Annual report' }).click();
  await expect(page.getByRole('blockquote')).toContainText('Watch <b>rose</b>');
  const word = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download as Word' }).click();
  expect((await word).suggestedFilename()).toMatch(/\.docx$/);

  for (const width of [390, 600, 683, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    await page.reload();
    await expect(page.getByRole('img').locator('canvas:visible')).toHaveCount(9);
    await expect.poll(() => countDrawn(page.locator('.report-paper-plot canvas'))).toBe(9);
    expect(countPdfCharts(await page.pdf({ preferCSSPageSize: true })), `${width} px`).toBe(9);
  }
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('navigation')).toBeHidden();
});
