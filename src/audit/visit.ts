import type { Locator, Page } from 'playwright-core';

export interface PageFigure {
  id: string;
  kind: string | undefined;
  stepped: boolean;
}

/** Opens a path of the site, under its base, with the site's own fonts showing. */
export async function visit(page: Page, path: string): Promise<void> {
  await page.goto(`.${path}`);
  await showFonts(page);
}

export async function showFonts(page: Page): Promise<void> {
  await page.evaluate(showOptionalFonts);
}

export function figureOn(page: Page, id: string): Locator {
  return page.locator(`[data-figure="${id}"]`);
}

export function figuresOn(page: Page): Promise<PageFigure[]> {
  return page.locator('[data-figure]').evaluateAll((elements) =>
    elements.map((element) => ({
      id: element.dataset.figure ?? '',
      kind: element.dataset.kind,
      stepped: element.matches(':has(unwound-player)'),
    })),
  );
}

export async function openFoldedFigures(page: Page): Promise<void> {
  await page.evaluate(() => {
    for (const fold of document.querySelectorAll('.fold:has(.figure)'))
      fold.toggleAttribute('open', true);
  });
}

/** Brings a player into view, opening any fold around it, and waits for its script. */
export async function wake(player: Locator): Promise<void> {
  await player.evaluate((element) => element.closest('details')?.toggleAttribute('open', true));
  await player.scrollIntoViewIfNeeded();
  await player.and(player.page().locator('[data-ready]')).waitFor();
}

/** Wakes every player on the page, then returns to the top. */
export async function wakeAll(page: Page, players = 'unwound-player'): Promise<void> {
  for (const player of await page.locator(players).all()) await wake(player);
  await page.evaluate(() => scrollTo({ top: 0, behavior: 'instant' }));
}

/**
 * A browser drops an optional font that comes late, and on a busy machine even a cached one can.
 * Declaring each again as blocking makes measurements the same on every run.
 */
async function showOptionalFonts(): Promise<void> {
  for (const sheet of document.styleSheets) {
    [...sheet.cssRules].forEach((rule, index) => {
      if (!(rule instanceof CSSFontFaceRule)) return;
      const blocking = rule.cssText.replace('font-display: optional', 'font-display: block');
      sheet.deleteRule(index);
      sheet.insertRule(blocking, index);
    });
  }
  // Settled, not all: a fallback may name a local font that this machine lacks.
  await Promise.allSettled([...document.fonts].map((face) => face.load()));
}
