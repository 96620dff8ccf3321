import type { Page } from '@playwright/test';
import { expect, signIn, test } from '../support';

const EXPIRED = 'Your session has expired. Please log in again.';

async function rename(tab: Page, name: string) {
  await tab.getByLabel('Name', { exact: true }).fill(name);
  await tab.getByRole('button', { name: 'Save name' }).click();
}

test('two tabs outlast an expired token, and a logout ends both', async ({
  page,
  context,
  portal,
}) => {
  await page.goto('/profile');
  await signIn(page);
  const other = await context.newPage();
  await other.goto('/profile');
  const tabs = [page, other];
  const refreshedIn: Page[] = [];
  for (const tab of tabs) {
    await expect(tab.getByRole('button', { name: 'Save name' })).toBeVisible();
    tab.on('request', (request) => {
      if (request.url().endsWith('/token-refresh/')) refreshedIn.push(tab);
    });
  }

  await context.addCookies([{ name: 'access_token', value: 'expired', url: portal.url }]);
  await Promise.all(tabs.map((tab) => rename(tab, 'Still Here')));
  for (const tab of tabs) {
    await expect(tab.getByRole('button', { name: 'Account: Still Here' })).toBeVisible();
  }
  expect(refreshedIn.length).toBeGreaterThan(0);
  expect(new Set(refreshedIn).size).toBe(refreshedIn.length);

  await page.getByRole('button', { name: 'Account: Still Here' }).click();
  await page.getByRole('menuitem', { name: 'Logout' }).click();
  await expect(page).toHaveURL('/auth/sign-in');
  await other.evaluate('window.dispatchEvent(new Event("focus"))');
  await expect(other.getByText(EXPIRED)).toHaveCount(1);
  await expect(other).toHaveURL('/auth/sign-in');
  await expect(page.getByText(EXPIRED)).toHaveCount(0);
});
