// What `lessons.spec.ts` cannot see: things that open, and readers who use the site another way.
import type { Locator, Page } from '@playwright/test';
import { axeFaultsInBothThemes } from '../src/audit/axe.ts';
import { Playground } from '../src/audit/playground.ts';
import { figureOn, visit, wake } from '../src/audit/visit.ts';
import {
  discoverFigures,
  oneOfEachKind,
  pagesWithEachKind,
  type SiteFigure,
} from './support/discover.ts';
import { tabbingFaults } from './support/keyboard.ts';
import { Player } from './support/player.ts';
import { OOPS, Reader } from './support/reader.ts';
import { shareButton } from './support/share.ts';
import { expect, test } from './support/test.ts';

const figures = oneOfEachKind(discoverFigures().filter(({ path }) => path.startsWith('/cases/')));

function ofKind(kind: string): SiteFigure {
  const figure = figures.find((each) => each.kind === kind);
  if (!figure) throw new Error(`No case has a figure of the kind "${kind}".`);
  return figure;
}

async function open(page: Page, { path, id }: SiteFigure): Promise<Locator> {
  await visit(page, `${path}#${id}`);
  return figureOn(page, id);
}

async function expectNoAxeFaults(page: Page, ...figureIds: string[]): Promise<void> {
  expect(await axeFaultsInBothThemes(page, ...figureIds)).toEqual([]);
}

async function expectUsableByTab(figure: Locator): Promise<void> {
  expect(await tabbingFaults(figure)).toEqual([]);
  const overflow = await figure.page().evaluate(() => document.body.scrollWidth - innerWidth);
  expect(overflow, 'sideways scroll').toBeLessThanOrEqual(0);
}

async function stepByKeyboard(player: Player): Promise<void> {
  const page = player.root.page();
  await wake(player.root);
  const announcement = player.root.locator('[aria-live]');
  await expectUsableByTab(player.figure);
  await player.button('Next').evaluate((next) => next.scrollIntoView({ block: 'end' }));
  await player.button('Next').press('End');
  expect(await player.isMoving()).toBe(false);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expect(player.button('Next')).toBeFocused();
  await expect(player.caption).toBeInViewport({ ratio: 0.99 });
  // A caption's link is left out, since a copy of it would be a second, unseen stop for Tab.
  const [link = ''] = await player.caption.locator('.caption-link').allTextContents();
  const words = (await player.caption.textContent()).replace(link, '');
  await expect(announcement).toHaveText(`${await player.counter.textContent()}. ${words}`);
  await page.keyboard.press('Tab');
  await expect(announcement).toBeEmpty();
}

test.describe('by keyboard at 200% zoom', () => {
  test.use({ viewport: { width: 640, height: 400 } });

  for (const { path, figures } of pagesWithEachKind(({ stepped }) => stepped)) {
    test(`each kind on ${path} steps without motion and announces the step`, async ({ page }) => {
      await visit(page, path);
      for (const { id } of figures) await test.step(id, () => stepByKeyboard(new Player(page, id)));
    });
  }

  test('a dump opens and closes an explanation, and marks our notes as ours', async ({ page }) => {
    const dump = await open(page, ofKind('dump'));
    const field = dump.locator('.field').first();
    await expectUsableByTab(dump);
    expect(await dump.ariaSnapshot()).toMatch(/Note( on the fault)?:/);
    await field.press('Enter');
    await expect(page.locator(':popover-open')).toBeInViewport({ ratio: 0.99 });
    await expectNoAxeFaults(page, ofKind('dump').id);
    await page.keyboard.press('Escape');
    await expect(page.locator(':popover-open')).toHaveCount(0);
    await expect(field).toBeFocused();
  });

  for (const kind of ['quiz', 'suspects']) {
    test(`answering the ${kind} keeps the focus on the answer`, async ({ page }) => {
      const figure = await open(page, ofKind(kind));
      await expectUsableByTab(figure);
      await figure.getByRole('radio').first().press('Space');
      await page.keyboard.press('Tab');
      await page.keyboard.press('Enter');
      await expect(figure.locator('[data-answered] :checked')).toBeFocused();
      await expect(figure.locator('[data-answered] :checked')).toBeInViewport();
      await expectNoAxeFaults(page, ofKind(kind).id);
    });
  }

  test('the playground keeps the focus through a hint, a fix and a replay', async ({ page }) => {
    const game = await Playground.open(page, ofKind('playground'));
    const focused = game.figure.locator(':focus');
    for (const control of [
      game.button('Hint'),
      game.moves.first(),
      game.button('Undo'),
      game.button('Show fixes'),
      game.figure.locator('[data-fix]').nth(1),
      game.button('Try every order'),
    ]) {
      await control.press('Enter');
      await expect(focused, `after ${control}`).toBeInViewport();
    }
    await game.figure.locator('[data-verdict]').waitFor();
    await game.hint();
    await expectUsableByTab(game.figure);
    await expectNoAxeFaults(page, ofKind('playground').id);
    await game.figure.locator('[data-fix=""]').press('Enter');
    await expect(game.figure.locator('.outcomes-subject')).toContainText('without a fix');
    await game.figure.locator('.outcomes button').first().press('Enter');
    expect(await game.figure.getAttribute('data-outcome'), 'with no replay').toBe('crashed');
    await expect(focused).toHaveCount(1);
  });

  test('Share leads to the Embed dialog by keyboard, and Escape returns the focus', async ({
    page,
  }) => {
    const { figure } = await Player.open(page, ofKind('stack'));
    await shareButton(figure).press('Enter');
    await expect(figure.locator('.share-note').getByRole('status')).not.toBeEmpty();
    await expectNoAxeFaults(page);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog').getByRole('img')).toBeVisible();
    await expectNoAxeFaults(page);
    await page.keyboard.press('Escape');
    await expect(shareButton(figure)).toBeFocused();
  });
});

for (const kind of ['stack', 'timeline', 'playground']) {
  test(`an embedded ${kind} is accessible`, async ({ page }) => {
    const { path, id } = ofKind(kind);
    await visit(page, `${path.replace('cases', 'embed')}${id}/`);
    await page.locator('[data-ready]').waitFor();
    await expectNoAxeFaults(page);
  });
}

test('a claim says what it is, and an open definition is accessible', async ({ page }) => {
  await visit(page, ofKind('dump').path);
  await expect(page.locator('button.claim').first()).toHaveAccessibleName(/^How we know: \w/);
  await page.locator('.term').first().press('Enter');
  await page.locator(':popover-open').evaluate(({ dataset }) => (dataset.figure = 'definition'));
  await expectNoAxeFaults(page, 'definition');
});

test('search results are accessible', async ({ page }) => {
  await visit(page, '/search/?q=stack');
  await expect(page.locator('#results mark').first()).toBeVisible();
  await expectNoAxeFaults(page);
});

test('a crash that has been read is accessible', async ({ page }) => {
  const reader = await Reader.open(page);
  await reader.paste(OOPS);
  await reader.player();
  await expectNoAxeFaults(page);
});

test.describe('in forced colours', () => {
  test.use({ forcedColors: 'active' });

  function paint(element: Locator): Promise<string> {
    return element.first().evaluate((each) => {
      const { color, backgroundColor, outlineStyle } = getComputedStyle(each);
      // A forced palette keeps a background's alpha, which shows nothing on the same colour.
      return `${color} ${backgroundColor.match(/\d+/g)?.slice(0, 3)} ${outlineStyle}`;
    });
  }

  test('each state still looks unlike its opposite', async ({ page }) => {
    const game = await Playground.open(page, ofKind('playground'));
    await game.button('Show fixes').press('Enter');
    await game.figure.locator('.end.fails').first().waitFor();
    for (const [state, opposite] of [
      ['[data-fix][aria-pressed="true"]', '[data-fix][aria-pressed="false"]'],
      ['[data-action="undo"]', '[data-action="hint"]'],
      ['[data-line="ready"]', '.thread > :not([data-line])'],
      ['.end.fails', '.end.safe'],
    ] as const) {
      const [one, other] = [game.figure.locator(state), game.figure.locator(opposite)];
      expect.soft(await paint(one), state).not.toBe(await paint(other));
    }
  });

  test('a dark picture brings its own ground to a light palette', async ({ page }) => {
    const player = await Player.open(page, ofKind('stack'));
    await page.getByRole('button', { name: 'Dark theme' }).click();
    await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
    await expect(player.picture).toHaveCSS('background-color', 'rgb(29, 32, 39)');
    const ticks = player.root.locator('.ticks i');
    expect(await paint(ticks.first())).not.toBe(await paint(ticks.last()));
  });
});
