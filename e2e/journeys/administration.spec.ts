import { choose, expect, signIn, test } from '../support';

const UPLOAD_PAGE = '/data-entry/module/aggregated-data/form';
const MANAGER = { email: 'manager@example.org', password: 'lantern quince harbour' };

test('a removed permission takes the menu item, the page and the call', async ({
  page,
  browser,
  portal,
}) => {
  await page.goto('/administration/user');
  await signIn(page);
  await page.getByRole('button', { name: 'Add user' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name').fill('Manager');
  await dialog.getByLabel('E-mail').fill(MANAGER.email);
  await choose(dialog, 'Role', 'Data Manager');
  await choose(dialog, 'Country', 'Nepal');
  await dialog.getByLabel('Password', { exact: true }).fill(MANAGER.password);
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('row', { name: /Manager.*Nepal.*Active/ })).toBeVisible();

  const staff = await (await browser.newContext({ baseURL: portal.url })).newPage();
  await staff.goto(UPLOAD_PAGE);
  await signIn(staff, MANAGER.email, MANAGER.password);
  const menuItem = staff.getByRole('navigation').getByRole('link', { name: 'Batch upload' });
  await expect(menuItem).toBeVisible();

  await page.goto('/administration/roles-and-permissions');
  await page.getByRole('button', { name: 'Permissions: Data Manager' }).click();
  await page.getByLabel('Batch uploads: Add').uncheck();
  await page.getByLabel('Batch uploads: View').uncheck();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page).toHaveURL('/administration/roles-and-permissions');

  // The page is still open, and its next call is the one that the server refuses.
  const refusal = staff.waitForResponse(/aggregate-data\/hold-file\//);
  await staff
    .getByLabel('File', { exact: true })
    .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from('a') });
  expect((await refusal).status()).toBe(403);
  await expect(staff.getByRole('heading', { name: 'Forbidden' })).toBeVisible();
  await expect(menuItem).toHaveCount(0);
  await staff.context().close();
});

test('a country gets a province, which then keeps it from being deleted', async ({ page }) => {
  const dialog = page.getByRole('dialog');
  await page.goto('/administration/country');
  await signIn(page);
  await page.getByRole('button', { name: 'Add country' }).first().click();
  await choose(dialog, 'Country', 'Nepal');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('row', { name: /Nepal NPL 28\.39/ })).toBeVisible();

  await page.getByRole('link', { name: 'Add Province' }).click();
  await page.getByRole('button', { name: 'Add province' }).first().click();
  await choose(dialog, 'Country', 'Nepal');
  await dialog.getByLabel('Name').fill('bagmati');
  await page.getByText(/\(NP-P3\)/).click();
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('row', { name: /B.gmat. NP-P3 Nepal/ })).toBeVisible();

  await page.getByRole('link', { name: 'Add Country' }).click();
  await page.getByRole('button', { name: 'Delete: Nepal' }).click();
  await dialog.getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText(/Nepal.*1 province/)).toBeVisible();
});
