import { test as base } from './fixtures';
import { RegionalSite } from './RegionalSite';

/** `page` and `request` open the example regional site. `portal` is the central one behind it. */
export const test = base.extend<{ site: RegionalSite }>({
  ignoreHTTPSErrors: true,
  portalSettings: { AMC_PUBLIC_URL: 'https://amc.example.org', AMC_TRUST_PROXY: '127.0.0.1' },

  site: async ({ portal }, use) => {
    const site = await RegionalSite.start(portal.port);
    await use(site);
    await site.stop();
  },

  baseURL: ({ site }, use) => use(site.url),
});
