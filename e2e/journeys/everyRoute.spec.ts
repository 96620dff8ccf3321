import { existsSync, readFileSync } from 'node:fs';
import type { Reply } from '@amc-portal/shared-sdk/contract';
import { waitForMail } from '@amc-portal/tooling/outbox';
import { sharedPath } from '@amc-portal/tooling/sharedData';
import type { Page } from '@playwright/test';
import {
  ADMIN_EMAIL,
  ADMIN_PASSWORD,
  EXAMPLE_FILE,
  expect,
  PortalApi,
  signIn,
  signOut,
  test,
} from '../support';
import { Inspector } from '../support/Inspector';
import { MAIN_DIALOGS } from '../support/mainDialogs';
import { ADMINISTRATOR_PAGES, MODULE_PAGES, type ModulePage } from '../support/modulePages';
import { SEEDED_COUNTRY, seedPortal, type AddressOf } from '../support/seedPortal';

const GUARDED_PAGES = MODULE_PAGES.filter(({ access }) => access !== 'public');
const STAFF = { email: 'staff@example.org', name: 'Invented', country: SEEDED_COUNTRY };

test.describe.configure({ timeout: 600_000 });

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

async function expectPage(page: Page, inspector: Inspector, title: string) {
  await inspector.settle();
  await expect(page).toHaveTitle(`${title} · AMC Portal`);
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  // The shell's notice stands in for a page that is forbidden, or that failed.
  await expect(page.locator('.shell-notice')).toHaveCount(title === 'Forbidden' ? 1 : 0);
}

async function guardOf(api: PortalApi) {
  const { results } = await api.get<Reply<'GET auth/userprofile-detail/'>>(
    'auth/userprofile-detail/',
  );
  const held = results.flatMap(({ user }) => user.role.permissions.map((it) => it.codename));
  return ({ access }: ModulePage) => !access.length || held.some((code) => access.includes(code));
}

async function checkDialog(page: Page, inspector: Inspector, name: RegExp) {
  const main = page.getByRole('main');
  await main.getByRole('button', { name }).or(main.getByRole('switch', { name })).first().click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toBeVisible();
  await inspector.checkAccessibility('[role="dialog"]');
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
}

async function walkAsAdministrator(page: Page, inspector: Inspector, addressOf: AddressOf) {
  for (const { path, title } of ADMINISTRATOR_PAGES) {
    await inspector.at(path, async () => {
      await inspector.open(addressOf(path));
      await expectPage(page, inspector, title.en);
      await inspector.checkAccessibility();
      await inspector.onPhone(() => inspector.checkWidth());
    });
    for (const name of MAIN_DIALOGS[path] ?? []) {
      await inspector.at(`${path} ${name}`, () => checkDialog(page, inspector, name));
    }
    for (const tab of (await page.getByRole('tab').all()).slice(1)) {
      await inspector.at(`${path} ${await tab.innerText()}`, async () => {
        await tab.click();
        await expect(tab).toHaveAttribute('aria-selected', 'true');
        await inspector.checkAccessibility('main');
      });
    }
  }
  await inspector.at('the overview of all countries', async () => {
    await inspector.open('/');
    await expectPage(page, inspector, 'Dashboard');
    await inspector.checkAccessibility('main');
    await inspector.onPhone(() => inspector.checkWidth());
  });
  await inspector.at('the preview of an upload', async () => {
    await inspector.open(`/data-entry/module/aggregated-data/form?country=${SEEDED_COUNTRY}`);
    // Years that hold no data yet, so that the file replaces nothing.
    const sales = readFileSync(EXAMPLE_FILE, 'utf8').replaceAll('ATA,202', 'ATA,201');
    const file = { name: 'sales.csv', mimeType: 'text/csv', buffer: Buffer.from(sales) };
    await page.getByLabel('File', { exact: true }).setInputFiles(file);
    await expect(page.getByRole('button', { name: 'Confirm upload' })).toBeVisible();
    await inspector.checkAccessibility('main');
    await inspector.onPhone(() => inspector.checkWidth());
  });
}

/** An invented hospital with a month's use and activity, and its user. */
async function seedHospital(api: PortalApi): Promise<string> {
  const [country, source, email] = [SEEDED_COUNTRY, 'Invented hospital', 'hospital@example.org'];
  const { data } = await api.post<Reply<'POST sources/create/'>>('sources/create/', {
    country,
    name: source,
    kind: 'hospital',
  });
  await api.post('glass-data/glass-form-create/', {
    ...{ country, source, year: 2023, period: '2023-01', sector: 'PUB', hospital_packages: 10 },
    ...{
      label: 'Invented ceftriaxone',
      atc5: 'J01DD04',
      route: 'P',
      packsize: 1,
      strength: 1,
      strength_unit: 'G',
    },
  });
  await api.post('sources/activity-save/', {
    country,
    source,
    year: 2023,
    periods: [{ first_month: 1, last_month: 1, patient_days: 100, admissions: 20 }],
  });
  await api.post('auth/user-create/', {
    ...STAFF,
    email,
    role: 'Data Manager',
    password: ADMIN_PASSWORD,
    hospital: data.id,
  });
  return email;
}

// One tab serves them all, since a page that it has loaded opens again at a fraction of the cost.
test('each role opens every page or gets the 403 page, and no page scrolls sideways at 360 px', async ({
  page,
  portal,
}) => {
  const addressOf = await seedPortal(portal.api);

  await signIn(page);
  const inspector = new Inspector(page);
  await test.step('Administrator', () => walkAsAdministrator(page, inspector, addressOf));
  // Only now, since with a named source an upload first asks whose it is.
  const hospitalUser = await seedHospital(portal.api);

  for (const [index, role] of ['Country Focal Point', 'Data Manager'].entries()) {
    await test.step(role, async () => {
      const email = `staff-${index}@example.org`;
      const password = ADMIN_PASSWORD;
      await portal.api.post('auth/user-create/', { ...STAFF, email, role, password });
      const mayOpen = await guardOf(new PortalApi(portal.url, email, password));
      expect(GUARDED_PAGES.every(mayOpen)).toBe(false);
      await signOut(page);
      await signIn(page, email);
      for (const route of GUARDED_PAGES) {
        await inspector.at(`${role} ${route.path}`, async () => {
          await inspector.open(addressOf(route.path));
          await expectPage(page, inspector, mayOpen(route) ? route.title.en : 'Forbidden');
          // The frame around the page is the one that the administrator's walk checks.
          await inspector.checkAccessibility('main');
        });
      }
    });
  }
  await test.step('Hospital user', async () => {
    await signOut(page);
    await signIn(page, hospitalUser);
    for (const { path, title } of GUARDED_PAGES.filter(({ access }) =>
      access.includes('own_hospital'),
    )) {
      await inspector.at(`Hospital user ${path}`, async () => {
        await inspector.open(addressOf(path));
        await expectPage(page, inspector, title.en);
        await inspector.checkAccessibility('main');
        await inspector.onPhone(() => inspector.checkWidth());
      });
    }
  });
  expect(inspector.faults).toEqual([]);
});

test('a visitor opens every public page', async ({ page, portal }) => {
  await portal.api.post('auth/user-create/', { ...STAFF, role: 'Data Manager' });
  const invitation = new URL((await waitForMail(portal.dataDir, STAFF.email)).link);
  const inspector = new Inspector(page);
  // These pages open only at their step of a flow.
  const ways: Record<string, () => Promise<void>> = {
    '/auth/otp-verification': async () => {
      await page.getByLabel('E-mail').fill(ADMIN_EMAIL);
      await press(page, 'Send code');
      await expect(page.getByRole('dialog')).toBeVisible();
      await inspector.checkAccessibility('[role="dialog"]');
      await press(page, 'Enter the code');
    },
    '/auth/reset-password': async () => {
      const { code } = await waitForMail(portal.dataDir, ADMIN_EMAIL);
      await page.getByLabel('Code', { exact: true }).fill(code);
      await press(page, 'Verify');
    },
    '/auth/set-password': () => inspector.open(invitation.pathname + invitation.hash),
  };
  await page.goto('/auth/sign-in');
  await expectPage(page, inspector, 'Sign in');
  for (const { path, title } of MODULE_PAGES.filter(({ access }) => access === 'public')) {
    await inspector.at(path, async () => {
      await (ways[path]?.() ?? inspector.open(path));
      await expectPage(page, inspector, title.en);
      await inspector.checkAccessibility();
      await inspector.onPhone(() => inspector.checkWidth());
    });
  }
  expect(inspector.faults).toEqual([]);
});

test('the modules declare every required route, with its guard', () => {
  const file = sharedPath('spec-routes.tsv');
  test.skip(!existsSync(file), 'needs ../shared, which is absent');
  const [, ...required] = readFileSync(file, 'utf8').trim().split(/\r?\n/);
  const declared = MODULE_PAGES.map(({ path, module, access }) =>
    [path, module, String(access) || 'signed-in'].join('\t'),
  );
  expect(required).not.toEqual([]);
  expect(required.filter((route) => !declared.includes(route))).toEqual([]);
});
