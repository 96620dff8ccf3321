import { ADMIN_PASSWORD } from '../support/administrator';
import { EXAMPLE_FILE, expect, signIn, test } from '../support';

test('the language is chosen at sign-in, kept with the profile, and fetched alone', async ({
  page,
  browser,
  portal,
}) => {
  await portal.api.upload('aggregate-data/create/', 'aggregated_file', EXAMPLE_FILE, {
    country: 'ATA',
  });
  await portal.api.post('glass-data/population-create/', {
    country: 'ATA',
    year: 2023,
    population: 5_000_000,
  });
  const scripts: Promise<string>[] = [];
  page.on(
    'response',
    (reply) => reply.url().endsWith('.js') && scripts.push(reply.text().catch(() => '')),
  );

  await page.goto('/?country=ATA&year=2023');
  await page.getByLabel('Language').selectOption('fr');
  await page.getByLabel('E-mail').fill('admin@example.org');
  await page.locator('input[type=password]').fill(ADMIN_PASSWORD);
  await page.getByRole('button', { name: 'Se connecter' }).click();
  await expect(page.getByRole('heading', { name: 'Tableau de bord' })).toBeVisible();
  await expect(page.getByText('19,64')).toBeVisible();
  expect(
    (await Promise.all(scripts)).filter((text) => /تسجيل الدخول|Iniciar sesión/.test(text)),
  ).toEqual([]);

  const saved = page.waitForResponse(/userprofile-update/);
  await page.getByLabel('Langue').selectOption('ar');
  await saved;
  const elsewhere = await (await browser.newContext({ baseURL: portal.url })).newPage();
  await signIn(elsewhere);
  await expect(elsewhere.getByRole('heading', { name: 'لوحة المعلومات' })).toBeVisible();
  await expect(elsewhere.locator('html')).toHaveAttribute('dir', 'rtl');
  await elsewhere.context().close();
});
