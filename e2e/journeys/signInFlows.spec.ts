import { appCode, nextAppCode } from '@amc-portal/tooling/appCode';
import { waitForMail } from '@amc-portal/tooling/outbox';
import type { Page } from '@playwright/test';
import { ADMIN_EMAIL, ADMIN_PASSWORD, choose, expect, signIn, test } from '../support';

const NEW_PASSWORD = 'otter lantern gravel Tuesday';
const NEWCOMER = { email: 'asha@example.org', name: 'Asha Invented' };

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const account = (page: Page, name = '') => page.getByRole('button', { name: `Account: ${name}` });

async function logOut(page: Page) {
  await account(page).click();
  await page.getByRole('menuitem', { name: 'Logout' }).click();
  await expect(page).toHaveURL('/auth/sign-in');
}

async function choosePassword(page: Page, button = 'Set password') {
  await page.getByLabel('New password', { exact: true }).fill(NEW_PASSWORD);
  await page.getByLabel('Repeat the new password').fill(NEW_PASSWORD);
  await press(page, button);
}

async function enterCode(page: Page, code: string) {
  await page.getByLabel('Code', { exact: true }).fill(code);
  await press(page, 'Verify');
}

const cookieNames = async (page: Page) =>
  (await page.context().cookies()).map(({ name }) => name).sort();

test('a two-step sign-in lands on the page that was asked for', async ({ page, portal }) => {
  await page.goto('/profile');
  await signIn(page);
  await page.getByRole('switch').click();
  await page.getByRole('dialog').getByLabel('Password').fill(ADMIN_PASSWORD);
  await press(page, 'Turn on');
  await expect(page.getByRole('switch')).toBeChecked();
  await logOut(page);

  await page.goto('/profile?asked=1');
  await page.getByLabel('E-mail').fill(ADMIN_EMAIL);
  await page.getByLabel('Password').fill(ADMIN_PASSWORD);
  await press(page, 'Sign in');
  await expect(page).toHaveURL('/auth/otp-verification');
  expect(await cookieNames(page)).not.toContain('access_token');
  await page.reload();
  const { code } = await waitForMail(portal.dataDir, ADMIN_EMAIL);
  await enterCode(page, code === '000000' ? '111111' : '000000');
  await expect(page.getByText('This code is wrong')).toBeVisible();
  await enterCode(page, code);
  await expect(page).toHaveURL('/profile?asked=1');
  expect(await cookieNames(page)).toEqual(['access_token', 'refresh_token']);
});

test('a forgotten password is reset with a mailed code', async ({ page, portal }) => {
  await page.goto('/auth/reset-password');
  await page.getByRole('link', { name: 'Forgot password?' }).click();
  await expect(page.getByRole('heading', { name: 'Forgot password' })).toBeVisible();
  await page.getByLabel('E-mail').fill(ADMIN_EMAIL);
  await press(page, 'Send code');
  await press(page, 'Enter the code');
  await expect(page.getByLabel('Code', { exact: true })).toBeFocused();
  await page.reload();
  await expect(page.getByRole('button', { name: /^Send a new code in 4:/ })).toBeDisabled();

  await enterCode(page, (await waitForMail(portal.dataDir, ADMIN_EMAIL)).code);
  await expect(page).toHaveURL('/auth/reset-password');
  await page.reload();
  await choosePassword(page);
  await expect(account(page)).toBeVisible();
  expect(await cookieNames(page)).toEqual(['access_token', 'refresh_token']);
  await logOut(page);
  await signIn(page, ADMIN_EMAIL, NEW_PASSWORD);
});

test('a role requires an app, which a password reset does not lift', async ({ page, portal }) => {
  await page.goto('/administration/roles-and-permissions');
  await signIn(page);
  await page.getByRole('switch', { name: /: Administrator$/ }).click();
  await press(page, 'Require');
  await press(page, 'Set up an app');
  await page.getByRole('dialog').getByLabel('Password').fill(ADMIN_PASSWORD);
  await press(page, 'Continue');
  const key = (await page.getByText(/^(\w{4} ){7}\w{4}/).innerText()).replace(/\s/g, '');
  await page.getByLabel('Code', { exact: true }).fill(appCode(key));
  await press(page, 'Turn on');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(10);
  await expect(page.getByText('Your details')).toBeVisible();
  await press(page, 'I have saved them');
  await logOut(page);

  await page.getByRole('link', { name: 'Forgot password?' }).click();
  await expect(page.getByRole('heading', { name: 'Forgot password' })).toBeVisible();
  await page.getByLabel('E-mail').fill(ADMIN_EMAIL);
  await press(page, 'Send code');
  await press(page, 'Enter the code');
  await enterCode(page, (await waitForMail(portal.dataDir, ADMIN_EMAIL, 2)).code);
  await choosePassword(page);
  await expect(page.getByText('that your authenticator app shows')).toBeVisible();
  expect(await cookieNames(page)).not.toContain('access_token');
  await enterCode(page, nextAppCode(key));
  await expect(account(page)).toBeVisible();
});

test('changing the password signs the user out', async ({ page }) => {
  await page.goto('/profile');
  await signIn(page);
  await page.getByLabel('Current password').fill(ADMIN_PASSWORD);
  await choosePassword(page, 'Change password');
  await expect(page).toHaveURL('/auth/sign-in');
  await expect(page.getByText('Your password has been changed.')).toBeVisible();
  await signIn(page, ADMIN_EMAIL, NEW_PASSWORD);
});

test('an invitation works once, even where someone else is signed in', async ({ page, portal }) => {
  await portal.api.post('auth/user-create/', { ...NEWCOMER, role: 'Data Manager', country: 'NPL' });
  const { link } = await waitForMail(portal.dataDir, NEWCOMER.email);
  await signIn(page);
  await page.goto(link);
  await expect(page.getByRole('heading', { name: `Welcome, ${NEWCOMER.name}` })).toBeVisible();
  await choosePassword(page);
  await expect(account(page, NEWCOMER.name)).toBeVisible();
  await logOut(page);
  await signIn(page, NEWCOMER.email, NEW_PASSWORD);
  await page.goto(link);
  await expect(page.getByRole('heading', { name: 'This link no longer works' })).toBeVisible();
});

test('an approved request for access leads to an account', async ({ page, portal }) => {
  await page.goto('/auth/sign-up');
  await page.getByLabel('Name').fill(NEWCOMER.name);
  await page.getByLabel('E-mail').fill(NEWCOMER.email);
  await page.getByLabel('Country').fill('nepal');
  await page.getByTitle('Nepal').click();
  await page.getByLabel('Reason').fill('I report the national figures.');
  await press(page, 'Send request');
  await expect(page.getByText('Request sent')).toBeVisible();

  await page.goto('/administration/user?tab=requests');
  await signIn(page);
  await press(page, `Approve: ${NEWCOMER.name}`);
  await choose(page.getByRole('dialog'), 'Role', 'Data Manager');
  await press(page, 'Approve');
  await expect(page.getByText('No request is waiting')).toBeVisible();
  await page.goto((await waitForMail(portal.dataDir, NEWCOMER.email)).link);
  await choosePassword(page);
  await expect(account(page, NEWCOMER.name)).toBeVisible();
});
