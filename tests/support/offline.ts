import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, type Page } from '@playwright/test';
import { load } from 'cheerio';
import { Playground } from '../../src/audit/playground.ts';
import { wake } from '../../src/audit/visit.ts';
import { Gdb } from './gdb.ts';
import { Player } from './player.ts';

/** The links and assets of a page on disk that lead nowhere. Links to the web do not count. */
export function deadOnDisk(file: string): string[] {
  const $ = load(readFileSync(file, 'utf8'));
  const targets = $('[href], [src]')
    .toArray()
    .map(({ attribs }) => attribs.href ?? attribs.src ?? '');
  if (targets.length === 0) return [`${file} has no links at all`];
  return targets.filter((target) => {
    const url = new URL(target, pathToFileURL(file));
    if (url.protocol !== 'file:') return url.hostname === 'localhost';
    const path = fileURLToPath(url);
    if (!/\.\w+$/.test(path) || !existsSync(path)) return true;
    return url.hash && !readFileSync(path, 'utf8').includes(` id="${url.hash.slice(1)}"`);
  });
}

/** Steps every stepped figure of the open page, crashes its playground and asks its debugger. */
export async function driveFigures(page: Page): Promise<void> {
  const stepped = await page.locator('[data-figure]:has(unwound-player)').all();
  expect(stepped, `stepped figures at ${page.url()}`).not.toEqual([]);
  for (const figure of stepped) {
    const player = new Player(page, (await figure.getAttribute('id')) ?? '');
    await wake(player.root);
    const first = await player.snapshot();
    await player.press('Next');
    await player.settle(2);
    expect(await player.snapshot(), `${page.url()} ${player.id}`).not.toEqual(first);
  }
  for (const figure of await page.locator('[data-kind="playground"]').all()) {
    await (await new Playground(figure).wake()).crashByHints();
  }
  for (const figure of await page.locator('[data-kind="gdb"]').all()) {
    await (await new Gdb(figure).wake()).answerByHints();
  }
}
