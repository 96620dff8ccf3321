import { expect, type Browser, type Page } from '@playwright/test';
import { ADMINISTRATOR_PAGES } from './modulePages';
import type { Portal } from './Portal';
import { seedPortal } from './seedPortal';
import { signIn } from './signIn';

export interface ScriptWeight {
  measure: string;
  /** Brotli, as sent. A kB is 1,000 bytes. */
  kilobytes: number;
  budget: number;
}

const TABLE_PAGE = '/data-entry/module/aggregated-data';
const QUIET_MS = 400;

/** The scripts that this tab took from the network, or asked the server about. */
function fetchedKilobytes(page: Page): Promise<number> {
  return page.evaluate(
    () =>
      (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
        .filter(({ name, transferSize }) => /\.js(\?|$)/.test(name) && transferSize > 0)
        .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0) / 1000,
  );
}

/** Returns a function that weighs the tab's scripts once no request has run for a moment. */
async function watch(page: Page): Promise<() => Promise<number>> {
  await page.addInitScript(() => performance.setResourceTimingBufferSize(10_000));
  let running = 0;
  let lastAt = 0;
  const count = (step: number) => (): void => {
    running += step;
    lastAt = Date.now();
  };
  page.on('request', count(1)).on('requestfinished', count(-1)).on('requestfailed', count(-1));
  return async () => {
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible({ timeout: 60_000 });
    await expect
      .poll(() => running === 0 && Date.now() - lastAt > QUIET_MS, {
        intervals: [100],
        timeout: 60_000,
      })
      .toBe(true);
    return fetchedKilobytes(page);
  };
}

/** As a link does: with no new page load. */
async function open(page: Page, address: string, title: string): Promise<void> {
  await page.evaluate((path) => {
    history.pushState(null, '', path);
    dispatchEvent(new PopStateEvent('popstate'));
  }, address);
  await page.waitForFunction((text) => document.title.includes(text), title);
}

/** Fills the portal, and visits it as a new user would: with an empty cache, from the sign-in on. */
export async function weighScripts(browser: Browser, portal: Portal): Promise<ScriptWeight[]> {
  const addressOf = await seedPortal(portal.api);
  const options = { baseURL: portal.url, locale: 'en-GB', viewport: { width: 1366, height: 900 } };

  const tableTab = await browser.newPage(options);
  const weighTable = await watch(tableTab);
  await tableTab.goto(addressOf(TABLE_PAGE));
  await tableTab.getByLabel('Password', { exact: true }).waitFor();
  const signInPage = await weighTable();
  await signIn(tableTab);
  await tableTab.locator('tr.ant-table-row').first().waitFor();
  const tablePage = await weighTable();
  await tableTab.close();

  const context = await browser.newContext(options);
  const tab = await context.newPage();
  const weigh = await watch(tab);
  await tab.goto(addressOf('/'));
  await signIn(tab);
  await tab.locator('canvas').first().waitFor();
  const dashboard = await weigh();

  // Every page of the other modules in turn. The costliest step counts.
  const further = ADMINISTRATOR_PAGES.filter(({ module }) => module !== 'mf-analytics');
  let soFar = dashboard;
  let furtherModule = 0;
  for (const { path, title } of further) {
    await open(tab, addressOf(path), title.en);
    const total = await weigh();
    furtherModule = Math.max(furtherModule, total - soFar);
    soFar = total;
  }

  const laterTab = await context.newPage();
  const weighLater = await watch(laterTab);
  await laterTab.goto(addressOf('/'));
  await laterTab.locator('canvas').first().waitFor();
  const repeatVisit = await weighLater();
  await context.close();

  return [
    { measure: 'sign-in', kilobytes: signInPage, budget: 350 },
    { measure: 'first table page', kilobytes: tablePage, budget: 650 },
    { measure: 'dashboard', kilobytes: dashboard, budget: 1000 },
    { measure: 'a further module', kilobytes: furtherModule, budget: 80 },
    { measure: 'a repeat visit', kilobytes: repeatVisit, budget: 0 },
  ];
}
