import { readFileSync } from 'node:fs';
import path from 'node:path';
import { repoRoot } from '@amc-portal/tooling/system';
import { expect, signIn } from '../../support';
import { expectHeading, openFromMenu, test, watchForReload } from './fixtures';

const LIMIT_MS = 10_000;

const distOf = (module) => path.join(repoRoot, module, 'dist');
const notice = (page) => page.getByRole('main').getByRole('alert');
const retry = (page) => notice(page).getByRole('button', { name: 'Retry' }).click();

async function expectUnreachable(page, module) {
  await expect(notice(page)).toContainText(`The module ${module} could not be loaded.`);
}

async function expectOthersToWork(page) {
  await openFromMenu(page, 'Administration', 'System Status');
  await expectHeading(page, 'System Status');
  await page.goBack();
}

test('a module that is down fails alone, and Retry brings it back', async ({
  page,
  serve,
  placeModules,
}) => {
  const host = await serve(distOf('mf-support'));
  placeModules({ 'mf-support': host.url });
  await host.stop();
  await page.goto('/support/contact-us');
  await signIn(page);
  const expectNoReload = await watchForReload(page);

  await test.step('from the start', async () => {
    await expectUnreachable(page, 'mf-support');
    await expect(page.getByText('Some pages are missing from this menu.')).toBeVisible();
    await expectOthersToWork(page);
    await retry(page);
    await expectUnreachable(page, 'mf-support');

    await host.start();
    await retry(page);
    await expect(page.getByText('No contacts yet')).toBeVisible();
    await expect(page.getByText('Some pages are missing from this menu.')).toBeHidden();
  });

  await test.step('between two of its pages', async () => {
    await host.stop();
    await openFromMenu(page, 'Support', 'Notes');
    await expectUnreachable(page, 'mf-support');
    await retry(page);
    await expectUnreachable(page, 'mf-support');
    await expectOthersToWork(page);

    await host.start();
    await retry(page);
    await expect(page.getByText('No notes yet')).toBeVisible();
  });

  await test.step('and the chart kit, which it was first to ask for, still serves others', async () => {
    await page.getByRole('link', { name: 'Regional View' }).click();
    await expectHeading(page, /regional/i);
  });
  await expectNoReload();
});

test('a module that needs another shell says so, and works once it is rolled back', async ({
  page,
  folder,
  checkout,
  serve,
  placeModules,
}) => {
  const shell = JSON.parse(readFileSync(path.join(repoRoot, 'shell/package.json'), 'utf8'));
  const support = path.join(folder, 'mf-support');
  checkout.copy('mf-support');
  await checkout.run('release', 'mf-support', support);
  checkout.setFields('mf-support/package.json', { version: '99.0.0' });
  checkout.setFields('mf-support/dist/module.json', { version: '99.0.0', shell: '^99.0.0' });
  await checkout.run('release', 'mf-support', support);
  const host = await serve(support);
  placeModules({ 'mf-support': host.url });
  const scripts = [];
  page.on('request', (request) => {
    if (request.resourceType() === 'script') scripts.push(new URL(request.url()).origin);
  });

  await page.goto('/support/contact-us');
  await signIn(page);
  const expectNoReload = await watchForReload(page);
  await expect(notice(page)).toContainText(
    `The module mf-support needs shell version ^99.0.0, but this portal runs ${shell.version}.`,
  );
  await expectOthersToWork(page);
  expect(scripts).not.toContain(host.url);

  await checkout.run('rollback', 'mf-support', support);
  await retry(page);
  await expect(page.getByText('No contacts yet')).toBeVisible();
  await expectNoReload();
});

// One module for each kind of file, so that the waits run side by side.
const HANGS = [
  {
    module: 'mf-administration',
    address: '/administration/provinces',
    heading: 'Provinces',
    hangsOn: (file) => file === '/module.json',
  },
  {
    module: 'mf-reference-tables',
    address: '/data-entry/reference-table/editions',
    heading: /editions/i,
    hangsOn: (file) => file.startsWith('/assets/entry.'),
  },
  {
    module: 'mf-data-entry',
    address: '/data-entry/extract-data',
    heading: /extract/i,
    hangsOn: (file) => file.endsWith('.js') && !file.startsWith('/assets/entry.'),
  },
  {
    module: 'mf-analytics',
    address: '/report',
    heading: /report/i,
    hangsOn: (file) => file.endsWith('.css'),
  },
  {
    module: 'mf-support',
    address: '/support/contact-us',
    heading: 'Contact',
    hangsOn: (_file, content) => content.includes('No contacts yet'),
  },
];

async function expectOneWait({ module, host, tab }, openedAt) {
  await expectUnreachable(tab, module);
  expect(Date.now() - openedAt, module).toBeGreaterThanOrEqual(LIMIT_MS);
  expect(Date.now() - host.hangingSince, `${module} waits once`).toBeLessThan(2 * LIMIT_MS);
}

test('a descriptor, entry, page, stylesheet or text file that hangs fails after 10 seconds', async ({
  page,
  context,
  serve,
  placeModules,
}) => {
  await page.goto('/profile');
  await signIn(page);
  await expectHeading(page, 'Profile');
  const hangs = await Promise.all(
    HANGS.map(async (hang) => {
      const host = await serve(distOf(hang.module));
      host.hangsOn = hang.hangsOn;
      return { ...hang, host, tab: await context.newPage() };
    }),
  );
  placeModules(Object.fromEntries(hangs.map(({ module, host }) => [module, host.url])));

  const failures = [];
  // One tab starts at a time, or a slow machine would make a healthy file seem to hang.
  for (const hang of hangs) {
    const openedAt = Date.now();
    await hang.tab.goto(hang.address);
    await expect.poll(() => hang.host.hangingSince, hang.module).toBeDefined();
    failures.push(expectOneWait(hang, openedAt));
  }
  await page.reload();
  await expectHeading(page, 'Profile');
  await Promise.all(failures);

  // The host never ends the requests that hang, so Retry must not join them.
  for (const { host, tab, heading } of hangs) {
    const expectNoReload = await watchForReload(tab);
    host.hangsOn = undefined;
    await retry(tab);
    await expectHeading(tab, heading);
    await expectNoReload();
  }
});
