import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Locator, Page } from '@playwright/test';
import { SITE_DIR } from '../scripts/site.ts';
import { figureOn, visit } from '../src/audit/visit.ts';
import { builtPage } from './support/built-page.ts';
import { download, unzipInto } from './support/downloads.ts';
import { Exam } from './support/exam.ts';
import { FakeLms, installLms } from './support/lms.ts';
import { deadOnDisk } from './support/offline.ts';
import { expect, test } from './support/test.ts';

const ID = 'crashes';
const RIGHT = [true, true, true];

async function open(page: Page): Promise<Exam> {
  await visit(page, '/exam/');
  await page.waitForFunction(() => customElements.get('unwound-exam'));
  return new Exam(figureOn(page, ID));
}

async function sit(exam: Exam, crashes: boolean[][]): Promise<void> {
  for (const rights of crashes) {
    await exam.solve(rights);
    await exam.goOn();
  }
}

/** How many different ways these are painted. */
async function looksOf(all: Locator): Promise<number> {
  const looks = await all.evaluateAll((each) =>
    each.map((element) => {
      const { background, border, boxShadow, color, outline } = getComputedStyle(element);
      return [background, border, boxShadow, color, outline].join();
    }),
  );
  return new Set(looks).size;
}

test('nothing is given away until all three answers are in', async ({ page }) => {
  const exam = await open(page);
  const shown = (selector: string) => exam.figure.locator(selector).filter({ visible: true });
  const feedback = shown('.debrief, .reasons, .stamps, .marks, a');
  await expect(shown('.choice')).toHaveCount(0);
  await exam.question('line').getByRole('button').click();
  await expect(exam.question('line')).toContainText('Choose one first.');
  await expect(shown('.choice')).toHaveCount(0);

  await exam.commit('line', false);
  await expect(exam.question('cause')).toBeVisible();
  await expect(exam.question('fix')).toBeHidden();
  await exam.commit('cause', false);
  await page.mouse.move(0, 0);
  await expect(feedback).toHaveCount(0);
  expect(await looksOf(shown('.choice:not(:has(:checked))'))).toBe(1);
  expect(await looksOf(shown('label.c-line:not(:has(:checked))'))).toBe(1);
  await expect(exam.tabs.first()).toContainText('Started');
  await exam.tabs.last().click();
  await expect(feedback).toHaveCount(0);

  await exam.tabs.first().click();
  await exam.commit('fix', true);
  await expect(shown('.marks li')).toHaveText(['line wrong', 'cause wrong', 'fix right']);
  await expect(shown('.reasons')).toHaveCount(await shown('.choice').count());
  await expect(shown('.mend')).toContainText('./run lab mixer');
  expect(await looksOf(shown('label.c-line:not(:has(:checked))'))).toBe(2);

  await page.emulateMedia({ media: 'print' });
  await expect(shown('.crash')).toHaveCount(6);
  await expect(shown('.debrief, .choice, .marks, input, button')).toHaveCount(0);
  expect(await looksOf(shown('label.c-line'))).toBe(1);
});

test('the result names what to revisit, lasts, and can be wiped for another sitting', async ({
  page,
}) => {
  const exam = await open(page);
  await sit(exam, [[false, true, true], RIGHT]);
  await exam.commit('line', true);
  await page.reload();
  await expect(exam.tabs.nth(2)).toHaveAttribute('aria-pressed', 'true');
  await exam.commit('cause', true);
  await exam.commit('fix', true);
  await exam.goOn();
  await sit(exam, [[true, false, true], RIGHT, RIGHT]);
  await visit(page, '/cases/');
  await expect(page.locator('[data-progress-of="exam"]')).toHaveText('Finished');

  await page.getByRole('main').getByRole('link', { name: 'The exam' }).click();
  await expect(page.getByText('You got 16 of 18 right.')).toBeVisible();
  const advice = exam.figure.locator('[data-revisit]:visible');
  await expect(advice).toHaveText([/read a KASAN report/, /Five fields/, /Two blue screens/]);
  await expect(advice.last().getByRole('link')).toHaveAttribute('href', /cases\/ipoib-timeout\/$/);

  await page.getByRole('button', { name: 'Clear my answers and sit it again' }).click();
  await expect(exam.question('line').getByRole('radio').first()).toBeFocused();
  await expect(exam.tabs.filter({ hasText: 'Unanswered' })).toHaveCount(6);
  await expect(exam.figure.locator('.choice:visible, :checked')).toHaveCount(0);
});

test('a crash can be answered by keyboard alone', async ({ page }) => {
  const exam = await open(page);
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await exam.crash.getByRole('button', { name: 'trigger.c' }).focus();
  await press('Tab', 'Tab', 'ArrowDown', 'ArrowDown');
  await expect(exam.question('line').getByRole('radio').nth(2)).toBeChecked();
  await press('Tab', 'Enter');
  await expect(exam.question('cause')).toBeFocused();
  await press('Tab', 'Space', 'Tab', 'Enter');
  await expect(exam.question('fix')).toBeFocused();
  await press('Tab', 'Space', 'Enter');
  await expect(exam.crash.locator('.crash-marks')).toBeFocused();
  await expect(exam.crash.getByRole('heading', { name: /You got \d of 3/ })).toBeInViewport();
  await exam.crash.getByRole('button', { name: 'Next crash' }).press('Enter');
  await expect(exam.tabs.nth(1)).toBeFocused();
  await expect(exam.tabs.nth(1)).toBeInViewport();
});

test('each path and the sitemap lead to it, and search knows only its opening', () => {
  const read = (file: string) => readFileSync(join(SITE_DIR, file), 'utf8');
  for (const id of ['windows', 'linux']) {
    const last = builtPage('/cases/').links(`#${id} ~ .lesson-list a`).at(-1) ?? '';
    expect(builtPage(last).links('.onward a')).toContain('/exam/');
  }
  expect(read('sitemap.xml')).toContain('/exam/');
  const { passages } = JSON.parse(read('search/index.json'));
  const indexed = JSON.stringify(passages.filter(({ path }) => path === '/exam/'));
  expect(indexed).toContain('self-test');
  expect(indexed).not.toMatch(/mixer|crash-marks/);
});

test('every debugger works from the course zip, and no case carries the exam’s code', async ({
  page,
}) => {
  const folder = test.info().outputPath('course');
  unzipInto(folder, download('course.zip'));
  await page.goto(pathToFileURL(join(folder, 'exam/index.html')).href);
  const exam = new Exam(figureOn(page, ID));
  for (const index of [5, 4, 3, 2, 1, 0]) {
    await exam.tabs.nth(index).click();
    await exam.backtrace();
  }
  await exam.solve([true, false, true]);
  await exam.crash.getByRole('link').click();
  await expect(page.locator('h1')).toHaveText('Five fields and no stack');

  expect(readFileSync(join(folder, 'unwound.js'), 'utf8')).toContain('.crash-marks');
  expect(readFileSync(download('cm-reject.html'), 'utf8')).not.toContain('.crash-marks');
});

for (const edition of ['12', '2004'] as const) {
  const packaged = test.extend({
    site: async ({ site }, use, info) => {
      const root = info.outputPath('lms');
      unzipInto(root, download(`exam-scorm${edition}.zip`));
      expect(deadOnDisk(join(root, 'index.html'))).toEqual([]);
      installLms(root);
      await use({ ...site, root });
    },
  });

  packaged(
    `SCORM ${edition} resumes, outlasts an outage, and scores the first sitting`,
    async ({ page, trouble }) => {
      const lms = new FakeLms(page, edition);
      const exam = new Exam(lms.lesson.locator(`#${ID}`));
      await lms.open();
      await exam.backtrace();
      await exam.solve([false, true, false]);
      const [, line] = /line (\d+)/.exec(await exam.crash.locator('.line-given').innerText()) ?? [];
      await lms.close();
      expect(await lms.report()).toMatchObject({
        status: 'incomplete',
        score: undefined,
        answers: [
          `${ID}.mixer.line=${line}:wrong`,
          expect.stringMatching(/mixer.cause=\w+:right/),
          expect.stringMatching(/mixer.fix=\w+:wrong/),
        ],
      });

      await lms.open();
      const notice = lms.lesson.locator('[data-progress-trouble]');
      await lms.setLink('down');
      await sit(exam, [RIGHT]);
      await expect(notice).toContainText('No connection');
      await lms.setLink('up');
      await sit(exam, [RIGHT, RIGHT, RIGHT, RIGHT]);
      await expect(exam.figure.locator('[data-revisit]:visible').last()).toContainText(
        'The course’s case “Five fields and no stack”',
      );
      await expect(notice).toBeEmpty();
      await exam.figure.getByRole('button', { name: 'Try again for practice' }).click();
      await exam.solve();
      await lms.close();
      const report = await lms.report();
      expect(report).toMatchObject({ status: 'passed', score: '89' });
      expect(report.answers).toHaveLength(18);
      expect(report.answers).toContainEqual(expect.stringMatching(/turnstile.line=\d\d+:right/));
      // The browser logs each request that the outage stops.
      trouble.splice(0, Infinity, ...trouble.filter((each) => !each.includes('ERR_FAILED')));
    },
  );
}
