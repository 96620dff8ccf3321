import { EXAMPLE_FIGURES, expect, signIn, test } from '../../support';
import { SEEDED_COUNTRY, seedPortal } from '../../support/seedPortal';
import { weighScripts } from '../../support/weighScripts';

test('the scripts that a visitor downloads keep to their budgets', async ({ browser, portal }) => {
  for (const { measure, kilobytes, budget } of await weighScripts(browser, portal)) {
    expect.soft(kilobytes, measure).toBeLessThanOrEqual(budget);
    // Nothing at all would mean that the weighing is broken.
    if (budget > 0) expect.soft(kilobytes, measure).toBeGreaterThan(0);
  }
});

test('headline numbers show before the chart library arrives', async ({ page, portal }) => {
  await seedPortal(portal.api);
  const held = [];
  await page.route(/chart-library/, (route) => held.push(route));
  await page.goto(`/?country=${SEEDED_COUNTRY}&year=2022`);
  await signIn(page);

  await expect(page.getByText(EXAMPLE_FIGURES.years[2022].did.toFixed(2)).first()).toBeVisible();
  await expect.poll(() => held.length).toBeGreaterThan(0);
  await expect(page.locator('canvas')).toHaveCount(0);

  await page.unroute(/chart-library/);
  await Promise.allSettled(held.map((route) => route.continue()));
  await expect(page.locator('canvas').first()).toBeVisible();
});
