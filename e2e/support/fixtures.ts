import { test as base, expect } from '@playwright/test';
import { Portal } from './Portal';
import type { Settings } from './serverProcess';

interface Fixtures {
  /** Extra server settings: `test.use({ portalSettings: { … } })`. */
  portalSettings: Settings;
  /** A fresh portal for this test alone. `page.goto('/')` opens it. */
  portal: Portal;
  /** Uncaught page errors fail the test. A test that causes one on purpose empties this list. */
  pageErrors: string[];
}

export const test = base.extend<Fixtures, { newPortal: Portal }>({
  // A first start migrates, seeds and judges a password, so each worker makes one to copy.
  newPortal: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const portal = await Portal.start();
      await portal.stop();
      await use(portal);
      await portal.dispose();
    },
    { scope: 'worker' },
  ],

  portalSettings: [{}, { option: true }],

  portal: async ({ portalSettings, newPortal }, use, testInfo) => {
    const portal = await Portal.start(portalSettings, undefined, newPortal);
    await use(portal);
    await portal.dispose();
    if (testInfo.status !== testInfo.expectedStatus) {
      await testInfo.attach('server output', { body: portal.output() });
    }
  },

  baseURL: ({ portal }, use) => use(portal.url),

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  pageErrors: ({}, use) => use([]),

  context: async ({ context, pageErrors }, use) => {
    context.on('weberror', (webError) => {
      const error = webError.error();
      pageErrors.push(error.stack || error.message);
    });
    await use(context);
    expect(pageErrors, 'uncaught errors in the page').toEqual([]);
  },
});
