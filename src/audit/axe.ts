import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import type Axe from 'axe-core';

declare const axe: typeof Axe;

const SOURCE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');
const WCAG_22_AA: Axe.RunOnly = {
  type: 'tag',
  values: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
};
const COLOUR_RULES: Axe.RunOnly = {
  type: 'rule',
  values: ['color-contrast', 'link-in-text-block'],
};

/** The accessibility violations of some figures, or of the whole page if none is named. */
export function axeFaults(page: Page, ...figureIds: string[]): Promise<string[]> {
  return violations(page, WCAG_22_AA, figureIds);
}

/** A theme sets only colours, so the dark one needs only the rules that read them. */
export async function axeFaultsInBothThemes(page: Page, ...figureIds: string[]): Promise<string[]> {
  await page.emulateMedia({ colorScheme: 'dark' });
  const dark = await violations(page, COLOUR_RULES, figureIds);
  await page.emulateMedia({ colorScheme: 'light' });
  const light = await axeFaults(page, ...figureIds);
  return [...light, ...dark.map((fault) => `in the dark theme, ${fault}`)];
}

async function violations(
  page: Page,
  runOnly: Axe.RunOnly,
  figureIds: string[],
): Promise<string[]> {
  if (await page.evaluate(() => typeof axe === 'undefined')) await page.evaluate(`${SOURCE};0`);
  return page.evaluate(runAxe, { runOnly, figureIds });
}

/** Runs in the page. Each fault starts with its figure, and with its step if it has one. */
async function runAxe({
  runOnly,
  figureIds,
}: {
  runOnly: Axe.RunOnly;
  figureIds: string[];
}): Promise<string[]> {
  function placeOf(element?: Element): string {
    const figure = element?.closest<HTMLElement>('[data-figure]');
    if (!figure) return '';
    const { view, step } = figure.querySelector<HTMLElement>('unwound-player')?.dataset ?? {};
    return `${[figure.dataset.figure, view, step && `step ${step}`].filter(Boolean).join(', ')}: `;
  }

  const figures = figureIds.flatMap((id) => document.querySelector(`[data-figure="${id}"]`) ?? []);
  if (figures.length < figureIds.length)
    throw new Error(`The page lacks one of the figures ${figureIds}.`);
  const { violations } = await axe.run(figures.length > 0 ? figures : document, {
    runOnly,
    resultTypes: ['violations'],
    elementRef: true,
    selectors: false,
  });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ element, html, failureSummary = '' }) =>
      `${placeOf(element)}axe ${id}: ${html.slice(0, 160)} ${failureSummary}`.replace(/\s+/g, ' '),
    ),
  );
}
