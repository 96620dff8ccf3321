import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { LIMITS } from '@amc-portal/shared-sdk/contract';
import { waitForMail } from '@amc-portal/tooling/outbox';
import { freePort } from '@amc-portal/tooling/system';
import { ADMIN_EMAIL, ADMIN_PASSWORD, expect, Portal } from '../../support';
import { hasNginx } from '../../support/Nginx';
import { test } from '../../support/regionalFixtures';
import { RegionalSite } from '../../support/RegionalSite';

test.skip(!hasNginx, 'needs nginx, which is absent');

test("nginx sends each file with the server's headers, and the right caching", async ({
  portal,
  request,
  site,
}) => {
  const assets = path.join(site.folder, 'public/modules/mf-auth/assets');
  const script = readdirSync(assets).find((name) => name.endsWith('.js'));
  const address = `/modules/mf-auth/assets/${script}`;
  const central = (await request.get(portal.url)).headers();
  const protections = Object.fromEntries(
    [
      'content-security-policy',
      'strict-transport-security',
      'x-content-type-options',
      'x-frame-options',
      'referrer-policy',
    ].map((name) => [name, central[name]]),
  );
  const forEver = 'public, max-age=31536000, immutable';

  for (const [url, status, type, caching] of [
    ['/', 200, 'text/html', 'no-cache'],
    ['/data-entry/extract-data', 200, 'text/html', 'no-cache'],
    ['/portal.json', 200, 'application/json', 'no-cache'],
    ['/modules/mf-auth/module.json', 200, 'application/json', 'no-cache'],
    [address, 200, 'text/javascript', forEver],
    ['/assets/gone.0123456789.js', 404, 'text/html', undefined],
    ['/modules/mf-support/module.json', 404, 'text/html', undefined],
    ['/nginx.conf', 404, 'text/html', undefined],
    ['/api/v1/health/', 200, 'application/json; charset=utf-8', 'no-store'],
  ] as const) {
    const reply = await request.get(url);
    const headers = reply.headers();
    expect([reply.status(), headers['content-type'], headers['cache-control']], url).toEqual([
      status,
      type,
      caching,
    ]);
    expect(headers, url).toMatchObject(protections);
  }
  for (const [accepted, encoding] of [
    ['gzip, br', 'br'],
    ['gzip, br;q=0', 'gzip'],
    ['identity', undefined],
  ]) {
    const reply = await request.get(address, { headers: { 'accept-encoding': accepted } });
    expect(reply.headers()['content-encoding']).toBe(encoding);
    expect(await reply.text()).toBe(readFileSync(path.join(assets, script), 'utf8'));
  }
});

test('the API hears the true address, explains a file too large, and mails its own address', async ({
  portal,
  request,
}) => {
  const login = await request.post('/api/v1/auth/user-login/', {
    data: { email: ADMIN_EMAIL, password: ADMIN_PASSWORD },
    headers: { 'x-forwarded-for': '192.0.2.1', 'x-forwarded-proto': 'http' },
  });
  expect(login.headers()['set-cookie']).toContain('; Secure');
  await expect.poll(() => portal.output()).toMatch(/user-login.*"ip":"127\.0\.0\.1"/);
  const headers = { authorization: `Bearer ${(await login.json()).token.access}` };

  const file = {
    name: 'large.csv',
    mimeType: 'text/csv',
    buffer: Buffer.alloc(LIMITS.fileBytes + 1),
  };
  const upload = await request.post('/api/v1/aggregate-data/create/', {
    headers,
    multipart: { country: 'ATA', aggregated_file: file },
  });
  expect(await upload.json()).toMatchObject({
    message: 'The file is larger than the limit of 50 MiB.',
  });

  const invited = { email: 'invited@example.org', name: 'Invented', role: 'Administrator' };
  await expect(
    await request.post('/api/v1/auth/user-create/', { headers, data: invited }),
  ).toBeOK();
  const { link } = await waitForMail(portal.dataDir, invited.email);
  expect(link).toMatch(/^https:\/\/amc\.example\.org\/auth\/set-password#/);
});

test.describe('with servers of its own', () => {
  // Keeps the usual portal and site from starting.
  test.use({ baseURL: '' });

  test('nothing goes to a central server whose certificate is not trusted', async ({ request }) => {
    const site = await RegionalSite.start(await freePort(), { trustsCentral: false });
    try {
      const reply = await request.get(`${site.url}/api/v1/health/`);
      expect([reply.status(), (await reply.json()).code]).toEqual([503, 'server_unavailable']);
      expect(site.output()).toContain('upstream SSL certificate verify error');
    } finally {
      await site.stop();
    }
  });

  test('a site loads a module from the central portal once that allows its origin', async ({
    page,
  }, testInfo) => {
    const write = (name: string, content: object) => {
      writeFileSync(testInfo.outputPath(name), JSON.stringify(content));
      return testInfo.outputPath(name);
    };
    const modules = [{ name: 'mf-auth', url: '/modules/mf-auth/' }];
    const portal = await Portal.start({ AMC_PORTAL_JSON: write('central.json', { modules }) });
    const remote = { name: 'mf-auth', url: `${portal.url}/modules/mf-auth/` };
    let site: RegionalSite;
    try {
      site = await RegionalSite.start(portal.port, {
        portalJson: write('site.json', { modules: [remote] }),
      });
      await page.goto(`${site.url}/auth/sign-in`);
      await expect(page.getByRole('button', { name: 'Retry' })).toBeVisible();

      write('central.json', { modules, allowedOrigins: [site.url] });
      await page.getByRole('button', { name: 'Retry' }).click();
      await expect(page.getByRole('button', { name: 'Sign in', exact: true })).toBeVisible();
    } finally {
      await site?.stop();
      await portal.dispose();
    }
  });
});
