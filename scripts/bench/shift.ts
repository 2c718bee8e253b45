import { setTimeout } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { SCREENS } from '../../src/audit/screens.ts';
import { wake } from '../../src/audit/visit.ts';
import { discoverPages, isCasePage, type SitePage } from '../../tests/support/discover.ts';
import type { LayoutShift } from '../../tests/support/loading.ts';
import { Player } from '../../tests/support/player.ts';
import { onSite } from '../served.ts';
import { note, type Row } from './table.ts';

const BUDGET = 0.01;
const FONT_DELAY = 400;

/** Runs in the page. Unlike a browser's own score, it excuses no shift for following a click. */
function totalShift(): number {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: 'layout-shift', buffered: true });
  return (observer.takeRecords() as LayoutShift[]).reduce((sum, { value }) => sum + value, 0);
}

async function shiftOf(page: Page, { path, figures }: SitePage): Promise<number> {
  await page.route('**/*.woff2', (route) => setTimeout(FONT_DELAY).then(() => route.continue()));
  await page.goto(`.${path}`, { waitUntil: 'networkidle' });
  for (const { id, stepped } of figures) {
    const player = new Player(page, id);
    await player.figure.evaluate((figure) => figure.scrollIntoView({ behavior: 'instant' }));
    if (!stepped || !(await player.figure.isVisible())) continue;
    await wake(player.root);
    for (let left = await player.stepCount(); left > 1; left--) {
      await player.press('Next');
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }
  return page.evaluate(totalShift);
}

export function benchShift(): Promise<Row[]> {
  return onSite(async (open) => {
    let worst = 0;
    for (const lesson of discoverPages().filter(isCasePage)) {
      for (const screen of SCREENS) {
        await using page = await open();
        await page.setViewportSize(screen);
        const shift = await shiftOf(page, lesson);
        if (shift > 0) note(`${lesson.path} at ${screen.width} px: ${shift.toFixed(4)}`);
        worst = Math.max(worst, shift);
      }
    }
    return [
      {
        measure: 'Layout shift: late fonts, scrolling and stepping',
        target: `${BUDGET}`,
        measured: worst.toFixed(3),
        holds: worst <= BUDGET,
      },
    ];
  });
}
