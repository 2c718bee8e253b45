import type { Page } from '@playwright/test';
import { wakeAll } from '../../src/audit/visit.ts';

export interface LayoutShift extends PerformanceEntry {
  value: number;
  sources: { node: Node | null }[];
}

type Fonts = 'prompt' | 'late';

/** What moves while a page loads and its players wake. */
export async function layoutShifts(page: Page, path: string, fonts: Fonts): Promise<string[]> {
  return shiftsSince(page, await loadToRest(page, path, fonts));
}

/** Gives the page's height at its first paint. Late fonts come after that. */
export async function loadToRest(page: Page, path: string, fonts: Fonts): Promise<number> {
  let releaseFonts = () => {};
  const released = new Promise<void>((resolve) => (releaseFonts = resolve));
  if (fonts === 'late') {
    await page.route('**/*.woff2', (route) => released.then(() => route.continue()));
  }
  await page.goto(`.${path}`, { waitUntil: 'domcontentloaded' });
  await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length);
  const height = await heightOf(page);
  releaseFonts();
  await page.waitForLoadState('networkidle');
  return height;
}

/** Wakes every player. The browser reports shifts on screen only; the height gives away the rest. */
export async function shiftsSince(page: Page, before: number): Promise<string[]> {
  const shifts = [...(await growth(page, before)), ...(await page.evaluate(reportedShifts))];
  // Opening a passage moves the page by design, so its players are measured from there.
  await page
    .locator('details:has(unwound-player)')
    .evaluateAll((all) => all.forEach((each) => each.toggleAttribute('open', true)));
  return [...shifts, ...(await growth(page, await heightOf(page)))];
}

async function growth(page: Page, before: number): Promise<string[]> {
  await wakeAll(page, 'unwound-player:not(details:not([open]) *)');
  const after = await heightOf(page);
  return after === before ? [] : [`the page's height changed from ${before} to ${after} px`];
}

function heightOf(page: Page): Promise<number> {
  return page.evaluate(() => document.documentElement.scrollHeight);
}

async function reportedShifts(): Promise<string[]> {
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: 'layout-shift', buffered: true });
  return (observer.takeRecords() as LayoutShift[]).map(({ value, sources }) => {
    const moved = sources.map(
      ({ node }) => `${node?.nodeName} "${node?.textContent?.trim().slice(0, 40)}"`,
    );
    return `a shift of ${value.toPrecision(2)} moved ${moved.join(', ')}`;
  });
}
