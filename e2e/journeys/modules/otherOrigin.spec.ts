import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, signIn } from '../../support';
import { hasNginx, Nginx } from '../../support/Nginx';
import { expectHeading, test } from './fixtures';
import { guideBlocks } from './guide';

test.skip(!hasNginx, 'nginx is not installed');

test("a module comes from another origin, through the guide's nginx configuration", async ({
  page,
  portal,
  folder,
  checkout,
  placeModules,
}) => {
  const root = path.join(folder, 'www');
  checkout.copy('mf-analytics');
  await checkout.run('release', 'mf-analytics', path.join(root, 'mf-analytics'));
  const config = path.join(folder, 'modules.conf');
  writeFileSync(
    config,
    guideBlocks('Serve a module').find(({ language }) => language === 'nginx').code,
  );
  const nginx = await Nginx.start(config, (port) => ({
    'listen 443 ssl;': `listen 127.0.0.1:${port};`,
    'ssl_certificate ': '# ',
    'ssl_certificate_key ': '# ',
    '/srv/modules': root,
    'https://amc.example.org': portal.url,
  }));

  try {
    placeModules({ 'mf-analytics': `${nginx.url}/mf-analytics/` });
    const fetched = [];
    page.on('response', (response) => {
      if (response.url().includes('/mf-analytics/')) fetched.push(response);
    });
    const refusals = [];
    page.on('console', (message) => {
      if (/Content.Security.Policy|CORS/i.test(message.text())) refusals.push(message.text());
    });

    await page.goto('/report');
    await signIn(page);
    await expectHeading(page, /report/i);
    await page.goto('/administration/status');
    await expect(page.getByRole('row', { name: /^mf-analytics Working/ })).toContainText(nginx.url);

    const kinds = fetched.map((response) => {
      const { origin, pathname } = new URL(response.url());
      const { 'content-type': type, 'cache-control': caching } = response.headers();
      return [origin, path.extname(pathname), response.status(), type, caching];
    });
    const forEver = 'public, max-age=31536000, immutable';
    expect(new Set(kinds.map(String))).toEqual(
      new Set(
        [
          [nginx.url, '.json', 200, 'application/json', 'no-cache'],
          [nginx.url, '.js', 200, 'text/javascript', forEver],
          [nginx.url, '.css', 200, 'text/css', forEver],
        ].map(String),
      ),
    );
    expect(refusals).toEqual([]);
  } finally {
    await nginx.stop();
  }
});
