import { expect, type Locator, type Page } from '@playwright/test';

const CHARTS = ['Trend', 'AWaRe groups', 'ATC groups', 'Routes'];

/** Axes and labels are grey, so only the lines and bars themselves count. */
function colouredPixels(canvas: Locator): Promise<number> {
  return canvas.evaluate((element: HTMLCanvasElement) => {
    const pixels =
      element.getContext('2d')?.getImageData(0, 0, element.width, element.height).data ?? [];
    let count = 0;
    for (let at = 0; at < pixels.length; at += 4) {
      const [red = 0, green = 0, blue = 0, alpha = 0] = pixels.slice(at, at + 4);
      if (alpha > 200 && Math.max(red, green, blue) - Math.min(red, green, blue) > 80) count += 1;
    }
    return count;
  });
}

export async function countDrawn(canvases: Locator): Promise<number> {
  const counts = await Promise.all((await canvases.all()).map(colouredPixels));
  return counts.filter((count) => count > 300).length;
}

export async function expectChartsDrawn(page: Page): Promise<void> {
  for (const name of CHARTS) {
    const canvas = page.getByRole('region', { name, exact: true }).locator('canvas');
    await expect
      .poll(() => colouredPixels(canvas), { message: `${name} is drawn` })
      .toBeGreaterThan(300);
  }
}
