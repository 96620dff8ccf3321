import { freePort } from '@amc-portal/tooling/system';
import { expect, Portal, signIn, test } from '../../support';

test('the status page names each module that fails, and mail that does not leave', async ({
  page,
}) => {
  // Nothing listens on this port.
  const portal = await Portal.start({ SMTP_URL: `smtp://127.0.0.1:${await freePort()}` });
  try {
    await portal.api.post('auth/admin-country-create/', { iso3: 'ATA' });
    const invited = { email: 'a@example.org', name: 'A', role: 'Data Manager', country: 'ATA' };
    await portal.api.post('auth/user-create/', invited);

    await page.goto(portal.url);
    await signIn(page);
    await page.getByRole('button', { name: 'Administration' }).click();
    await page.getByRole('link', { name: 'System Status' }).click();
    const row = (name) => page.getByRole('row', { name });
    await expect(row(/^mf-\S+ Working \d+\.\d+\.\d+ http/)).toHaveCount(6);
    await expect(row('mf-auth')).toContainText(`${portal.url}/modules/mf-auth/`);
    await expect(row(/^Database/)).toContainText('SQLite 3.');

    const redescribe = (module, change) =>
      page.route(`**/${module}/module.json`, async (route) =>
        route.fulfill({ json: { ...(await (await route.fetch()).json()), ...change } }),
      );
    await page.route('**/mf-support/module.json', (route) => route.abort());
    await redescribe('mf-analytics', { shell: '^9.0.0' });
    await redescribe('mf-data-entry', { entry: 'assets/gone.js' });
    await expect(async () => {
      await page.getByRole('button', { name: 'Check again' }).click();
      await expect(row('Last error')).toContainText('ECONNREFUSED', { timeout: 1000 });
    }).toPass();
    await expect(row('mf-support')).toContainText('Does not answer');
    await expect(row('mf-analytics')).toContainText('Needs shell ^9.0.0');
    await expect(row('mf-data-entry')).toContainText('Its code is missing');
    await expect(page.getByText('Mail is not getting through')).toBeVisible();
  } finally {
    await portal.dispose();
  }
});
