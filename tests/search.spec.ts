import type { Page } from '@playwright/test';
import { SCREENS } from '../src/audit/screens.ts';
import { visit } from '../src/audit/visit.ts';
import { builtPage } from './support/built-page.ts';
import { expect, test } from './support/test.ts';

const INDEX = '**/search/index.json';
const results = (page: Page) => page.locator('#results a');
const status = (page: Page) => page.locator('#search-status');

async function search(page: Page, query: string) {
  await visit(page, '/search/');
  await page.getByRole('searchbox').fill(query);
  await expect(status(page)).toContainText('found for');
}

/** The marked words that are on the screen, with nothing over them. */
function marksInView(page: Page) {
  return page.evaluate(() =>
    [...(CSS.highlights.get('match') ?? [])].flatMap((range) => {
      const { x, y, width, height } = range.getClientRects()[0] ?? new DOMRect(-1, -1);
      const shown = document.elementFromPoint(x + width / 2, y + height / 2);
      return shown && range.intersectsNode(shown) ? range.toString() : [];
    }),
  );
}

for (const viewport of SCREENS) {
  test.describe(`at ${viewport.width} px`, () => {
    test.use({ viewport });

    for (const [query, place, words] of [
      ['0x000000D1', '/cases/ipoib-timeout/#the-evidence', '0xD1'],
      [
        'PAGE_FAULT_IN_NONPAGED_AREA',
        '/primers/windows-bugcheck/#what-went-wrong',
        'PAGE_FAULT_IN_NONPAGED_AREA',
      ],
      ['ibal!reg_svc_req_cb+0x2d2', '/cases/ipoib-timeout/#stack', 'reg_svc_req_cb'],
      [
        '[ 12.5] srpt_free_ioctx_ring.part.7+0x11/0x90 [ib_srpt]',
        '/cases/srpt-port-removal/#stack',
        'srpt_free_ioctx_ring',
      ],
      ['ibal!spl_qp_comp+0x29d', '/cases/cm-reject/#evidence', 'spl_qp_comp'],
      ['spin locks', '/glossary/#spin-lock', 'Spin lock'],
      ['DEFAULT_BUCKET_ID', '/cases/ipoib-timeout/#evidence', 'DEFAULT_BUCKET_ID'],
    ]) {
      test(`${query} opens at its passage`, async ({ page }) => {
        await search(page, query);
        await results(page).first().click();
        await expect(page).toHaveURL(new RegExp(`${place.replace('#', '\\?.*#')}$`));
        await expect.poll(() => marksInView(page)).toContain(words);
      });
    }

    for (const path of ['/glossary/', '/field-guide/']) {
      test(`a link from ${path} opens at its passage`, async ({ page }) => {
        await visit(page, path);
        await page.locator('main a[href*="mark="]').last().click();
        const words = new URL(page.url()).searchParams.get('mark');
        await expect.poll(() => marksInView(page)).toEqual([words]);
      });
    }
  });
}

test('every link from the glossary and the field guide names a passage', () => {
  const links = [
    ...builtPage('/glossary/').links('dd a'),
    ...builtPage('/field-guide/').links('td a'),
  ];
  expect(links).not.toEqual([]);
  expect(links.filter((link) => !link.includes('?mark='))).toEqual([]);
});

test('a word or a stop code that no lesson has finds no page', async ({ page }) => {
  for (const query of ['banana', '0x00000123', '0x9F']) {
    await search(page, query);
    await expect(status(page)).toHaveText(`No pages found for “${query}”.`);
    await expect(results(page)).toHaveCount(0);
  }
  await expect(page.locator('#meaning')).toContainText('DRIVER_POWER_STATE_FAILURE, means that');
});

test('the index loads only when asked, and a failed load is tried again', async ({
  page,
  trouble,
}) => {
  let requests = 0;
  await page.route(INDEX, (route) => (++requests <= 4 ? route.abort() : route.continue()));
  await visit(page, '/search/');
  expect(requests).toBe(0);
  await page.getByRole('searchbox').fill('deadlock');
  await expect(status(page)).toHaveText('The search index could not be loaded.');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(results(page).first()).toContainText('Deadlock');
  await expect(page.getByRole('button', { name: 'Try again' })).toBeHidden();
  expect(trouble.splice(0).filter((each) => !each.includes('index.json'))).toEqual([]);
});
