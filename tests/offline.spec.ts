import { copyFileSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { load } from 'cheerio';
import { discoverPages, isLessonPage } from './support/discover.ts';
import { caseSlugs, download, unzipInto } from './support/downloads.ts';
import { deadOnDisk, driveFigures } from './support/offline.ts';
import { Player } from './support/player.ts';
import { expect, test } from './support/test.ts';

test.use({ offline: true });

/** What a file may spend on a debugger's code and markup. Its recording has a budget of its own. */
const DEBUGGER_CODE = 30_000;

function debuggerShare(file: string): number {
  const recording = load(readFileSync(file, 'utf8'))('script[data-lab]').text().length;
  return recording && recording + DEBUGGER_CODE;
}

for (const slug of caseSlugs()) {
  test(`${slug} is one small file that works by itself`, async ({ page }) => {
    const file = test.info().outputPath('on a stick.html');
    copyFileSync(download(`${slug}.html`), file);
    expect(statSync(file).size - debuggerShare(file)).toBeLessThan(600_000);
    expect(deadOnDisk(file)).toEqual([]);

    await page.goto(pathToFileURL(file).href);
    await driveFigures(page);
    const question = page.locator('#quiz form').first();
    await question.getByRole('radio').first().check();
    await question.getByRole('button').click();
    await page.reload();
    await expect(question).toHaveAttribute('data-answered');
    const fonts = await page.evaluate(async () =>
      [...(await document.fonts.ready)].filter(({ status }) => status === 'loaded'),
    );
    expect(fonts.length).toBeGreaterThan(3);
  });
}

test('the course zip leads from its index through every lesson', async ({ page }) => {
  test.slow();
  const folder = test.info().outputPath('the course');
  const pages = unzipInto(folder, download('course.zip')).filter((name) => name.endsWith('.html'));
  expect(pages).toContain('index.html');
  expect(pages.flatMap((name) => deadOnDisk(join(folder, name)))).toEqual([]);

  await page.goto(pathToFileURL(join(folder, 'index.html')).href);
  await expect(page.getByRole('link', { name: 'Search' })).toHaveCount(0);
  await expect(page.locator('.miniature')).toHaveCount(caseSlugs().length);
  const race = new Player(page, 'race');
  await race.handle.press('ArrowLeft');
  await expect(race.picture).toContainText('use after free');
  const driven = new Set<string>();
  for (const id of ['windows', 'linux']) {
    await page.getByRole('link', { name: 'Cases', exact: true }).click();
    await page.locator(`#${id} ~ .lesson-list a`).first().click();
    while (!page.url().includes('field-guide')) {
      await page.waitForLoadState();
      if (!driven.has(page.url())) await driveFigures(page);
      driven.add(page.url());
      await page.locator(`[data-way="${id}"] .onward-title`).click();
    }
  }
  expect(driven.size).toBe(discoverPages().filter(isLessonPage).length);
  await page.locator('table a').first().click();
  await expect(page.locator('#stack')).toBeVisible();
});
