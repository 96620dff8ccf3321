import { expect, signIn, test } from '../support';
import { Inspector } from '../support/Inspector';

const PASSWORD = 'lantern quince harbour';
const MANAGER = { email: 'manager@example.org', name: 'Manager', role: 'Data Manager' };
const REVIEWER = { email: 'focal@example.org', name: 'Reviewer', role: 'Country Focal Point' };
const SUBMISSION = '/data-entry/module/glass-data/submission?country=NPL&year=2023';
const REASON = 'Private pharmacies report for the first time';

/**
 * Among a million people, 365,000 DDD are 1 DID. 2022 has 5 + 2.5 DID. 2023 has 10 + 5, and 5 more
 * from ciprofloxacin, whose grams make them 5,000.
 */
const SALES = [
  'COUNTRY,YEAR,SECTOR,PRODUCT_ID,LABEL,PACKSIZE,ROUTE_ADMIN,STRENGTH,STRENGTH_UNIT,ATC5,TOTAL_PACKAGES',
  'NPL,2022,PUB,amox,Amoxicillin 500 mg x 30,30,O,500,MG,J01CA04,182500',
  'NPL,2022,PUB,ceft,Ceftriaxone 1 g x 10,10,P,1,G,J01DD04,182500',
  'NPL,2023,PUB,amox,Amoxicillin 500 mg x 30,30,O,500,MG,J01CA04,365000',
  'NPL,2023,PUB,ceft,Ceftriaxone 1 g x 10,10,P,1,G,J01DD04,365000',
  'NPL,2023,PUB,cipro,Ciprofloxacin 500 mg x 10,10,O,500,G,J01MA02,365000',
].join('\n');

async function inspect(inspector: Inspector): Promise<void> {
  await inspector.checkAccessibility('main');
  await inspector.onPhone(() => inspector.checkWidth());
  expect(inspector.faults).toEqual([]);
}

test('a wrong unit is fixed in the preview, and the reviewer sees a dismissal', async ({
  page,
  browser,
  portal,
}) => {
  const country = 'NPL';
  await portal.api.post('auth/admin-country-create/', { iso3: country });
  for (const user of [MANAGER, REVIEWER]) {
    await portal.api.post('auth/user-create/', { ...user, country, password: PASSWORD });
  }
  for (const year of [2022, 2023]) {
    await portal.api.post('glass-data/population-create/', { country, year, population: 1e6 });
  }

  await page.goto('/data-entry/module/aggregated-data/form');
  await signIn(page, MANAGER.email, PASSWORD);
  const inspector = new Inspector(page);
  const file = { name: 'sales.csv', mimeType: 'text/csv', buffer: Buffer.from(SALES) };
  await page.getByLabel('File', { exact: true }).setInputFiles(file);
  const open = page.getByRole('list', { name: /^Open/ }).getByRole('listitem');
  await expect(open.first()).toContainText('Ciprofloxacin');
  await expect(open.first()).toContainText('would fall by 4,995.00');
  await open.first().getByRole('button', { name: 'Accept fix' }).click();
  await expect(page.getByRole('row', { name: /^2023 20\.00/ })).toBeVisible();

  await open.filter({ hasNotText: 'Ciprofloxacin' }).getByRole('button').click();
  await page.getByRole('dialog').getByLabel('Reason').fill(REASON);
  await page.getByRole('dialog').getByRole('button', { name: 'Dismiss' }).click();
  await expect(page.getByRole('list', { name: 'Dismissed (1)' })).toContainText(REASON);
  await inspect(inspector);
  await page.getByRole('button', { name: 'Confirm upload' }).click();
  await expect(page).toHaveURL('/?country=NPL&year=2023');
  const step = { country, year: 2023, action: 'submit' };
  await portal.api.post('glass-data/submission-transition/', step);

  const review = await (await browser.newContext({ baseURL: portal.url })).newPage();
  await review.goto(SUBMISSION);
  await signIn(review, REVIEWER.email, PASSWORD);
  const toCheck = review.getByRole('region', { name: 'Figures to check' });
  await expect(toCheck).toContainText('Dismissed by Manager');
  await expect(toCheck).toContainText(REASON);
  await expect(toCheck.getByRole('button')).toHaveCount(0);
  await expect(review.getByRole('row', { name: /^DID .*20\.00/ })).toBeVisible();
  await inspect(new Inspector(review));
  await review.context().close();
});
