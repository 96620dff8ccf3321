import AxeBuilder from '@axe-core/playwright';
import { expect, type Page, type Request } from '@playwright/test';

const WCAG_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const LOADING = '.shell-loading, .ant-skeleton, .ant-spin-spinning, [aria-busy="true"]';
const REACT_ID = /_r_[0-9a-v]+_/g;
const PHONE = { width: 360, height: 740 };

/** React's ids differ at each mount. Numbered in their order, they still show what refers to what. */
function withIdsNumbered(markup: string): string {
  const ids = [...new Set(markup.match(REACT_ID))];
  return markup.replace(REACT_ID, (id) => `#${ids.indexOf(id)}`);
}

/** Walks through the portal in one tab, and collects every fault instead of stopping at one. */
export class Inspector {
  readonly faults: string[] = [];
  private place = 'start';
  private readonly checkedMarkup = new Set<string>();
  private readonly pending = new Set<Request>();

  constructor(private readonly page: Page) {
    page.on('console', (message) => {
      if (message.type() === 'error') this.note(`console error: ${message.text()}`);
    });
    page.on('request', (request) => this.pending.add(request));
    page.on('requestfinished', (request) => this.pending.delete(request));
    page.on('requestfailed', (request) => {
      this.pending.delete(request);
      const cause = request.failure()?.errorText;
      // A page cancels the calls whose answers it no longer needs.
      if (cause !== 'net::ERR_ABORTED') this.note(`${cause} for ${request.url()}`);
    });
    page.on('response', (response) => {
      if (response.status() >= 400) this.note(`${response.status()} for ${response.url()}`);
    });
  }

  /** Runs the steps. What goes wrong meanwhile is listed under this name. */
  async at(place: string, steps: () => Promise<void>): Promise<void> {
    this.place = place;
    await steps().catch((error: Error) => this.note(error.message));
  }

  /** Navigates inside the app, which is much cheaper than loading it again. */
  async open(address: string): Promise<void> {
    await this.page.evaluate((url) => {
      history.pushState({ idx: history.state.idx + 1 }, '', url);
      dispatchEvent(new PopStateEvent('popstate', { state: history.state }));
    }, address);
  }

  /** Waits until nothing loads or moves. */
  async settle(): Promise<void> {
    await expect
      .poll(async () => this.pending.size === 0 && (await this.isStill()) && !this.pending.size, {
        message: 'the page comes to rest',
        intervals: [20],
      })
      .toBe(true);
  }

  /** Runs axe on the whole page, or on the part that the selector names. */
  async checkAccessibility(part = 'html'): Promise<void> {
    await this.settle();
    if (await this.wasChecked(part)) return;
    // Axe stays in the tab, so only the first run has to send and parse its source.
    const axeSource = (await this.page.evaluate(() => 'axe' in window)) ? ';' : undefined;
    const { violations } = await new AxeBuilder({ page: this.page, axeSource })
      // The portal has no frames, and the other mode opens a second tab for each run.
      .setLegacyMode()
      .options({ resultTypes: ['violations'], preload: { assets: ['media'] } })
      .withTags(WCAG_AA)
      .include(part)
      .analyze();
    for (const { id, nodes } of violations) {
      const [first] = nodes;
      this.note(`${id} (${nodes.length}): ${first?.html}\n${first?.failureSummary}`);
    }
  }

  /** Runs the steps in a window as narrow as a small phone. */
  async onPhone(steps: () => Promise<void>): Promise<void> {
    const size = this.page.viewportSize();
    await this.page.setViewportSize(PHONE);
    await steps();
    if (size) await this.page.setViewportSize(size);
  }

  async checkWidth(): Promise<void> {
    await this.settle();
    // Charts follow a new width a moment later.
    const overflow = (): Promise<number> =>
      this.page.locator('html').evaluate((root) => root.scrollWidth - root.clientWidth);
    await expect.poll(overflow, { message: 'sideways scroll', timeout: 5000 }).toBe(0);
  }

  /** Whether axe has seen this very markup, as when two roles get the same page. */
  private async wasChecked(part: string): Promise<boolean> {
    const markupOf = (selector: string): Promise<string> =>
      this.page.$$eval(selector, (all) => all.map(({ outerHTML }) => outerHTML).join(''));
    const markup = withIdsNumbered(await markupOf(part));
    if (this.checkedMarkup.has(markup)) return true;
    this.checkedMarkup.add(markup);
    if (part === 'html') this.checkedMarkup.add(withIdsNumbered(await markupOf('main')));
    return false;
  }

  private isStill(): Promise<boolean> {
    return this.page.evaluate(async (loading) => {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      const isMoving = document.getAnimations().some(({ playState }) => playState === 'running');
      const isLoading = [...document.querySelectorAll(loading)].some((it) => it.checkVisibility());
      return !isMoving && !isLoading && !document.querySelector('[class*="-appear-"]');
    }, LOADING);
  }

  private note(fault: string): void {
    this.faults.push(`${this.place}: ${fault}`);
  }
}
