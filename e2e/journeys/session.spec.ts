import type { Page } from '@playwright/test';
import { expect, signIn, signOut, test } from '../support';

const EXPIRED = 'Your session has expired. Please log in again.';

async function rename(tab: Page, name: string) {
  await tab.getByLabel('Name', { exact: true }).fill(name);
  await tab.getByRole('button', { name: 'Save name' }).click();
}

test('two tabs outlast an expired token, and a logout without a network ends both', async ({
  page,
  context,
  portal,
  request,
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

  // The next day: the access cookie is gone, and the browser is opened anew.
  await context.clearCookies({ name: 'access_token' });
  await other.reload();
  await expect(other.getByText('This browser')).toBeVisible();

  await page.goto('/profile/api-tokens');
  await page.getByRole('button', { name: /token/i }).first().click();
  await expect(page.getByRole('dialog').getByRole('textbox').first()).toBeFocused();
  await page.keyboard.press('Escape');

  const refresh = (await context.cookies()).find(({ name }) => name === 'refresh_token')?.value;
  const renewal = async () => {
    const data = { refresh };
    return (await request.post(`${portal.url}/api/v1/auth/token-refresh/`, { data })).status();
  };
  await context.route('**/api/**', (route) => route.abort());
  await signOut(page);
  await expect(other).toHaveURL('/auth/sign-in');
  await expect(page.getByText('The server will be told')).toBeVisible();
  expect(await renewal()).toBe(200);

  await context.unroute('**/api/**');
  await other.goto('/profile');
  await expect(other).toHaveURL('/auth/sign-in');
  await expect.poll(renewal).toBe(401);
  for (const tab of tabs) await expect(tab.getByText(EXPIRED)).toHaveCount(0);
});
