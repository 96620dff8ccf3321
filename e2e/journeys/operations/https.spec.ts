import { createCertificate } from '@amc-portal/tooling/certificate';
import { Mailpit, skipsMailpit } from '@amc-portal/tooling/Mailpit';
import { EXAMPLE_FILE, expect, signIn, signOut, test as base } from '../../support';
import { startCentralNginx } from '../../support/centralNginx';
import { hasNginx } from '../../support/Nginx';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  certificate: async ({}, use) => {
    const certificate = createCertificate();
    await use(certificate);
    certificate.remove();
  },
  mailpit: async ({ certificate }, use) => {
    const mailpit = await Mailpit.start({ certificate, account: 'portal:p@ss' });
    await use(mailpit);
    await mailpit.stop();
  },
  portalSettings: ({ certificate, mailpit }, use) =>
    use({
      AMC_PUBLIC_URL: 'https://amc.example.org',
      AMC_TRUST_PROXY: '127.0.0.1',
      NODE_EXTRA_CA_CERTS: certificate.certFile,
      SMTP_URL: `smtp://portal:p%40ss@${mailpit.address}`,
    }),
  baseURL: async ({ portal, certificate }, use) => {
    const nginx = await startCentralNginx([portal], {}, certificate);
    await use(nginx.url.replace('http:', 'https:'));
    await nginx.stop();
  },
  ignoreHTTPSErrors: true,
});

test.skip(skipsMailpit || (!process.env.CI && !hasNginx), 'needs nginx and Mailpit');

test('a whole session over HTTPS behind nginx, with mail over STARTTLS', async ({
  page,
  context,
  baseURL,
  portal,
  mailpit,
}) => {
  await portal.api.post('auth/admin-country-create/', { iso3: 'ATA' });
  for (const email of ['new@example.org', 'gone@example.com']) {
    const user = { email, name: 'Invented', role: 'Data Manager', country: 'ATA' };
    await portal.api.post('auth/user-create/', user);
  }
  await expect
    .poll(() => mailpit.mailsTo('new@example.org'))
    .toMatchObject([{ link: expect.stringMatching(/^https:\/\/amc\.example\.org\//) }]);

  const first = await page.goto('/data-entry/module/aggregated-data/form?country=ATA');
  expect(first.headers()['strict-transport-security']).toMatch(/max-age=\d{8}/);
  await signIn(page);
  await expect(page.getByRole('heading', { name: 'Batch upload' })).toBeVisible();
  const cookie = async (name) => (await context.cookies()).find((one) => one.name === name);
  expect(await cookie('access_token')).toMatchObject({ secure: true, sameSite: 'Lax' });
  expect(await cookie('refresh_token')).toMatchObject({
    secure: true,
    httpOnly: true,
    sameSite: 'Lax',
  });

  const renewal = page.waitForResponse('**/auth/token-refresh/');
  await context.addCookies([{ name: 'access_token', value: 'expired', url: baseURL }]);
  await page.getByLabel('File', { exact: true }).setInputFiles(EXAMPLE_FILE);
  expect((await renewal).status()).toBe(200);
  await page.getByRole('button', { name: 'Confirm upload' }).click();
  await expect(page).toHaveURL(/country=ATA&year=2023/);
  expect(await portal.api.get('aggregate-data/upload-data-detail/')).toMatchObject({ count: 1 });

  await page.getByRole('button', { name: 'Administration' }).click();
  await page.getByRole('link', { name: 'System Status' }).click();
  await expect(page.getByRole('row', { name: /^gone@example\.com/ })).toContainText(/refused.*550/);

  const [access, refresh] = [await cookie('access_token'), await cookie('refresh_token')];
  await signOut(page);
  await expect.poll(() => cookie('refresh_token')).toBeUndefined();
  expect(await cookie('access_token')).toBeUndefined();
  const replies = await Promise.all([
    page.request.get('/api/v1/system/status/', {
      headers: { authorization: `Bearer ${access.value}` },
    }),
    page.request.post('/api/v1/auth/token-refresh/', { data: { refresh: refresh.value } }),
  ]);
  expect(replies.map((reply) => reply.status())).toEqual([401, 401]);
});
