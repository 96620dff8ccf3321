import type { Locator, Page } from '@playwright/test';
import { choose, expect, signIn, test } from '../support';
import { Inspector } from '../support/Inspector';

const UPLOAD_PAGE = '/data-entry/module/aggregated-data/form?country=ATA';
const AMOXICILLIN = 'AMOXICILLIN 500MG CAPS x30';
const NO_PACK_SIZE = 'Ciprofloxacin 500 mg tab';
const BRAND = 'ZORBAMYX FORTE';
const PARACETAMOL = 'Paracetamol 500mg tab x100';

/** An invented store's month: 3,000 DDD, of which 2,350 are Access. */
const MOVEMENTS: [item: string, movement: string, unit: string, quantity: number][] = [
  [AMOXICILLIN, 'Receipt', 'Pack', 500],
  [AMOXICILLIN, 'Issue', 'Pack', 110],
  [AMOXICILLIN, 'Return', 'Pack', 10], // (110 − 10) × 15 g / 1.5 g = 1,000 DDD
  ['AMOXICILLIN 250MG/5ML SUSP 100ML', 'Issue', 'ml', 15_000], // 750 g / 1.5 g = 500
  ['Co-amoxiclav 625 mg tab 2x7', 'Issue', 'Tablet', 1050], // 525 g / 1.5 g = 350
  ['Ceftriaxone inj 1g x10', 'Issue', 'Pack', 50], // 500 g / 2 g = 250, Watch
  [NO_PACK_SIZE, 'Issue', 'Pack', 80], // of ten tablets: 400 g / 1 g = 400, Watch
  [BRAND, 'Issue', 'Pack', 50], // doxycycline: 50 g / 0.1 g = 500
  ['Chloramphenicol eye drops 0.5% 10ml', 'Issue', 'Pack', 40],
  [PARACETAMOL, 'Issue', 'Pack', 900],
  ['Delivery charge', 'Issue', 'Pack', 1],
  ['Subtotal', '', '', 17_791],
];

function csv(name: string, lines: string[]) {
  return { name, mimeType: 'text/csv', buffer: Buffer.from(lines.join('\n')) };
}

function ledger(name: string, months: number[]) {
  const lines = months.flatMap((month) =>
    MOVEMENTS.map((cells) => [`2022-${String(month).padStart(2, '0')}`, ...cells].join()),
  );
  const text = ['Invented stock ledger', 'Month,Item description,Movement,Unit,Qty', ...lines];
  return csv(name, text);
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

test('a stock ledger is sent once and reaches the dashboard, and its next month asks nothing', async ({
  page,
  portal,
}) => {
  await portal.api.post('glass-data/population-create/', {
    country: 'ATA',
    year: 2022,
    population: 5000,
  });
  // Chromium does not show a request's files, so the page's forms are watched.
  await page.addInitScript(() => {
    const { append } = FormData.prototype;
    const sent: string[] = [];
    Object.assign(window, { sent });
    FormData.prototype.append = function (name: string, value: string | Blob) {
      if (value instanceof File) sent.push(value.name);
      Reflect.apply(append, this, [name, value]);
    };
  });
  await page.goto(UPLOAD_PAGE);
  await signIn(page);
  const file = page.getByLabel('File', { exact: true });
  await file.setInputFiles(ledger('winter.csv', [1, 2]));

  await expect(group(page, 'Label')).toContainText('Item description');
  await expect(group(page, 'Quantity')).toContainText('Qty');
  await expect(group(page, 'Unit of the quantity')).toContainText('Unit');
  await expect(page.getByRole('row', { name: /^2 Header Month/ })).toBeVisible();
  await expectAccessible(page);
  await page
    .getByRole('radiogroup', { name: /Receipt/ })
    .getByLabel('Leave them out')
    .check();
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
  await brand.getByLabel('ATC code').fill('doxycy');
  await page.getByTitle('J01AA02 doxycycline').click();
  await choose(brand, 'Route', 'O Oral');
  await brand.getByLabel('Strength').fill('100');
  await choose(brand, 'Unit', 'MG');
  await brand.getByLabel('Pack size').fill('10');
  await press(brand, 'Accept');
  await expect(brand).toBeHidden();
  await press(page.getByRole('form', { name: 'Delivery charge' }), 'Skip: not counted');

  const sums = group(page, 'Reconciliation').getByRole('row');
  await expect(sums).toHaveText([
    /Outcome/,
    'In the file2471,164',
    '=Counted1432,700',
    '+Subtotals235,582',
    '+Filtered out21,000',
    '+Out of scope41,880',
    '+Skipped22',
    '+Without a DDD00',
  ]);
  await press(page, 'Filtered out');
  await expect(page.getByRole('row', { name: /^15 Filtered out.*Receipt/ })).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Confirm upload');
  await expect(page).toHaveURL('/?country=ATA&year=2022');
  // 6,000 DDD for 5,000 people and 59 days.
  await expect(group(page, 'DID')).toContainText('20.34');
  await expect(group(page, 'Access share')).toContainText('78.3%');

  await page.goBack();
  await file.setInputFiles(ledger('march.csv', [3]));
  const notice = page.getByRole('alert').filter({ hasText: 'Read with a saved mapping' });
  await expect(notice).toContainText(
    /Private.*Community.*Saved answers \(1\).*See the skipped labels/,
  );
  await notice.getByText('Saved answers').click();
  await expect(notice.getByLabel('Leave them out')).toBeChecked();
  await press(page, 'Confirm upload');
  await expect(page).toHaveURL('/?country=ATA&year=2022');
  // 9,000 DDD in 90 days.
  await expect(group(page, 'DID')).toContainText('20.00');
  expect(await page.evaluate('sent')).toEqual(['winter.csv', 'march.csv']);

  await page.goto('/data-entry/module/aggregated-data?country=ATA');
  await press(page, '14 of 24');
  await press(page, 'Subtotals');
  await expect(page.getByRole('row', { name: /^26 Subtotals.*17791/ })).toBeVisible();

  await page.goto('/data-entry/antibiotic-registry?country=ATA&tab=skipped');
  await page.getByRole('checkbox', { name: PARACETAMOL }).check();
  await page.getByRole('button', { name: /^Delete/ }).click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Delete/ })
    .click();
  await expect(page.getByText('1–2 of 2')).toBeVisible();
  await page.getByRole('tab', { name: 'Saved mappings' }).click();
  await expect(page.getByRole('row', { name: /march\.csv.*Item description/ })).toBeVisible();
  await expectAccessible(page);
});

test('a file of brand names reaches the dashboard after one register and one picked substance', async ({
  page,
  portal,
}) => {
  await portal.api.post('glass-data/population-create/', {
    country: 'ATA',
    year: 2022,
    population: 1000,
  });
  await page.goto(UPLOAD_PAGE);
  await signIn(page);
  await page.getByLabel('File', { exact: true }).setInputFiles(
    csv('invented-sales.csv', [
      'Year,Item description,Packs sold',
      '2022,VELTRAMOX 500MG CAPS x30,300', // amoxicillin: 4,500 g / 1.5 g = 3,000 DDD
      '2022,QUORAFLEX 500MG TAB x10,146', // ciprofloxacin: 730 g / 1 g = 730, Watch
      '2022,ZORBAMYX 100MG CAPS x10,257', // doxycycline: 257 g / 0.1 g = 2,570
      '2022,ZORBAMYX 200MG TAB x10,50', // 100 g / 0.1 g = 1,000
      '2022,DOLVEXA 500MG TAB x20,247',
    ]),
  );
  await choose(page, 'Sector: same for every line', 'Private');
  await choose(page, 'Level: same for every line', 'Community');
  await press(page, 'Continue');

  await press(page, 'Upload a list of brands');
  const dialog = page.getByRole('dialog');
  await dialog
    .getByLabel('List of brands', { exact: true })
    .setInputFiles(
      csv('invented-register.csv', [
        'Number,Trade name,Active ingredient',
        '1,Veltramox 250 mg capsules,Amoxicillin trihydrate',
        '2,Quoraflex,Ciprofloxacin',
        '3,Dolvexa,Paracetamol',
      ]),
    );
  await expect(dialog).toContainText('New brands: 3. Known already: 0. Antimicrobials: 2.');
  await press(dialog, 'Store the brands');
  await expect(page.getByText('3 more labels are recognised (2 sure).')).toBeVisible();

  await page.getByRole('form').first().focus();
  await page.keyboard.press('Tab');
  await page.keyboard.type('doxycy');
  await page.keyboard.press('Enter');
  await expect(page.getByText('2 labels followed (2 sure).')).toBeVisible();
  await expect(page.getByText(/^Labels of this file/)).toBeFocused();
  await press(page, 'Accept 4 sure labels');
  await expect(page.getByText("24.7% of the file's quantity is still open.")).toBeVisible();
  await press(page, 'Skip 1 label out of scope');
  await press(page, 'Confirm upload');
  // 7,300 DDD for 1,000 people and 365 days, of which 6,570 are Access.
  await expect(group(page, 'DID')).toContainText('20.00');
  await expect(group(page, 'Access share')).toContainText('90.0%');

  await page.goto('/data-entry/antibiotic-registry?country=ATA&tab=brands&scope=antimicrobial');
  await expect(page.getByRole('row', { name: /ZORBAMYX Set by hand doxycycline/i })).toBeVisible();
  await expect(page.getByText('1–3 of 3')).toBeVisible();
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
