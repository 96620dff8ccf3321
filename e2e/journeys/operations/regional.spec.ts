import type { Page } from '@playwright/test';
import {
  ADMIN_PASSWORD,
  EXAMPLE_FIGURES,
  EXAMPLE_FILE,
  expect,
  signIn,
  signOut,
} from '../../support';
import { expectChartsDrawn } from '../../support/expectChartsDrawn';
import { Inspector } from '../../support/Inspector';
import { ADMINISTRATOR_PAGES, MODULE_PAGES } from '../../support/modulePages';
import { hasNginx } from '../../support/Nginx';
import { test } from '../../support/regionalFixtures';
import { SEEDED_COUNTRY as country, seedPortal } from '../../support/seedPortal';

const HOSTED = MODULE_PAGES.filter(({ module }) =>
  ['mf-auth', 'mf-data-entry', 'mf-analytics'].includes(module),
);

test.skip(!hasNginx, 'needs nginx, which is absent');

const hostedAt = (pathname: string) =>
  HOSTED.find((page) => new RegExp(`^${page.path.replace(':id', '\\d+')}$`).test(pathname));

async function expectNoDeadLink(page: Page) {
  const links = await page.$$eval('a[href]', (all: HTMLAnchorElement[]) =>
    all.filter((link) => link.origin === location.origin).map((link) => link.pathname),
  );
  expect(links).not.toEqual([]);
  expect(links.filter((link) => !hostedAt(link))).toEqual([]);
}

/** Opens each page and each of its tabs. */
async function walk(page: Page, inspector: Inspector, who: string, addresses: string[]) {
  for (const address of addresses) {
    await inspector.at(`${who} ${address}`, async () => {
      await inspector.open(address);
      const { title } = hostedAt(address.split('?')[0]);
      await expect(page).toHaveTitle(`${title.en} · North Isles AMC`);
      await inspector.settle();
      await expectNoDeadLink(page);
      await expect(page.locator('.shell-notice')).toHaveCount(0);
      for (const tab of (await page.getByRole('tab').all()).slice(1)) {
        await tab.click();
        await inspector.settle();
        await expectNoDeadLink(page);
      }
    });
  }
}

test('a user signs in under the branding, and takes a file to its charts on a renewed token', async ({
  page,
  context,
  portal,
  site,
}) => {
  const violations: string[] = [];
  await page.exposeFunction('reportViolation', (what: string) => violations.push(what));
  await page.addInitScript(
    "addEventListener('securitypolicyviolation', (it) => reportViolation(`${it.violatedDirective} ${it.blockedURI}`))",
  );
  await portal.api.post('auth/admin-country-create/', { iso3: country });
  const { population, years } = EXAMPLE_FIGURES;
  for (const year of Object.keys(years)) {
    await portal.api.post('glass-data/population-create/', { country, year: +year, population });
  }

  await page.goto(`/data-entry/module/aggregated-data/form?country=${country}`);
  await expect(page).toHaveTitle('Sign in · North Isles AMC');
  const logo = page.getByRole('img', { name: 'North Isles Health (invented)' });
  await expect(logo).toHaveJSProperty('naturalWidth', 176);
  await signIn(page);
  await expect(page.getByRole('heading', { name: 'Batch upload' })).toBeVisible();
  const cookies = await context.cookies();
  expect(Object.fromEntries(cookies.map(({ name, secure }) => [name, secure]))).toEqual({
    access_token: true,
    refresh_token: true,
  });

  const renewal = page.waitForResponse(`${site.url}/api/v1/auth/token-refresh/`);
  await context.addCookies([{ name: 'access_token', value: 'expired', url: site.url }]);
  await page.getByLabel('File', { exact: true }).setInputFiles(EXAMPLE_FILE);
  expect((await renewal).status()).toBe(200);
  const confirm = page.getByRole('button', { name: 'Confirm upload' });
  await expect(confirm).toBeEnabled();
  await expectNoDeadLink(page);
  await confirm.click();

  await expect(page.getByRole('group', { name: 'DID', exact: true })).toContainText(
    years[2023].did.toFixed(2),
  );
  await expectChartsDrawn(page);
  await expectNoDeadLink(page);
  expect(violations).toEqual([]);

  // The policy is in force, and the listener hears of it.
  await page.evaluate(() =>
    document.head.appendChild(document.createElement('script')).append(';'),
  );
  await expect.poll(() => violations).toEqual(['script-src-elem inline']);
});

test('no link leads to a module that the site lacks, while empty or full', async ({
  page,
  portal,
  request,
}) => {
  const inspector = new Inspector(page);
  const paths = HOSTED.filter((it) => ADMINISTRATOR_PAGES.includes(it)).map((it) => it.path);
  const focalPoint = { role: 'Country Focal Point', name: 'Invented', email: 'focal@example.org' };

  await page.goto('/auth/sign-in');
  await expect(page.getByRole('button', { name: 'Sign in', exact: true })).toBeVisible();
  await walk(page, inspector, 'visitor', [
    '/auth/sign-up',
    '/auth/forgot-password',
    '/auth/sign-in',
  ]);
  await signIn(page);
  await walk(
    page,
    inspector,
    'empty',
    paths.filter((it) => !/:id|form$/.test(it)),
  );
  const groups = page.getByRole('navigation').first().getByRole('button');
  await expect(groups).toHaveText(['Data Management', 'Data Entry']);

  const addressOf = await seedPortal(portal.api);
  // The overview lists a request for access, which is answered in a module that the site lacks.
  const visitor = { name: 'Invented', email: 'visitor@example.org', country, reason: 'Invented' };
  await expect(await request.post('/api/v1/auth/user-sign-up/', { data: visitor })).toBeOK();
  await portal.api.post('auth/user-create/', { ...focalPoint, country, password: ADMIN_PASSWORD });
  await page.goto('/');
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await walk(
    page,
    inspector,
    'full',
    paths.map((it) => (it === '/' ? it : addressOf(it))),
  );

  // An administrator is offered every link. Staff have a first page of their own.
  await signOut(page);
  await signIn(page, focalPoint.email);
  await walk(page, inspector, 'staff', [
    '/',
    addressOf('/data-entry/module/glass-data/submission'),
  ]);
  expect(inspector.faults).toEqual([]);
});
