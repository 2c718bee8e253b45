// Every check on one case of a site that is being served. Nothing that a page does makes it throw.
import type { Browser, Locator, Page } from 'playwright-core';
import { fitFaults } from './fit.ts';
import { Playground } from './playground.ts';
import { FRAME, SCREENS, type Screen } from './screens.ts';
import { figureOn, figuresOn, openFoldedFigures, showFonts, wake } from './visit.ts';
import { pageFaults } from './walk.ts';
import { watchForTrouble } from './watch.ts';

export interface ServedCase {
  /** Ends in a slash. */
  siteUrl: string;
  slug: string;
  /** The ids of the figures that the site has embeds of. */
  embeds: string[];
}

type Check = (page: Page, trouble: string[]) => AsyncIterable<string>;

/** The parts of figures whose script loads when they are seen. Each such figure has an embed. */
const SLEEPERS = 'unwound-player, unwound-playground, unwound-gdb';
/** This only ends a wait for what will never come. */
const PATIENCE_MS = 15_000;

export async function caseFaults(
  browser: Browser,
  { siteUrl, slug, embeds }: ServedCase,
): Promise<string[]> {
  const faults: string[] = [];
  const wanted = new Set(embeds);
  const look = async (place: string, path: string, screen: Screen, check: Check): Promise<void> => {
    for await (const fault of faultsAt(browser, new URL(path, siteUrl), screen, check)) {
      // The server's port means nothing to an author.
      faults.push(`${place}: ${fault}`.replaceAll(siteUrl, '/').replace(/\s+/g, ' '));
    }
  };
  for (const screen of SCREENS) {
    await look(`at ${screen.width} px`, `cases/${slug}/`, screen, (page, trouble) =>
      lessonFaults(page, trouble, wanted),
    );
  }
  for (const id of wanted) {
    const place = `embedded at ${FRAME.width}x${FRAME.height} px`;
    await look(`${place}: ${id}`, `embed/${slug}/${id}/`, FRAME, embedFaults);
  }
  return [...new Set(faults)];
}

async function* faultsAt(
  browser: Browser,
  url: URL,
  viewport: Screen,
  check: Check,
): AsyncGenerator<string> {
  const page = await browser.newPage({ viewport, reducedMotion: 'reduce' });
  page.setDefaultTimeout(PATIENCE_MS);
  const trouble = watchForTrouble(page, url.href);
  try {
    const response = await page.goto(url.href);
    if (!response?.ok()) return yield `the built site has no page ${url.pathname}`;
    yield* check(page, trouble);
  } catch (error) {
    // Playwright's later lines are its log of calls.
    const [reason] = (error instanceof Error ? error.message : String(error)).split('\n');
    yield `${reason} (the check of this page stopped here)`;
  } finally {
    await page.close();
  }
  yield* trouble;
}

/** Adds to `embeds` those that the page should have, so that a missing one is noticed. */
async function* lessonFaults(
  page: Page,
  trouble: string[],
  embeds: Set<string>,
): AsyncGenerator<string> {
  await showFonts(page);
  await openFoldedFigures(page);
  yield* trouble.splice(0);
  const figures = await figuresOn(page);
  for (const { id } of figures) {
    const figure = figureOn(page, id);
    if ((await figure.locator(SLEEPERS).count()) === 0) continue;
    embeds.add(id);
    await wakeFigure(figure, `${id}: the figure`);
    yield* trouble.splice(0).map((each) => `${id}: ${each}`);
  }
  await page.evaluate(() => scrollTo({ top: 0, behavior: 'instant' }));
  yield* await pageFaults(page, figures, trouble);
}

async function* embedFaults(page: Page): AsyncGenerator<string> {
  const figure = page.locator('[data-figure]');
  await wakeFigure(figure, 'the figure');
  yield* (await fitFaults(figure)).map((fault) => `at its start, ${fault}`);
  const kind = await figure.getAttribute('data-kind');
  // A debugger has no last picture: its log scrolls.
  if (kind === 'gdb') return;
  if (kind === 'playground') await new Playground(figure).crashByHints();
  // The last slider is the scrubber, or the handle of a race that has no steps.
  else await figure.getByRole('slider').last().press('End');
  yield* (await fitFaults(figure)).map((fault) => `at its end, ${fault}`);
}

async function wakeFigure(figure: Locator, name: string): Promise<void> {
  await wake(figure.locator(SLEEPERS)).catch((cause: unknown) => {
    throw new Error(`${name} never woke`, { cause });
  });
}
