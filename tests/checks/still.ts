// A lesson where nothing moves: on paper, and without script.
import { expect, type Page } from '@playwright/test';
import { faultsIn } from '../../src/audit/layout-faults.ts';
import { DESKTOP, PAPER } from '../../src/audit/screens.ts';
import { figureOn } from '../../src/audit/visit.ts';
import {
  isCasePage,
  isLessonPage,
  isInteractive,
  type SiteFigure,
  type SitePage,
} from '../support/discover.ts';

/** Each stepped figure is one finished picture and a list of all its steps, with no controls. */
export async function checkStills(page: Page, figures: SiteFigure[]): Promise<void> {
  for (const { id } of figures.filter(({ stepped }) => stepped)) {
    const figure = figureOn(page, id);
    const name = `${id} at ${page.viewportSize()?.width} px`;
    const { captions, texts, ...shown } = await figure.evaluate(countParts);
    expect.soft(captions, `${name}: steps`).toBeGreaterThan(0);
    expect.soft(texts, `${name}: texts in its picture`).toBeGreaterThan(0);
    expect.soft(shown, name).toEqual({ pictures: 1, steps: captions, live: 0 });
    expect.soft(await faultsIn(figure), name).toEqual([]);
  }
}

function countParts(figure: Element) {
  const shown = (selector: string) =>
    [...figure.querySelectorAll(selector)].filter(
      (part) =>
        part.checkVisibility({ visibilityProperty: true }) &&
        part.getBoundingClientRect().width > 0,
    ).length;
  return {
    captions: figure.querySelectorAll('.caption[data-of]').length,
    texts: shown('.still svg text'),
    pictures: shown('.still svg.picture'),
    steps: shown('.still > ol > li'),
    // A button that opens a popover works without script.
    live: shown('button:not([popovertarget]), input, svg[data-live]'),
  };
}

/** Leaves the page on a desktop's screen, with its folds as they were. */
export async function checkPrint(page: Page, lesson: SitePage): Promise<void> {
  const opened = await page.locator('.prose details[open]').elementHandles();
  const toggleFolds = () =>
    page.evaluate((folds) => folds.forEach((fold) => fold.toggleAttribute('open')), opened);
  await toggleFolds();
  await page.emulateMedia({ media: 'print' });
  await checkStills(page, lesson.figures);
  if (isLessonPage(lesson)) await checkPaper(page, lesson);
  await page.emulateMedia({ media: 'screen' });
  await page.setViewportSize(DESKTOP);
  await toggleFolds();
}

async function checkPaper(page: Page, lesson: SitePage): Promise<void> {
  await page.setViewportSize(PAPER);
  const folded = page.locator(':is(.fold, .simplifications) > :not(summary)');
  // A primer may have no folds, but a case has at least those of its playground.
  if (isCasePage(lesson)) await expect(folded).not.toHaveCount(0);
  await expect(folded.filter({ visible: false })).toHaveCount(0);

  const stills = page.locator('.figure .still');
  await expect(stills.filter({ has: page.locator('> ol > li:visible') })).toHaveCount(
    lesson.figures.filter(isInteractive).length,
  );
  await expect(stills.locator('> ol > li').filter({ visible: false })).toHaveCount(0);
  await expect(page.locator('unwound-player .still svg.picture:visible')).toHaveCount(
    lesson.figures.filter(({ stepped }) => stepped).length,
  );
  // Terms, claims and a dump's fields are buttons on screen, and words on paper.
  const controls = 'nav, input, select, button:not(.term, .claim, .field), .for-trainers';
  await expect(page.locator(controls).filter({ visible: true })).toHaveCount(0);

  const widths = await page
    .locator('.figure')
    .evaluateAll((all) => all.map((figure) => figure.getBoundingClientRect().width));
  expect(widths).toEqual(lesson.figures.map(() => PAPER.width));
  await expect(page.locator('html')).toHaveJSProperty('scrollWidth', PAPER.width);
}
