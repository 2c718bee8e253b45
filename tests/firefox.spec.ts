// Playwright drives only its own build of Firefox, so Puppeteer drives the one that is installed.
import { test as base, expect } from '@playwright/test';
import { launch, type Browser, type Page } from 'puppeteer-core';
import { SITE_DIR } from '../scripts/site.ts';
import { layoutFaults } from '../src/audit/layout-faults.ts';
import { measureAsJson } from '../src/audit/measure.ts';
import { DESKTOP } from '../src/audit/screens.ts';
import { serveStatic } from '../src/cli/static-server.ts';
import { discoverPages, isCasePage } from './support/discover.ts';
import { needProgram } from './support/programs.ts';
import { OOPS } from './support/reader.ts';

const MOST_MOVES = 60;
const executablePath = needProgram('firefox', 'firefox-esr');
const { path: casePath = '', figures = [] } = discoverPages().find(isCasePage) ?? {};

let browser: Browser;

// One worker, so that Firefox starts once.
base.describe.configure({ mode: 'default' });

base.beforeAll(async () => {
  browser = await launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: DESKTOP,
    extraPrefsFirefox: {
      'ui.prefersReducedMotion': 1,
      // On a busy machine our optional fonts would come too late, and measurements would vary.
      'gfx.downloadable_fonts.fallback_delay_short': 10_000,
    },
  });
});

base.afterAll(() => browser?.close());

const test = base.extend<{ open: (path: string) => Promise<Page> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  open: async ({}, use) => {
    // A new port is a new origin, so no test sees another's progress.
    const server = await serveStatic({ root: SITE_DIR, base: process.env.BASE_PATH });
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await use(async (path) => {
      await page.goto(new URL(`.${path}`, server.url).href);
      return page;
    });
    await page.close();
    await server.close();
    expect(errors).toEqual([]);
  },
});

function textOf(page: Page, selector: string): Promise<string> {
  return page.$eval(selector, ({ textContent }) => textContent);
}

async function faultsIn(page: Page, figure: string): Promise<string[]> {
  return layoutFaults(JSON.parse(await page.$eval(figure, measureAsJson)));
}

async function wake(page: Page, figure: string): Promise<void> {
  await page.$eval(figure, (element) => {
    element.closest('details')?.toggleAttribute('open', true);
    element.scrollIntoView();
  });
  await page.waitForSelector(`${figure} [data-ready]`);
}

async function stepToEnd(page: Page, figure: string): Promise<void> {
  await wake(page, figure);
  const drawing = () => page.$eval(`${figure} .stage`, ({ innerHTML }) => innerHTML);
  const first = await drawing();
  const count = Number((await textOf(page, `${figure} .count`)).split(' ').at(-1));
  for (let step = 2; step <= count; step++) {
    await page.click(`${figure} [data-action="next"]`);
    await page.waitForSelector(`${figure} [data-step="${step}"]:not(:has([data-moving]))`);
  }
  expect(await drawing(), figure).not.toBe(first);
  expect(await faultsIn(page, figure), figure).toEqual([]);
}

test('in Firefox, a case’s figures step and its quiz is scored', async ({ open }) => {
  const page = await open(casePath);
  const players = figures.filter(({ stepped }) => stepped);
  expect(players).not.toEqual([]);
  for (const { id } of players) await stepToEnd(page, `#${id}`);
  const questions = await page.$$('[data-kind="quiz"] form');
  expect(questions).not.toHaveLength(0);
  for (const question of questions) {
    await (await question.$('[data-standing="right"] input'))?.click();
    await (await question.$('button'))?.click();
  }
  expect(await textOf(page, '.score')).toBe(
    `You got ${questions.length} of ${questions.length} right.`,
  );
});

test('in Firefox, the playground crashes, cuts no row of code and tests a fix', async ({
  open,
}) => {
  const page = await open(casePath);
  const game = '[data-kind="playground"]';
  await wake(page, game);
  const partRows = await page.$$eval(`${game} .listing`, (listings) =>
    listings.map((each) => each.clientHeight % parseFloat(getComputedStyle(each).lineHeight)),
  );
  expect(new Set(partRows)).toEqual(new Set([0]));
  for (let made = 0; await page.$(`${game}[data-outcome="running"]`); made++) {
    expect(made, 'moves without an end').toBeLessThan(MOST_MOVES);
    await page.click(`${game} [data-action="hint"]`);
    await page.click(`${game} [data-hinted]`);
  }
  expect(await textOf(page, `${game} .payoff`)).toContain('You caused the reported');
  await page.click(`${game} [data-action="fixes"]`);
  await page.locator(`${game} [data-fix]:not([data-fix=""])`).click();
  await page.click(`${game} [data-action="search"]`);
  await page.waitForSelector(`${game} [data-verdict]`);
  expect(await textOf(page, `${game} [data-verdict]`)).toMatch(/Searched [\d,]+ states/);
  expect(await faultsIn(page, game)).toEqual([]);
});

test('in Firefox, a pasted crash is read and stepped', async ({ open }) => {
  const page = await open('/read/');
  await page.$eval('textarea', (box, text) => Object.assign(box, { value: text }).select(), OOPS);
  const modifier = process.platform === 'darwin' ? 'Meta' : 'Control';
  await page.focus('textarea');
  await page.keyboard.down(modifier);
  for (const key of ['a', 'x', 'v'] as const) await page.keyboard.press(key);
  await page.keyboard.up(modifier);
  await page.waitForSelector('#stack');
  expect(await textOf(page, '#stack .caption[data-current]')).toContain('pour_water');
  await stepToEnd(page, '#stack');
  expect(await textOf(page, '.proofs')).toContain('0x18');
});
