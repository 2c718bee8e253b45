// Moodle's player: a page that scrolls, with the lesson in a frame of the default size.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type FrameLocator, type Page } from '@playwright/test';
import { PROJECT_ROOT } from '../../scripts/site.ts';
import type { Edition } from '../../src/exports/scorm/manifest.ts';
import {
  apiFor,
  enter,
  report,
  type Entry,
  type Visit,
} from '../../src/exports/scorm/test-support.ts';

export const FRAME = { width: 714, height: 666 };

export function installLms(folder: string): void {
  copyFileSync(join(PROJECT_ROOT, 'tests/fixtures/lms.html'), join(folder, 'lms.html'));
  for (const script of ['scorm12.js', 'scorm2004.js']) {
    copyFileSync(join(PROJECT_ROOT, 'node_modules/scorm-again/dist', script), join(folder, script));
  }
}

function launch({ visit, size, src }) {
  const old = visit.edition === '12';
  const checker = new window[old ? 'Scorm12API' : 'Scorm2004API']({ logLevel: 5 });
  Object.assign(window, { visit, [old ? 'API' : 'API_1484_11']: window['apiFor'](visit, checker) });
  const frame = Object.assign(document.createElement('iframe'), { src, ...size });
  document.body.append(frame);
  return new Promise((resolve) => (frame.onload = () => resolve(null)));
}

export class FakeLms {
  readonly lesson: FrameLocator;
  readonly #page: Page;
  readonly #edition: Edition;
  readonly #attempts: Record<string, string>[];

  constructor(page: Page, edition: Edition, attempts: Record<string, string>[] = []) {
    this.#page = page;
    this.#edition = edition;
    this.#attempts = attempts;
    this.lesson = page.frameLocator('iframe');
  }

  async open(entry?: Entry, src = 'index.html'): Promise<void> {
    await this.#page.goto('lms.html');
    await this.#page.evaluate(`window.apiFor = ${apiFor}; null`);
    const visit = enter(this.#edition, this.#attempts, entry);
    await this.#page.evaluate(launch, { visit, size: FRAME, src });
  }

  /** Gives the calls of this visit that were not reads. */
  async close(): Promise<string[]> {
    await this.#page.locator('iframe').evaluate((frame) => frame.remove());
    const { errors, stored, writes } = await this.#page.evaluate<Visit>('visit');
    expect(errors).toEqual([]);
    this.#attempts.splice(-1, 1, stored);
    return writes;
  }

  /** As when a router fails: no request gets through, but the browser believes itself online. */
  async setLink(link: 'up' | 'down'): Promise<void> {
    if (link === 'down') await this.#page.route('**', (route) => route.abort());
    await this.#page.evaluate(`visit.link = '${link}'`);
    if (link === 'up') await this.#page.unroute('**');
  }

  readonly report = async () => report(await this.#page.evaluate<Visit>('visit'));

  /** Answers the quiz from one question on: right for each true, wrong for each false. */
  async answer(rights: boolean[], from = 0): Promise<void> {
    for (const [index, right] of rights.entries()) {
      const question = this.lesson.locator('#quiz form').nth(from + index);
      await question
        .locator(`[data-standing="${right ? 'right' : 'wrong'}"] input`)
        .first()
        .check();
      await question.getByRole('button').click();
      await expect(question).toHaveAttribute('data-answered');
    }
  }
}
