import type { Locator, Page } from '@playwright/test';
import { EXAMPLE_FILE, expect, test } from '../support';
import { ADMIN_EMAIL, ADMIN_PASSWORD } from '../support/administrator';

// With the animations that most users get.
test.use({ contextOptions: { reducedMotion: 'no-preference' } });

const MOST_TABS = 60;

async function tabTo(page: Page, target: Locator): Promise<void> {
  await expect(target).toBeEnabled();
  for (let presses = 0; presses < MOST_TABS; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab does not reach ${String(target)}`);
}

test('the main job needs no mouse', async ({ page }) => {
  async function operate(target: Locator, text = '', key = 'Enter'): Promise<void> {
    await tabTo(page, target);
    await page.keyboard.type(text);
    if (key) await page.keyboard.press(key);
  }
  await page.goto('/');
  await operate(page.getByLabel('E-mail'), ADMIN_EMAIL, '');
  await operate(page.getByLabel('Password', { exact: true }), ADMIN_PASSWORD);
  await operate(page.getByRole('link', { name: 'Upload data' }));
  await expect(page).toHaveTitle(/^Upload a file/);
  await operate(page.getByRole('combobox', { name: 'Country' }), 'Antarctica');
  const chooser = page.waitForEvent('filechooser');
  await operate(page.getByRole('button', { name: 'Choose a file' }));
  await (await chooser).setFiles(EXAMPLE_FILE);
  for (const year of [2021, 2022, 2023]) {
    await operate(
      page.getByLabel(`Population in ${year}`),
      '5000000',
      year === 2023 ? 'Enter' : '',
    );
  }
  await expect(page.getByRole('row', { name: /^2023 19\.64 / })).toBeVisible();
  await operate(page.getByRole('button', { name: 'Confirm upload' }));

  await expect(page.getByRole('group', { name: 'DID', exact: true })).toContainText('19.64');
});
