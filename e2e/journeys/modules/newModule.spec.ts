import path from 'node:path';
import { expect, signIn } from '../../support';
import { expectHeading, openFromMenu, test } from './fixtures';
import { guideBlocks } from './guide';

test('a module made from the guide appears through portal.json alone', async ({
  page,
  portal,
  folder,
  checkout,
  serve,
  placeModules,
}) => {
  const blocks = guideBlocks('Add a module');
  for (const { file, code } of blocks) if (file) checkout.write(file, code);
  await Promise.all([checkout.checkTypes('mf-members'), checkout.run('build', 'mf-members')]);
  await checkout.run('release', 'mf-members', path.join(folder, 'www/mf-members'));
  const host = await serve(path.join(folder, 'www'));
  await portal.api.post('auth/admin-country-create/', { iso3: 'ATA' });

  await page.goto('/members');
  await signIn(page);
  await expectHeading(page, 'Page Not Found');

  const { name, url } = JSON.parse(blocks.at(-1).code);
  placeModules({ [name]: url.replace('https://modules.example.org', host.url) });
  await page.goto('/profile');
  await openFromMenu(page, 'Support', 'Members');
  await expectHeading(page, 'Members');
  await expect(page.getByRole('main').getByRole('listitem')).toHaveText(['Antarctica']);
  await expect(page).toHaveTitle('Members · AMC Portal');
});
