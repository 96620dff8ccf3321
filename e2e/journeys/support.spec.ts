import type { Reply } from '@amc-portal/shared-sdk/contract';
import { expect, signIn, test } from '../support';

test('a form survives being offline and a lost reply, and its document comes back', async ({
  page,
  context,
  portal,
}) => {
  const dialog = page.getByRole('dialog');
  await page.goto('/support/resources');
  await signIn(page);
  await page.getByRole('button', { name: 'Add document' }).click();
  await dialog.getByLabel('Name').fill('Guide');
  await dialog
    .getByLabel('File', { exact: true })
    .setInputFiles({ name: 'دليل.txt', mimeType: 'text/plain', buffer: Buffer.from('a') });

  await context.setOffline(true);
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('No Internet')).toHaveCount(1);
  await expect(dialog.getByLabel('Name')).toHaveValue('Guide');
  await context.setOffline(false);
  await page.route(
    '**/resources/file-upload/',
    async (route) => {
      await route.fetch();
      await route.abort();
    },
    { times: 1 },
  );
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('The server cannot be reached')).toBeVisible();
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('button', { name: 'Add document' })).toBeFocused();
  const { count } = await portal.api.get<Reply<'GET resources/list/'>>('resources/list/', {
    search: 'Guide',
  });
  expect(count).toBe(1);

  await page.setViewportSize({ width: 375, height: 900 });
  const action = page.getByRole('button', { name: /Download.*Guide/ });
  await expect(action).toBeInViewport({ ratio: 1 });
  const download = page.waitForEvent('download');
  await action.click();
  expect((await download).suggestedFilename()).toBe('دليل.txt');
  await page.getByRole('tab', { name: 'FAQs' }).click();
  await expect(page.getByText('What does approval lock?')).toBeVisible();
});

test('the first steps tick themselves off', async ({ page, portal }) => {
  const steps = page.getByRole('region', { name: 'First steps' });
  await signIn(page);
  await expect(steps.getByRole('link')).toHaveCount(3);
  await portal.api.post('auth/admin-country-create/', { iso3: 'NPL' });
  await page.reload();

  await expect(
    steps.getByRole('listitem').filter({ has: page.getByRole('img', { name: 'Done' }) }),
  ).toHaveText('Add a country');
});
