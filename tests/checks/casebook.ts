// A team's way from `init` to a site. `package.spec.ts` runs these in order, on the package that it packs.
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { load } from 'cheerio';
import { PROJECT_ROOT } from '../../scripts/site.ts';
import { watchForTrouble } from '../../src/audit/watch.ts';
import { serveStatic } from '../../src/cli/static-server.ts';
import type { Casebook } from '../support/casebook.ts';
import { discoverPages } from '../support/discover.ts';
import { deadLinks } from '../support/links.ts';
import { driveFigures } from '../support/offline.ts';

export const TITLE = `Tea & "<i id='planted'>" __TITLE__`;
const OURS = readdirSync(join(PROJECT_ROOT, 'content/cases'));
const CRASH = `BUG: KASAN: use-after-free in pot_tick+0x18/0x40 [kettle]
Read of size 4 at addr ffff888004a2c608 by task swapper/1/0
Call Trace:
 kasan_report+0x33/0x50
 pot_tick+0x18/0x40 [kettle]
 call_timer_fn+0x2b/0x130
`;

function succeed({ status, stdout, stderr }: ReturnType<Casebook['build']>): string {
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

function pageOf(casebook: Casebook, path: string) {
  return load(casebook.read(`dist${path}index.html`));
}

async function browse(casebook: Casebook, page: Page, use: (url: string) => Promise<void>) {
  const root = casebook.path('dist');
  const server = await serveStatic({ root });
  const trouble = watchForTrouble(page, server.url);
  try {
    const paths = discoverPages(root).map(({ path }) => path);
    expect(
      await deadLinks(
        page,
        server.url,
        paths.filter((path) => path !== '/404.html'),
      ),
    ).toEqual([]);
    await use(server.url);
    expect(trouble).toEqual([]);
  } finally {
    await server.close();
  }
}

export function writeLessons(casebook: Casebook): void {
  expect(succeed(casebook.unwound(['check']))).toContain('Checked 0 cases');
  succeed(casebook.unwound(['new', 'pot', '--from', '-', '--note'], CRASH));
  succeed(casebook.unwound(['new', 'kettle', '--from', '-'], CRASH));
  casebook.edit('content/cases/pot/index.mdx', /^draft.*\n/m, '');
  casebook.edit('content/cases/kettle/index.mdx', /^draft.*\n/m, '');
  casebook.edit('content/cases/kettle/index.mdx', /^author.*\n/m, '');
  casebook.write(
    'content/glossary.ts',
    "export default { core: { term: 'Kernel', definition: 'Our own firmware.' } };",
  );

  const early = casebook.build();
  expect(early.status).toBe(1);
  expect(early.stdout + early.stderr).toMatch(
    /cases\/pot\/figures.ts: TODO on lines [\d, ]+\. Write/,
  );

  for (const file of casebook.files('content/cases'))
    casebook.write(file, casebook.read(file).replaceAll('TODO', 'Done'));
  expect(succeed(casebook.unwound(['check']))).toContain('"lock-both": no order fails');
  succeed(casebook.build());
}

export function checkNothingOfOurs(casebook: Casebook): void {
  const files = casebook.files('dist');
  expect(
    files.filter(
      (file) => /labs|primers.\w+-/.test(file) || OURS.some((slug) => file.includes(slug)),
    ),
  ).toEqual([]);
  for (const path of [
    '/',
    '/cases/pot/',
    '/cases/kettle/',
    '/cases/kettle/teach/',
    '/cases/kettle/teach/key/',
    '/embed/pot/replay/',
  ]) {
    const $ = pageOf(casebook, path);
    expect($('title').text(), path).toContain(TITLE);
    expect($('#planted'), path).toHaveLength(0);
    $('script, style').remove();
    expect($('body').text(), path).not.toMatch(/MIT|model-written/);
  }
  const lesson = pageOf(casebook, '/cases/kettle/');
  expect(lesson('.site-footer p').text()).toBe('Kept by the tea team. Licence: Internal use only.');
  expect(lesson('.term + .popup').first().text()).toContain('Our own firmware.');
  expect(
    pageOf(casebook, '/glossary/')('dt').filter((_, dt) => load(dt).text() === 'Kernel'),
  ).toHaveLength(1);
}

export async function checkNote(casebook: Casebook, page: Page): Promise<void> {
  expect(
    readdirSync(casebook.path('dist/downloads')).filter((file) => file.startsWith('pot')),
  ).toEqual(['pot.html']);
  expect(existsSync(casebook.path('dist/cases/pot/teach'))).toBe(false);
  expect(existsSync(casebook.path('dist/downloads/kettle.pptx'))).toBe(true);
  expect(pageOf(casebook, '/cases/kettle/')('.title-block').text()).toContain('Case 1 ');
  await browse(casebook, page, async (url) => {
    await page.goto(`${url}search/?q=meddles`);
    await page.locator('#results a').first().click();
    await expect(page.locator('.title-block')).toContainText(/^\s*Note · .*Told by .*not checked/s);
    await expect(page.locator('#replay .caption[data-current]')).toContainText('meddles');
    await page.locator('#replay').getByRole('button', { name: 'Next' }).click();
    await expect(page.locator('#replay svg[data-live="wide"]')).toContainText('crash');
    for (const path of ['cases/kettle/', 'embed/pot/replay/', 'downloads/pot.html']) {
      await page.goto(url + path);
      await driveFigures(page);
    }
  });
}

/** One of our cases is included, and another is copied as a team's own, without the primers that it names. */
export async function checkMixed(casebook: Casebook, page: Page): Promise<void> {
  const [included, copied] = ['cm-reject', 'rxe-timer-race'];
  casebook.edit('astro.config.mjs', 'cases: "none"', `cases: ['${included}']`);
  casebook.edit('astro.config.mjs', 'primers: "none"', "primers: ['stack-frames']");
  const folder = `content/cases/${copied}`;
  cpSync(join(PROJECT_ROOT, folder), casebook.path(folder), { recursive: true });
  succeed(casebook.unwound(['check', copied]));
  succeed(casebook.build());
  expect(pageOf(casebook, `/cases/${included}/`)('.site-footer p').text()).toMatch(
    /from Unwound.*MIT/,
  );
  expect(pageOf(casebook, `/cases/${included}/`)('.read-first a')).toHaveLength(1);
  expect(pageOf(casebook, `/cases/${copied}/`)('.site-footer p').text()).toContain('the tea team');
  await browse(casebook, page, async (url) => {
    for (const slug of [included, copied]) {
      await page.goto(`${url}cases/${slug}/`);
      await driveFigures(page);
    }
  });
}
