import { choose, EXAMPLE_FILE, expect, signIn, test } from '../support';

test('a registry product is entered by keyboard, with its DDD worked out on the way', async ({
  page,
}) => {
  const save = page.getByRole('button', { name: 'Save', exact: true });
  await page.goto('/data-entry/antibiotic-registry/form?country=ATA');
  await signIn(page);
  await page.getByLabel('Label').fill('Amoxil 500');
  await page.getByLabel('ATC code').fill('J01CA04');
  await choose(page, 'Route', 'O Oral');
  await page.getByLabel('Strength', { exact: true }).fill('500');
  await choose(page, 'Unit', 'MG');
  await page.getByLabel('Pack size').fill('30');
  await save.click();
  await expect(page.getByRole('row', { name: /Amoxil 500.*amoxicillin O 10\.00/ })).toBeVisible();
  await page.getByRole('button', { name: 'Import a file' }).click();
  await choose(page.getByRole('dialog'), 'Country', 'Antarctica');
  await page.getByLabel('File', { exact: true }).setInputFiles(EXAMPLE_FILE);
  await page.getByRole('button', { name: 'Apply' }).click();
  await expect(page.getByText(/^1–1\d of 1\d$/)).toBeVisible();

  await page.goto('/data-entry/module/glass-data/form?country=ATA&year=2023');
  await choose(page, 'Period', 'March 2023');
  const label = page.getByRole('combobox', { name: 'Label' });
  await label.pressSequentially('amoxil');
  await expect(page.getByTitle('Amoxil 500')).toBeVisible();
  await label.press('ArrowDown');
  await label.press('Enter');
  // 30 × 500 mg at 1.5 g a day.
  await expect(page.getByRole('group', { name: 'DDD per package' })).toContainText('10.00');
  const sector = page.getByRole('combobox', { name: 'Sector' });
  await sector.pressSequentially('Pub');
  await expect(sector).toHaveAttribute('aria-expanded', 'true');
  await page.keyboard.press('Enter');
  // While its list is open, a select takes Tab as a choice.
  await expect(sector).toHaveAttribute('aria-expanded', 'false');
  await page.keyboard.press('Tab');
  await expect(page.getByLabel('Total packages')).toBeFocused();
  await page.keyboard.type('1,200');
  await expect(page.getByRole('group', { name: 'DDD in all' })).toContainText('12,000');
  await page.getByRole('button', { name: 'Save and add the next' }).press('Enter');
  await expect(label).toBeFocused();
  await expect(label).toHaveValue('');

  await page.keyboard.type('Half typed');
  await page.getByRole('button', { name: 'Save as draft' }).press('Enter');
  await expect(page.getByRole('row', { name: /Half typed.*Incomplete/ })).toBeVisible();
  await expect(
    page.getByRole('row', { name: /Amoxil 500.*March 2023.*12,000 Draft/ }),
  ).toBeVisible();
});
