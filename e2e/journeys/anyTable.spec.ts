import type { Locator, Page } from '@playwright/test';
import { choose, expect, signIn, test } from '../support';
import { Inspector } from '../support/Inspector';

const UPLOAD_PAGE = '/data-entry/module/aggregated-data/form?country=ATA';
const AMOXICILLIN = 'AMOXICILLIN 500MG CAPS x30';
const NO_PACK_SIZE = 'Ciprofloxacin 500 mg tab';
const BRAND = 'ZORBAMYX FORTE';
const PARACETAMOL = 'Paracetamol 500mg tab x100';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

/** An invented wholesaler's export, with the same quantities in each month. */
function salesFile(year: number, monthly: Record<string, number>) {
  const months = Array.from({ length: 12 }, (_, index) => String(index + 1).padStart(2, '0'));
  const lines = months.flatMap((month) =>
    Object.entries(monthly).map(([label, quantity]) => `${label},${year}-${month},${quantity}`),
  );
  const text = ['Invented sales', 'Item description,Month,Qty sold', ...lines].join('\n');
  return { name: `sales-${year}.csv`, mimeType: 'text/csv', buffer: Buffer.from(text) };
}

function group(page: Page, name: string): Locator {
  return page.getByRole('group', { name, exact: true });
}

function press(within: Page | Locator, name: string): Promise<void> {
  return within.getByRole('button', { name, exact: true }).click();
}

/** Of the page's content, wide and on a phone. The refusals that open the steps are no faults. */
async function expectAccessible(page: Page): Promise<void> {
  const inspector = new Inspector(page);
  await inspector.checkAccessibility('main');
  await inspector.onPhone(() => inspector.checkWidth());
  expect(inspector.faults).toEqual([]);
}

test("a wholesaler's file reaches the dashboard as it is, and the next needs no mapping", async ({
  page,
  portal,
}) => {
  for (const year of [2022, 2023]) {
    await portal.api.post('glass-data/population-create/', {
      country: 'ATA',
      year,
      population: 5000,
    });
  }
  await page.goto(UPLOAD_PAGE);
  await signIn(page);
  const file = page.getByLabel('File', { exact: true });
  await file.setInputFiles(
    salesFile(2022, {
      [AMOXICILLIN]: 100, // 15 g / 1.5 g × 1,200 = 12,000 DDD
      'AMOXICILLIN 250MG/5ML SUSP 100ML': 150, // 5 g / 1.5 g × 1,800 = 6,000
      'Co-amoxiclav 625 mg tab 2x7': 75, // 7 g / 1.5 g × 900 = 4,200
      'Ceftriaxone inj 1g x10': 50, // 10 g / 2 g × 600 = 3,000, Watch
      [NO_PACK_SIZE]: 80, // ten tablets: 5 g / 1 g × 960 = 4,800, Watch
      [BRAND]: 50, // doxycycline: 1 g / 0.1 g × 600 = 6,000
      'Chloramphenicol eye drops 0.5% 10ml': 40,
      [PARACETAMOL]: 900,
      'Delivery charge': 1,
    }),
  );

  await expect(group(page, 'Label')).toContainText('Item description');
  await expect(group(page, 'Quantity')).toContainText('Qty sold');
  await expect(group(page, 'Period')).toContainText('Month');
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'Packages' }).check();
  await choose(page, 'Sector: same for every line', 'Private');
  await choose(page, 'Level: same for every line', 'Community');
  await press(page, 'Continue');

  await expect(page.getByRole('form').first()).toHaveAccessibleName(NO_PACK_SIZE);
  await expectAccessible(page);
  await page.getByText('Sure (4)').click();
  await expect(page.getByRole('row', { name: /Co-amoxiclav.*500 MG × 14 4\.67/ })).toBeVisible();
  await expectAccessible(page);
  expect(await portal.api.get('glass-data/list/')).toMatchObject({ count: 0 });
  await press(page, 'Accept 4 sure labels');
  await expect(page.getByText('4 in the registry')).toBeVisible();
  await press(page, 'Skip 2 labels out of scope');
  await expect(page.getByText('2 skipped')).toBeVisible();

  const unsure = page.getByRole('form', { name: NO_PACK_SIZE });
  await unsure.getByLabel('Pack size').fill('10');
  await expect(unsure).toContainText('DDD per package 5.00');
  await page.keyboard.press('Enter');
  const brand = page.getByRole('form', { name: BRAND });
  await expect(brand).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.type('doxycy');
  await page.getByTitle('J01AA02 doxycycline').click();
  await choose(brand, 'Route', 'O Oral');
  await brand.getByLabel('Strength').fill('100');
  await choose(brand, 'Unit', 'MG');
  await brand.getByLabel('Pack size').fill('10');
  await press(brand, 'Accept');
  await expect(brand).toBeHidden();
  await press(page.getByRole('form', { name: 'Delivery charge' }), 'Skip: not counted');

  await expect(
    page.getByText('36 lines are skipped and not counted, with a quantity of 11,292'),
  ).toBeVisible();
  await press(page, 'Confirm upload');
  await expect(page).toHaveURL('/?country=ATA&year=2022');
  // 36,000 DDD for 5,000 people and 365 days, of which 28,200 are Access.
  await expect(group(page, 'DID')).toContainText('19.73');
  await expect(group(page, 'Access share')).toContainText('78.3%');

  await page.goBack();
  await file.setInputFiles(
    salesFile(2023, { [BRAND]: 200, [AMOXICILLIN]: 100, [NO_PACK_SIZE]: 50, [PARACETAMOL]: 800 }),
  );
  const notice = page.getByRole('alert').filter({ hasText: 'Read with a saved mapping' });
  await expect(notice).toContainText(/Private.*Community.*12 lines are skipped/);
  await expectAccessible(page);
  await press(page, 'Confirm upload');
  await expect(page).toHaveURL('/?country=ATA&year=2023');
  // 24,000 + 12,000 + 3,000 DDD.
  await expect(group(page, 'DID')).toContainText('21.37');

  await page.goto('/data-entry/antibiotic-registry?country=ATA&tab=skipped');
  await page.getByRole('checkbox', { name: PARACETAMOL }).check();
  await page.getByRole('button', { name: /^Delete/ }).click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Delete/ })
    .click();
  await expect(page.getByText('1–2 of 2')).toBeVisible();
  await page.getByRole('tab', { name: 'Saved mappings' }).click();
  await expect(page.getByRole('row', { name: /sales-2023\.csv.*Item description/ })).toBeVisible();
  await expectAccessible(page);
});

test('single entry reads a label, and fills the form when asked to', async ({ page }) => {
  await page.goto('/data-entry/module/glass-data/form?country=ATA&year=2023');
  await signIn(page);
  await page.getByRole('combobox', { name: 'Label' }).fill('AMOXICILLIN 250MG/5ML SUSP 100ML');
  await press(page, 'Read the label');
  await expect(group(page, 'What the label says')).toContainText(/Sure.*J01CA04/);
  await expect(page.getByLabel('ATC code')).toHaveValue('');
  await expectAccessible(page);
  await press(page, 'Apply to the form');
  await choose(page, 'Sector', 'Public');
  await page.getByLabel('Total packages').fill('300');
  await press(page, 'Save');
  // 300 bottles of 5 g, at 1.5 g a day.
  await expect(page.getByRole('row', { name: /AMOXICILLIN 250MG.*1,000 Draft/ })).toBeVisible();
});
