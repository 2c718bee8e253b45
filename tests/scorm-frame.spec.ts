import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import { axeFaults } from '../src/audit/axe.ts';
import { faultsIn } from '../src/audit/layout-faults.ts';
import { Playground } from '../src/audit/playground.ts';
import { caseSlugs, download, unzipInto } from './support/downloads.ts';
import { FakeLms, FRAME, installLms } from './support/lms.ts';
import { expect, test as siteTest } from './support/test.ts';

/** Headless Chromium draws no scrollbar, where a desktop's takes this much of the frame. */
const SCROLLBAR = 15;

const test = siteTest.extend({
  site: async ({ site }, use, info) => {
    const root = info.outputPath('lms');
    for (const slug of caseSlugs()) unzipInto(join(root, slug), download(`${slug}-scorm12.zip`));
    installLms(root);
    await use({ ...site, root });
  },
});

const topOf = (element: Locator) => element.evaluate((each) => each.getBoundingClientRect().top);

test('nothing in a lesson scrolls the page around its frame', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 500 });
  const lms = new FakeLms(page, '12');
  const { lesson } = lms;
  // A click by Playwright would itself scroll the host.
  const press = async (control: Locator) => {
    await control.dispatchEvent('click');
    expect.soft(await page.evaluate('scrollY'), String(control)).toBe(0);
    await page.evaluate('scrollTo(0, 0)');
  };
  const expectNearTop = async (element: Locator) => {
    expect(await topOf(element)).toBeGreaterThan(-1);
    expect(await topOf(element)).toBeLessThan(80);
  };
  await lms.open({}, 'cm-reject/index.html');

  const link = lesson.locator('.contents details a').nth(2);
  await press(link);
  await expectNearTop(lesson.locator(String(await link.getAttribute('href'))));
  await press(lesson.locator('.skip-link'));

  await press(lesson.locator('#quiz form button').first());
  for (const form of await lesson.locator('#quiz form').all()) {
    await press(form.locator('input').last());
    await press(form.locator('button'));
  }
  await press(lesson.locator('.retake'));
  await expect(lesson.locator('#quiz input').first()).toBeFocused();
  await expectNearTop(lesson.locator('#quiz'));

  await press(lesson.locator('[data-action="fixes"]'));
  const fix = lesson.locator('[data-fix]').first();
  await expect(fix).toBeFocused();
  expect.soft(await page.evaluate('scrollY')).toBe(0);
  expect(await topOf(fix)).toBeGreaterThan(0);
  expect(await topOf(fix)).toBeLessThan(FRAME.height);
  await press(lesson.locator('[data-switch]').last());
  await press(lesson.locator('button[data-branch]').first());
  await expectNearTop(lesson.locator('.narration'));
});

test("every figure with steps or moves fits Moodle's frame, under a notice", async ({ page }) => {
  await page.setViewportSize({ ...FRAME, width: FRAME.width - SCROLLBAR });
  for (const slug of caseSlugs()) {
    await page.goto(`${slug}/index.html`);
    const notice = await page.locator('[data-progress-trouble]').first().boundingBox();
    const staged = page.locator('[data-figure]:has(.stage)');
    await expect(staged, slug).not.toHaveCount(0);
    const tooTall = await staged.evaluateAll(
      (figures: HTMLElement[], room) =>
        figures
          .filter(({ offsetHeight }) => offsetHeight > room)
          .map(({ id, offsetHeight }) => `${id}: ${offsetHeight} px`),
      FRAME.height - (notice?.height ?? 0),
    );
    expect.soft(tooTall, slug).toEqual([]);
    const figure = page.locator('[data-kind="playground"]').first();
    await (await new Playground(figure).wake()).crashByHints();
    expect.soft(await faultsIn(figure), slug).toEqual([]);
  }
  expect(await axeFaults(page)).toEqual([]);
});
