import { chromium } from '@playwright/test';
import config from '../playwright.config';
import { Portal } from '../support/Portal';
import { weighScripts } from '../support/weighScripts';

export async function measureDownloads(): Promise<
  { measure: string; target: string; figure: string; isMet: boolean }[]
> {
  const browser = await chromium.launch(config.use?.launchOptions);
  const portal = await Portal.start();
  try {
    return (await weighScripts(browser, portal)).map(({ measure, kilobytes, budget }) => ({
      measure: `JavaScript sent: ${measure}`,
      target: `at most ${budget} kB`,
      figure: `${kilobytes.toFixed(0)} kB`,
      isMet: kilobytes <= budget,
    }));
  } finally {
    await browser.close();
    await portal.dispose();
  }
}
