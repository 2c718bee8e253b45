import { gzipSync } from 'node:zlib';
import type { Page, Response } from '@playwright/test';
import { Playground } from '../../src/audit/playground.ts';
import { figureOn, wake } from '../../src/audit/visit.ts';
import type { SiteFigure } from './discover.ts';
import { Player } from './player.ts';
import { askToEmbed } from './share.ts';

/** In gzipped bytes, for any lesson. */
export const BUDGETS = {
  scriptAtFirst: 31_000,
  scriptAfterUse: 75_000,
  /** Its code and its recording, which `scriptAfterUse` leaves out. */
  debugger: 65_000,
  firstLoad: 150_000,
};

/** What a debugger fetches once it is near. */
export const DEBUGGER_FILES = /\/(labs\/[^/]+|_astro\/debugger\.[^/]+)\.js/;
const DEBUGGER_ELEMENT = /\/_astro\/debugger-element\./;

export type Weights = typeof BUDGETS;

/** What a page fetches from now on, in gzipped bytes. Each file counts once. */
export class Downloads {
  readonly #page: Page;
  readonly #files = new Map<string, Response>();

  constructor(page: Page) {
    this.#page = page;
    page.on('response', (response) => {
      if (response.url().startsWith('http')) this.#files.set(response.url(), response);
    });
  }

  all(): Promise<number> {
    return gzipped([...this.#files.values()]);
  }

  debugger(): Promise<number> {
    return gzipped(
      [...this.#files]
        .filter(([url]) => DEBUGGER_FILES.test(url) || DEBUGGER_ELEMENT.test(url))
        .map(([, file]) => file),
    );
  }

  async scriptBesideDebugger(): Promise<number> {
    return (await this.script()) - (await this.debugger());
  }

  /** Inline scripts count too. */
  async script(): Promise<number> {
    const inline = await this.#page.locator('script:not([src], [type$="json"])').allTextContents();
    const files = [...this.#files.values()].filter((file) =>
      /javascript/.test(`${file.headers()['content-type']}`),
    );
    return gzipSync(inline.join('\n')).length + (await gzipped(files));
  }
}

async function gzipped(responses: Response[]): Promise<number> {
  const bodies = await Promise.all(responses.map((response) => response.body()));
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
}

/** Share and Full screen each load their code at the first press. */
export async function useExtras(page: Page): Promise<void> {
  await askToEmbed(page.locator('[data-figure]:has([data-action="share"]:visible)').first());
  await page.locator('dialog[open] img').waitFor();
  await page.keyboard.press('Escape');
  // A phone's window hides this button.
  await page.getByText('Full screen', { exact: true }).first().dispatchEvent('click');
  await page.locator('[data-presented]').waitFor();
}

async function use(page: Page, { id, kind, stepped }: SiteFigure): Promise<void> {
  if (stepped) {
    const player = new Player(page, id);
    await wake(player.root);
    await player.press('Next');
  } else if (kind === 'gdb') await wake(figureOn(page, id).locator('unwound-gdb'));
  else if (kind === 'playground') {
    const playground = await new Playground(figureOn(page, id)).wake();
    await playground.crashByHints();
    await playground.figure.locator('[data-fix]:not([data-fix=""])').first().click();
    await playground.button('Try every order').click();
    await playground.figure.locator('[data-verdict]').waitFor();
  }
}

/** Opens a page, then uses each of its figures. */
export async function weigh(page: Page, path: string, figures: SiteFigure[]): Promise<Weights> {
  const downloads = new Downloads(page);
  await page.goto(`.${path}`, { waitUntil: 'networkidle' });
  const [scriptAtFirst, firstLoad] = [await downloads.script(), await downloads.all()];
  for (const figure of figures) await use(page, figure);
  if (figures.length > 0) await useExtras(page);
  return {
    scriptAtFirst,
    scriptAfterUse: await downloads.scriptBesideDebugger(),
    debugger: await downloads.debugger(),
    firstLoad,
  };
}
