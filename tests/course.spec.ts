import { test as plainTest, type Page } from '@playwright/test';
import { Playground } from '../src/audit/playground.ts';
import { PHONE } from '../src/audit/screens.ts';
import { visit } from '../src/audit/visit.ts';
import { builtPage } from './support/built-page.ts';
import { discoverPages, isCasePage, isLessonPage } from './support/discover.ts';
import { expect, test } from './support/test.ts';

const CASE = '/cases/ipoib-timeout/';
const KEY = 'unwound-progress';

const stored = (page: Page) => page.evaluate((key) => localStorage.getItem(key), KEY);

async function answer(page: Page, index: number) {
  const question = page.locator('#quiz form').nth(index);
  await question.getByRole('radio').first().check();
  await question.getByRole('button').click();
  await expect(question).toHaveAttribute('data-answered');
}

async function seed(page: Page, record: string, path = CASE) {
  await visit(page, '/about/');
  await page.evaluate(([key = '', text = '']) => localStorage.setItem(key, text), [KEY, record]);
  await visit(page, path);
}

const PATHS = ['windows', 'linux'];
const slugOf = (path: string) => path.split('/')[2];
const lessonsOn = (id: string) => builtPage('/cases/').links(`#${id} ~ .lesson-list a`);

plainTest('the onward links keep to each path, and the paths hold every lesson', () => {
  expect(builtPage('/').links('.hero a:not([hidden])')).toEqual(PATHS.map((id) => `/cases/#${id}`));
  for (const id of PATHS) {
    const onward = lessonsOn(id).flatMap((path) =>
      builtPage(path).links(`[data-way="${id}"] .onward-title`),
    );
    expect(onward).toEqual([...lessonsOn(id).slice(1), '/field-guide/']);
    for (const facts of builtPage('/cases/').texts(`#${id} ~ .lesson-list .cases > :last-child`))
      expect(facts.toLowerCase()).toContain(id);
  }
  const lessons = discoverPages().filter(isLessonPage);
  expect(new Set(PATHS.flatMap(lessonsOn))).toEqual(new Set(lessons.map(({ path }) => path)));
});

plainTest('a case and its trainer ask for the same primers, which come earlier on its path', () => {
  for (const lessons of PATHS.map(lessonsOn)) {
    for (const [index, path] of lessons.entries()) {
      if (!path.startsWith('/cases/')) continue;
      const primers = builtPage(path).links('.read-first a');
      expect(builtPage(`${path}teach/`).links('#prerequisites + p + ul a')).toEqual(primers);
      expect(lessons.slice(0, index), path).toEqual(expect.arrayContaining(primers));
    }
  }
});

plainTest('a Linux reader meets InfiniBand only when a case needs it, and no bugcheck', () => {
  const slugs = lessonsOn('linux').map(slugOf);
  expect(slugs[slugs.indexOf('infiniband') + 1]).toBe('ib-mad-send-done');
  expect(slugs).not.toContain('windows-bugcheck');
});

test('the field guide links to every case and prints a system’s 17 clues to a sheet', async ({
  page,
}) => {
  await visit(page, '/field-guide/');
  for (const { path } of discoverPages().filter(isCasePage)) {
    await expect(page.locator(`table a[href*="${path}"]`).first()).toBeVisible();
  }
  const most = await page
    .locator('.field-guide tbody')
    .evaluateAll((all) =>
      all.reduce((sum, { children }) => sum + Math.ceil(children.length / 17), 0),
    );
  for (const format of ['A4', 'Letter']) {
    const sheets = (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g);
    expect(sheets?.length, format).toBeLessThanOrEqual(most);
  }
});

test.describe('a term', () => {
  test.use({ hasTouch: true });

  test('opens its definition by pointer, keyboard and touch', async ({ page }) => {
    await visit(page, CASE);
    const term = page.locator('.term').first();
    const definition = page.locator('.popup:popover-open');
    for (const open of [() => term.press('Enter'), () => term.tap(), () => term.hover()]) {
      await open();
      await expect(definition.getByRole('link')).toBeVisible();
      await page.keyboard.press('Escape');
      await expect(definition).toHaveCount(0);
    }
  });
});

test('the glossary is in the menu, and its index leads to each letter', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await visit(page, '/cases/');
  await page.locator('header nav').getByRole('link', { name: 'Glossary' }).click();
  await page.getByRole('link', { name: 'S', exact: true }).click();
  await expect(page.locator('#letter-S + dl dt').first()).toBeInViewport();
  await expect(page.locator('#letter-S + dl dt').first()).toHaveText(/^S/);
});

test.describe('the home button', () => {
  const button = (page: Page) => page.locator('.hero').getByRole('link');

  test('continues at the heading last reached, until progress is cleared', async ({ page }) => {
    await visit(page, `${CASE}#the-trigger`);
    await page.mouse.wheel(0, 10);
    await page.waitForFunction(() => localStorage.getItem('unwound-place'));
    await visit(page, '/');
    await page.getByRole('link', { name: 'Continue: Two blue screens' }).click();
    await expect(page.locator('#the-trigger')).toBeInViewport();
    await visit(page, '/cases/');
    page.once('dialog', (dialog) => void dialog.accept());
    await page.getByRole('button', { name: 'Clear my progress' }).click();
    await visit(page, '/');
    await expect(button(page)).toHaveText(['Windows path', 'Linux path']);
  });

  const lessons = lessonsOn('linux').map(slugOf);
  const done = (slugs: string[]) => ['v1', ...slugs.map((slug) => `${slug}/done=1`)].join(';');
  for (const [when, record, path] of [
    ['a case is begun', 'v1;cm-reject/play=solved', '/cases/cm-reject/'],
    ['a case is finished', done(['ipoib-timeout']), '/primers/who-runs-when/'],
    [
      'a shared primer is done',
      done(['linux-oops', 'who-runs-when']),
      '/cases/ipoib-flush-deadlock/',
    ],
    [
      'the reader changes path',
      done(['linux-oops', 'ipoib-timeout', 'who-runs-when']),
      '/cases/cm-reject/',
    ],
    ['only the first is left', done(lessons.slice(1)), `/primers/${lessons[0]}/`],
    ['a path is finished', done(lessons), '/field-guide/'],
  ]) {
    test(`leads to ${path} when ${when}`, async ({ page }) => {
      await seed(page, record, '/');
      await expect(button(page)).toHaveAttribute('href', new RegExp(`${path}$`));
    });
  }

  test('offers both paths to a reader who has done only what they share', async ({ page }) => {
    await seed(page, done(['stack-frames']), '/');
    await expect(button(page)).toHaveText(['Windows path', 'Linux path']);
  });
});

test.describe('progress', () => {
  test('lasts across visits, shows in the list, and can be cleared', async ({ page }) => {
    await (await Playground.open(page, { path: CASE, id: 'play' })).crashByHints();
    for (let index = 0; index < (await page.locator('#quiz form').count()); index++)
      await answer(page, index);
    await page.reload();
    await expect(page.locator('.score')).toContainText('You got');
    await visit(page, '/cases/');
    const mark = page.locator('[data-progress-of="ipoib-timeout"]');
    await expect(mark).toHaveText('Finished · playground solved');
    page.once('dialog', (dialog) => void dialog.accept());
    await page.getByRole('button', { name: 'Clear my progress' }).click();
    await expect(mark).toBeEmpty();
    expect(await page.context().cookies()).toEqual([]);
  });

  test('is shared by two open tabs', async ({ page, context }) => {
    const other = await context.newPage();
    for (const tab of [page, other]) await visit(tab, CASE);
    await answer(page, 0);
    await answer(other, 1);
    for (const tab of [page, other]) await expect(tab.locator('[data-answered]')).toHaveCount(2);
  });

  test('keeps what is whole in a damaged record', async ({ page }) => {
    await seed(page, 'v1;ipoib-timeout/quiz.which-pointer=queue;ipoib-ti%%');
    await answer(page, 1);
    expect(await stored(page)).toMatch(
      /^v1;ipoib-timeout\/quiz.which-pointer=queue;ipoib-timeout\/quiz\.[\w=-]+$/,
    );
  });

  test('leaves a newer record alone, and says so', async ({ page }) => {
    await seed(page, 'v9;?');
    await answer(page, 0);
    expect(await stored(page)).toBe('v9;?');
    await expect(page.locator('[data-progress-trouble]')).toContainText('newer version');
  });

  for (const [trouble, method] of [
    ['blocked', 'getItem'],
    ['full', 'setItem'],
  ] as const) {
    test(`still takes answers when storage is ${trouble}, and says so`, async ({ page }) => {
      await page.addInitScript((name) => {
        Storage.prototype[name] = () => {
          throw new DOMException('Refused');
        };
      }, method);
      await visit(page, CASE);
      await answer(page, 0);
      await expect(page.locator('[data-progress-trouble]')).toContainText('not being recorded');
    });
  }
});
