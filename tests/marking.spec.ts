import { pathToFileURL } from 'node:url';
import type { FrameLocator, Locator, Page } from '@playwright/test';
import { visit } from '../src/audit/visit.ts';
import { discoverFigures, oneOfEachKind } from './support/discover.ts';
import { download, unzipInto } from './support/downloads.ts';
import { FakeLms, installLms } from './support/lms.ts';
import { expect, test } from './support/test.ts';

const FIGURE = '[data-kind="marking"]';
const figureIn = (page: Page | FrameLocator) => page.locator(FIGURE).first();
const press = (figure: Locator, name: string) => figure.getByRole('button', { name }).click();
const notesOf = (figure: Locator) => figure.locator('.ours:not(.again)');
const stored = (page: Page) => page.evaluate(() => localStorage.getItem('unwound-progress'));

/** Marks the last line that matters and the first of the noise, and gives their groups. */
async function markTwo(figure: Locator): Promise<(string | null)[]> {
  const stretches = [
    figure.locator('[data-matters]').last(),
    figure.locator('[data-group]:not([data-matters])').first(),
  ];
  for (const each of stretches) await each.getByRole('checkbox').last().click();
  await press(figure, 'Compare with ours');
  return Promise.all(stretches.map((each) => each.getAttribute('data-group')));
}

async function expectCompared(figure: Locator): Promise<void> {
  await expect(figure.locator('.marking-summary')).toContainText('you found 1.');
  for (const heading of ['You found this', 'Also worth marking', 'Tempting, but noise'])
    await expect(figure.getByText(heading).first()).toBeVisible();
}

const markings = discoverFigures().filter(({ kind }) => kind === 'marking');

for (const { path, id } of oneOfEachKind(markings)) {
  const slug = path.split('/')[2];

  test('lines look alike until they are compared, and the groups marked are kept', async ({
    page,
  }) => {
    await visit(page, path);
    const figure = figureIn(page);
    const looks = await figure.locator('samp:not(:empty), .stretch').evaluateAll((all) =>
      all.map((each) => {
        const { color, backgroundColor } = getComputedStyle(each);
        return color + backgroundColor;
      }),
    );
    expect(new Set(looks).size).toBe(1);
    await press(figure, 'Compare with ours');
    await expect(figure.getByRole('status')).toHaveText('Mark a line first, or skip.');

    const groups = await markTwo(figure);
    await expectCompared(figure);
    await expect(figure.locator('.marking-summary')).toBeInViewport();
    await expect(page.locator(`.reveal[data-after="${id}"]:not([open])`)).toHaveCount(0);
    const [key, answer] = (await stored(page))?.split('=') ?? [];
    expect(key).toBe(`v1;${slug}/${id}`);
    expect(answer.split('.').sort()).toEqual(['marked', ...groups].sort());

    await page.reload();
    await expectCompared(figure);
    await press(figure, 'Try again');
    await expect(notesOf(figure).filter({ visible: true })).toHaveCount(0);
    expect(await stored(page)).toBe('v1');
  });

  test('the text is one tab stop, and skipping judges nothing', async ({ page }) => {
    await visit(page, path);
    const figure = figureIn(page);
    const lines = figure.getByRole('checkbox');
    await lines.first().waitFor();
    await figure.getByRole('group').focus();
    for (const key of ['ArrowDown', 'ArrowDown', 'Space', 'End', 'Space', 'Space'])
      await page.keyboard.press(key);
    await expect(lines.nth(1)).toBeChecked();
    await expect(lines.last()).toBeInViewport();
    await expect(figure.getByRole('status')).toHaveText('1 line marked.');
    for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    await expect(figure.locator('.marking-summary')).toBeFocused();
    await expect(figure.getByText('This matters').first()).toBeVisible();
    await expect(figure.getByText(/You found|Also worth/)).toHaveCount(0);
  });

  test('only a page with a marking loads its script', async ({ page }) => {
    const isDefined = () => page.evaluate(() => !!customElements.get('unwound-marking'));
    await page.goto('./cases/ipoib-timeout/', { waitUntil: 'networkidle' });
    expect(await isDefined()).toBe(false);
    await visit(page, path);
    await expect.poll(isDefined).toBe(true);
  });

  test('a marking works in the single file', async ({ page }) => {
    await page.goto(pathToFileURL(download(`${slug}.html`)).href);
    await markTwo(figureIn(page));
    await expectCompared(figureIn(page));
  });

  const inLms = test.extend({
    site: async ({ site }, use, info) => {
      const root = info.outputPath('lms');
      unzipInto(root, download(`${slug}-scorm12.zip`));
      installLms(root);
      await use({ ...site, root });
    },
  });

  inLms('an LMS keeps a marking, and is told no score', async ({ page }) => {
    const lms = new FakeLms(page, '12');
    await lms.open();
    await markTwo(figureIn(lms.lesson));
    expect((await lms.close()).join()).not.toMatch(/score|interactions/);
    await lms.open();
    await expectCompared(figureIn(lms.lesson));
  });

  for (const [where, javaScriptEnabled, media] of [
    ['in print', true, 'print'],
    ['without script', false, 'screen'],
  ] as const) {
    test.describe(where, () => {
      test.use({ javaScriptEnabled });

      test('a marking is its whole text with our reasons', async ({ page }) => {
        await visit(page, path);
        await page.emulateMedia({ media });
        const figure = figureIn(page);
        await expect(notesOf(figure).last()).toBeVisible();
        await expect(figure.locator('samp').filter({ visible: false })).toHaveCount(0);
        await expect(figure.getByRole('button')).toHaveCount(0);
      });
    });
  }
}
