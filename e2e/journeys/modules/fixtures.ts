import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { test as base, expect } from '../../support';
import { MODULE_PAGES } from '../../support/modulePages';
import { Checkout } from './Checkout';
import { FileHost } from './FileHost';

export const MODULES = [...new Set(MODULE_PAGES.map(({ module }) => module))];

interface Fixtures {
  /** An empty folder that nginx may read too. */
  folder: string;
  checkout: Checkout;
  /** Rewrites the portal's portal.json. A module not named here stays on the portal's server. */
  placeModules: (urls: Record<string, string>) => void;
  /** Starts a host that stops with the test. */
  serve: typeof FileHost.serve;
}

export function portalJson(urls: Record<string, string> = {}): string {
  const own = Object.fromEntries(MODULES.map((name) => [name, `/modules/${name}/`]));
  const modules = Object.entries({ ...own, ...urls }).map(([name, url]) => ({ name, url }));
  return JSON.stringify({ api: '/api/v1/', modules });
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  folder: async ({}, use) => {
    const folder = mkdtempSync(path.join(tmpdir(), 'amc-modules-'));
    chmodSync(folder, 0o755);
    await use(folder);
    rmSync(folder, { recursive: true });
  },

  checkout: ({ folder }, use) => use(new Checkout(path.join(folder, 'checkout'))),

  placeModules: ({ folder }, use) =>
    use((urls) => writeFileSync(path.join(folder, 'portal.json'), portalJson(urls))),

  portalSettings: ({ folder, placeModules }, use) => {
    placeModules({});
    return use({ AMC_PORTAL_JSON: path.join(folder, 'portal.json') });
  },

  // eslint-disable-next-line no-empty-pattern -- as above
  serve: async ({}, use) => {
    const hosts: FileHost[] = [];
    await use(async (...args) => {
      const host = await FileHost.serve(...args);
      hosts.push(host);
      return host;
    });
    await Promise.all(hosts.map((host) => host.stop()));
  },
});

export async function openFromMenu(page: Page, group: string, item: string): Promise<void> {
  const menu = page.getByRole('navigation', { name: 'Main menu' });
  const opener = menu.getByRole('button', { name: group, exact: true });
  if ((await opener.getAttribute('aria-expanded')) !== 'true') await opener.click();
  await menu.getByRole('link', { name: item, exact: true }).click();
}

export async function expectHeading(page: Page, name: string | RegExp): Promise<void> {
  await expect(page.getByRole('heading', { level: 1, name })).toBeVisible();
}

/** Returns a check that the tab still holds the document that it holds now. */
export async function watchForReload(page: Page): Promise<() => Promise<void>> {
  const loadedAt = (): Promise<number> => page.evaluate(() => performance.timeOrigin);
  const first = await loadedAt();
  return async () => expect(await loadedAt(), 'the time of the page load').toBe(first);
}
