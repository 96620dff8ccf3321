import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { repoRoot } from '@amc-portal/tooling/system';
import { expect, signIn } from '../../support';
import { expectHeading, MODULES, openFromMenu, portalJson, test, watchForReload } from './fixtures';

const OLD = { contact: 'Whom to ask for help', notes: 'The notes on all the charts' };
const NEW = { contact: 'Whom to call for help', notes: 'Notes, released anew' };

function hashesOutside(site, module) {
  return readdirSync(site, { recursive: true, encoding: 'utf8' })
    .filter((file) => !file.includes(module) && statSync(path.join(site, file)).isFile())
    .sort()
    .map((file) => [
      file,
      createHash('sha256')
        .update(readFileSync(path.join(site, file)))
        .digest('hex'),
    ]);
}

async function expectSupportPages(tab, texts) {
  await openFromMenu(tab, 'Support', 'Notes');
  await expect(tab.getByText(texts.notes)).toBeVisible();
  await openFromMenu(tab, 'Support', 'Contact');
  await expect(tab.getByText(texts.contact)).toBeVisible();
}

test('one module is released and rolled back, under open tabs, and nothing else changes', async ({
  page,
  context,
  portal,
  folder,
  checkout,
  serve,
}) => {
  const site = path.join(folder, 'site');
  const support = path.join(site, 'modules/mf-support');
  cpSync(path.join(repoRoot, 'shell/dist'), site, { recursive: true });
  for (const name of MODULES.filter((name) => name !== 'mf-support')) {
    cpSync(path.join(repoRoot, name, 'dist'), path.join(site, 'modules', name), {
      recursive: true,
    });
  }
  writeFileSync(path.join(site, 'portal.json'), portalJson());
  const others = hashesOutside(site, 'mf-support');
  checkout.copy('mf-support');
  await checkout.run('release', 'mf-support', support);

  // The host lets no file be cached, so an open tab can only get what the folder still holds.
  const { url } = await serve(site, portal.url);
  const openTab = async (address, heading) => {
    const tab = await context.newPage();
    await tab.goto(url + address);
    await expectHeading(tab, heading);
    await expect(tab.getByRole('button', { name: 'Support', exact: true })).toBeVisible();
    return tab;
  };
  await page.goto(`${url}/support/contact-us`);
  await signIn(page);
  await page.getByRole('button', { name: 'Add contact' }).click();
  await page.getByRole('dialog').getByLabel('Name').fill('Typed before the release');
  const expectNoReload = await watchForReload(page);
  const tabWithoutTheModule = await openTab('/profile', 'Profile');

  checkout.replace('mf-support/src/locales/en.json', OLD.contact, NEW.contact);
  checkout.replace('mf-support/src/notes/NotesPage.tsx', "t('notes.purpose')", `'${NEW.notes}'`);
  checkout.setFields('mf-support/package.json', { version: '99.0.0' });
  await checkout.run('build', 'mf-support');
  expect(await checkout.run('release', 'mf-support', support)).toContain('mf-support 99.0.0');
  expect(hashesOutside(site, 'mf-support')).toEqual(others);

  await test.step('open tabs go on with the old release, also in pages new to them', async () => {
    await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
    await expect(
      page.getByRole('cell', { name: 'Typed before the release', exact: true }),
    ).toBeVisible();
    await expectSupportPages(page, OLD);
    await expectNoReload();
    await expectSupportPages(tabWithoutTheModule, OLD);
  });

  const newTab = await openTab('/administration/status', 'System Status');
  await expect(newTab.getByRole('row', { name: 'mf-support' })).toContainText('Working99.0.0');

  await test.step('a rollback spares a tab of the new release in the same way', async () => {
    await checkout.run('rollback', 'mf-support', support);
    await expectSupportPages(newTab, NEW);
    await newTab.reload();
    await expectSupportPages(newTab, OLD);
    expect(hashesOutside(site, 'mf-support')).toEqual(others);
  });
});
