import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as plainTest } from '@playwright/test';
import { load } from 'cheerio';
import { FIELDS } from '../src/exports/scorm/test-support.ts';
import { caseSlugs, download, unzipInto } from './support/downloads.ts';
import { FakeLms, installLms } from './support/lms.ts';
import { deadOnDisk } from './support/offline.ts';
import { expect, test as siteTest } from './support/test.ts';

/** Its quiz has four questions. */
const CASE = 'ipoib-timeout';
const answersOf = (...results: string[]) =>
  results.map((each) => expect.stringMatching(`:${each}$`));

for (const edition of ['12', '2004'] as const) {
  const test = siteTest.extend({
    site: async ({ site }, use, info) => {
      const root = info.outputPath('lms');
      unzipInto(root, download(`${CASE}-scorm${edition}.zip`));
      installLms(root);
      await use({ ...site, root });
    },
  });

  test.describe(`SCORM ${edition}`, () => {
    plainTest('has manifests that list exactly the files in their zips', () => {
      for (const slug of caseSlugs()) {
        const folder = test.info().outputPath(slug);
        const names = unzipInto(folder, download(`${slug}-scorm${edition}.zip`));
        const $ = load(readFileSync(join(folder, 'imsmanifest.xml'), 'utf8'), { xml: true });
        const listed = $('file')
          .toArray()
          .map(({ attribs }) => attribs.href);
        expect(['imsmanifest.xml', ...listed].sort()).toEqual(names.sort());
        expect(deadOnDisk(join(folder, $('resource').attr('href')))).toEqual([]);
      }
    });

    test('commits each answer, resumes in place, and reports a pass', async ({ page }) => {
      const lms = new FakeLms(page, edition);
      await lms.open();
      await lms.answer([true, false]);
      await expect.poll(lms.report).toMatchObject({
        status: 'incomplete',
        score: undefined,
        exit: 'suspend',
        answers: answersOf('right', 'wrong'),
      });
      const trigger = lms.lesson.locator('#trigger');
      await trigger.evaluate((figure) => figure.scrollIntoView());
      const otherView = trigger.locator('button[data-view]').last();
      await otherView.click();
      await trigger.getByRole('button', { name: 'Next' }).click();
      await lms.close();

      await lms.open();
      await expect(trigger).toBeInViewport({ ratio: 0.5 });
      expect(await page.evaluate('scrollY')).toBe(0);
      await expect(trigger.locator('.count')).toContainText('Step 2 of');
      await expect(otherView).toHaveAttribute('aria-pressed', 'true');
      await expect(lms.lesson.locator('[data-answered]')).toHaveCount(2);
      await lms.answer([true, true], 2);
      await expect(lms.lesson.locator('[data-progress-trouble]')).toBeEmpty();
      const calls = await lms.close();
      expect(calls.filter((call) => /Finish|Terminate/.test(call))).toHaveLength(1);
      expect(await lms.report()).toMatchObject({
        status: 'passed',
        score: '75',
        time: expect.stringMatching(/^(\d+:\d\d:\d\d|PT\w+)$/),
        answers: answersOf('right', 'wrong', 'right', 'right'),
      });
    });

    test('scores the first answers, and calls the rest practice', async ({ page }) => {
      const lms = new FakeLms(page, edition);
      await lms.open();
      await lms.answer([true, false, false, false]);
      await lms.lesson.getByRole('button', { name: 'Try again' }).click();
      await lms.answer([true, true, true, true]);
      await lms.close();
      const first = await lms.report();
      expect(first).toMatchObject({ status: 'failed', score: '25' });

      await lms.open({ button: 'new attempt' });
      await lms.answer([true, true, true, true]);
      await expect.poll(lms.report).toMatchObject({ status: 'passed', score: '100' });
      await lms.lesson.getByRole('button', { name: 'Try again for practice' }).click();
      await expect(lms.lesson.getByText(/score is 100%.*practice/).first()).toBeVisible();
    });

    test('writes nothing in a preview, and says so', async ({ page }) => {
      const lms = new FakeLms(page, edition);
      await lms.open({ button: 'preview' });
      await lms.answer([true, true, true, true]);
      const notice = lms.lesson.getByText('This is a preview');
      const notices = await notice.evaluateAll((all) =>
        all.map((each) => each.getBoundingClientRect().top),
      );
      expect({ notices, writes: await lms.close() }).toEqual({ notices: [0], writes: [] });
    });

    test('says when the network is down, and delivers when it returns', async ({
      page,
      trouble,
    }) => {
      const lms = new FakeLms(page, edition);
      const notice = lms.lesson.locator('[data-progress-trouble]').first();
      await lms.open();
      await lms.answer([true, true, true]);
      await lms.setLink('down');
      await lms.answer([true], 3);
      await expect(notice).toContainText('No connection');
      await lms.setLink('up');
      await expect(notice).toBeEmpty();
      expect(await lms.report()).toMatchObject({
        status: 'passed',
        score: '100',
        answers: answersOf('right', 'right', 'right', 'right'),
      });
      // The browser logs each request that the outage stops.
      trouble.splice(0, Infinity, ...trouble.filter((each) => !each.includes('ERR_FAILED')));
    });

    for (const broken of ['Initialize', 'GetValue', 'SetValue', 'Commit']) {
      test(`still teaches when ${broken} fails, and says so`, async ({ page }) => {
        const record = `v1;${CASE}/play=solved`;
        const lms = new FakeLms(page, edition, [
          { 'cmi.suspend_data': record, [FIELDS[edition].exit]: 'suspend' },
        ]);
        await lms.open({ broken });
        const notice = lms.lesson.locator('[data-progress-trouble]');
        await expect(notice).toContainText('not being recorded');
        await expect(notice).toBeInViewport();
        await lms.answer([true]);
        await expect(notice).toContainText('not being recorded');
        expect((await lms.report()).record).toBe(record);
      });
    }

    test('says that nothing is recorded when there is no LMS', async ({ page }) => {
      await page.goto('index.html');
      await expect(page.getByText('not being recorded').first()).toBeInViewport();
      await page.locator('#stack').getByRole('button', { name: 'Next' }).click();
      await expect(page.locator('#stack .count')).toContainText('Step 2 of');
    });
  });
}
