// The debugger's behaviour, on one case. `lessons.spec.ts` works every case's questions.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { faultsIn } from '../src/audit/layout-faults.ts';
import { PHONE } from '../src/audit/screens.ts';
import { figureOn, visit } from '../src/audit/visit.ts';
import { discoverPages, isCasePage } from './support/discover.ts';
import { download } from './support/downloads.ts';
import { test } from './support/embeds.ts';
import { Gdb } from './support/gdb.ts';
import { askToEmbed, sharedLink } from './support/share.ts';
import { expect } from './support/test.ts';
import { DEBUGGER_FILES } from './support/weight.ts';

const SLUG = 'nullblk-poll-timeout';
const PATH = `/cases/${SLUG}/`;

async function open(page: Page): Promise<Gdb> {
  await visit(page, PATH);
  return new Gdb(figureOn(page, 'debugger')).wake();
}

test('it loads only when near, and a failed load can be tried again', async ({ page, trouble }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.route('**/labs/*', (route) => route.abort(), { times: 1 });
  await page.goto(`.${PATH}`, { waitUntil: 'networkidle' });
  expect(fetched.filter((url) => DEBUGGER_FILES.test(url))).toEqual([]);

  const gdb = new Gdb(figureOn(page, 'debugger'));
  await gdb.figure.scrollIntoViewIfNeeded();
  await expect(gdb.log.getByRole('alert')).toContainText('could not be loaded');
  await gdb.log.getByRole('button', { name: 'Try again' }).click();
  await gdb.type('bt');
  await expect(gdb.last).toContainText('request_time_out');
  await expect(gdb.log.getByRole('alert')).toHaveCount(0);
  expect(fetched.filter((url) => DEBUGGER_FILES.test(url))).toHaveLength(3);
  expect(trouble.splice(0).join()).toContain('ERR_FAILED');
});

test('the keys recall, repeat and complete, and Tab always gets out', async ({ page }) => {
  const gdb = await open(page);
  await gdb.type('bt');
  await gdb.type('up');
  await gdb.prompt.press('Enter');
  await expect(gdb.figure.locator('.gdb-foot')).toContainText('frame 2');

  await gdb.prompt.fill('i lo');
  for (const [key, line] of [
    ['ArrowUp', 'up'],
    ['ArrowUp', 'bt'],
    ['ArrowUp', 'bt'],
    ['ArrowDown', 'up'],
    ['ArrowDown', 'i lo'],
    ['Tab', 'info locals'],
  ]) {
    await page.keyboard.press(key);
    await expect(gdb.prompt).toHaveValue(line);
  }
  await page.keyboard.press('Tab');
  await expect(gdb.prompt).not.toBeFocused();

  await gdb.prompt.fill('list disk_');
  await page.keyboard.press('Tab');
  await expect(gdb.log.getByRole('button', { name: 'list disk_poll' })).toBeVisible();
  await expect(gdb.prompt).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(gdb.prompt).not.toBeFocused();
});

test('a miss offers what was recorded, and whatever is typed stays text', async ({ page }) => {
  const gdb = await open(page);
  const hostile = '<img src=x onerror=alert(1)> [a]{b}';
  await gdb.type(hostile);
  await expect(gdb.last.locator('kbd')).toHaveText(`(gdb) ${hostile}`);
  await expect(gdb.figure.locator('img')).toHaveCount(0);

  await gdb.type('p rq.sector');
  await expect(gdb.last).toContainText('not recorded in this frame');
  await expect(gdb.last.locator('samp')).toHaveCount(0);
  const way = await gdb.last.locator('.gdb-note').first().getByRole('button').elementHandles();
  for (const command of way) await command.click();
  await expect(gdb.last.locator('samp')).toHaveText(/^\$1 = \d+/);
});

test('an answer is kept, and counts as no playground', async ({ page }) => {
  const gdb = await open(page);
  await gdb.answer('IDLE, I think');
  await expect(gdb.question.getByRole('status')).toContainText('Not that');
  await gdb.answerByHints();
  await page.reload();
  await gdb.wake();
  await expect(gdb.figure.locator('[data-asks][data-found]')).toHaveText(['Question 1']);
  await expect(gdb.figure.getByRole('button', { pressed: true })).toHaveText('Question 2');
  await visit(page, '/cases/');
  await expect(page.locator(`[data-progress-of="${SLUG}"]`)).toHaveText('Started');
});

test('Share links to the session, and offers its picture', async ({ page }) => {
  const gdb = await open(page);
  for (const command of ['up 3', 'nonsense', 'p &rq->node']) await gdb.type(command);
  const answer = await gdb.last.innerText();
  const link = await sharedLink(gdb.figure);
  await page.goto(link);
  await gdb.wake();
  await expect(gdb.log.locator('kbd')).toHaveCount(2);
  await expect(gdb.last).toHaveText(answer, { useInnerText: true });
  await askToEmbed(gdb.figure);
  await expect(page.locator('dialog img')).toHaveAttribute('alt', /p &rq->node/);
});

test('in a sandboxed frame it takes every key, and leaves its host still', async ({
  page,
  host,
}) => {
  const frame = host.frame(`/embed/${SLUG}/debugger/`, 'sandbox="allow-scripts" src');
  const inside = await host.open(`<div style="height:2000px">${frame}</div>`);
  const gdb = await new Gdb(inside.locator('[data-figure]')).wake();
  await gdb.prompt.click();
  await page.evaluate(() => {
    scrollTo(0, 200);
    addEventListener('message', ({ data }) => {
      if (String(data).includes('method')) document.title = 'told to change slide';
    });
  });
  await page.keyboard.type('thread apply all bt\n');
  await expect(gdb.last).toContainText('disk_poll');
  await page.keyboard.press('ArrowUp');
  await expect(gdb.prompt).toHaveValue('thread apply all bt');
  expect(await page.evaluate(() => [scrollY, document.title])).toEqual([200, '']);
});

test('a single file without a debugger has none of its code', () => {
  const cases = discoverPages().filter(isCasePage);
  const withCode = cases.filter(({ path }) =>
    readFileSync(download(`${path.split('/')[2]}.html`), 'utf8').includes('was not recorded'),
  );
  expect(withCode).toEqual(
    cases.filter(({ figures }) => figures.some(({ kind }) => kind === 'gdb')),
  );
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test('taps alone follow a pointer, and no field makes the page zoom', async ({ page }) => {
    const gdb = await open(page);
    for (const name of [/^backtrace$/, /^frame/, /^print \*rq$/])
      await gdb.offers.filter({ hasText: name }).first().tap();
    await expect(gdb.last).toContainText('sector = ');
    await expect(gdb.prompt).not.toBeFocused();
    for (const field of [gdb.prompt, gdb.question.getByRole('textbox')]) {
      await expect(field).toHaveCSS('font-size', '16px');
      await expect(field).toHaveAttribute('autocapitalize', 'none');
    }
  });
});

for (const [where, javaScriptEnabled, media] of [
  ['in print', true, 'print'],
  ['without JavaScript', false, 'screen'],
] as const) {
  test.describe(where, () => {
    test.use({ javaScriptEnabled });

    test('it is a worked transcript', async ({ page }) => {
      await page.emulateMedia({ media });
      await visit(page, PATH);
      const figure = figureOn(page, 'debugger');
      await expect(figure.getByRole('listitem').first()).toContainText(
        /\(gdb\) print \*rq.*sector = (\d+).*Answer: \1/s,
      );
      await expect(figure.locator('button, input').filter({ visible: true })).toHaveCount(0);
      expect(await faultsIn(figure)).toEqual([]);
    });
  });
}
