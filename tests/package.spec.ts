import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test, type Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { PROJECT_ROOT } from '../scripts/site.ts';
import { watchForTrouble } from '../src/audit/watch.ts';
import { PLACEHOLDER_BASE } from '../src/cli/relocate.ts';
import { serveStatic } from '../src/cli/static-server.ts';
import { LOCAL_ORIGIN } from '../src/site/origin.ts';
import * as team from './checks/casebook.ts';
import { Casebook } from './support/casebook.ts';
import {
  discoverFigures,
  discoverPages,
  isCasePage,
  pagesWithEachKind,
} from './support/discover.ts';
import { deadLinks } from './support/links.ts';
import { driveFigures } from './support/offline.ts';

const CRASH = join(PROJECT_ROOT, 'src/crash/fixtures/linux/x64-oops.txt');
const LEFTOVERS = [PLACEHOLDER_BASE.slice(1), LOCAL_ORIGIN, encodeURIComponent(LOCAL_ORIGIN)];
let home = '';

const at = (...names: string[]) => join(home, ...names);
const bin = () => at('node_modules/.bin/unwound');
const run = (program: string, ...args: string[]) =>
  spawnSync(program, args, { cwd: home, encoding: 'utf8' });
const unwound = (...args: string[]) => run(bin(), ...args);

/** The files that hold an address of the build, even inside a zip or a deck. */
function leaksIn(folder: string): string[] {
  const names = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' });
  expect(names).toContain('index.html');
  return names.filter((name) => {
    if (!fs.statSync(join(folder, name)).isFile()) return false;
    const bytes = fs.readFileSync(join(folder, name));
    const parts = /\.(zip|pptx)$/.test(name) ? Object.values(unzipSync(bytes)) : [bytes];
    return parts.some((part) => LEFTOVERS.some((text) => Buffer.from(part).includes(text)));
  });
}

/** Finds a case by search, plays its figures, and follows the addresses meant for other sites. */
async function useSite(page: Page, siteUrl: string): Promise<void> {
  const root = at('node_modules/unwound/lib/site');
  const lesson = discoverPages(root).find(isCasePage)?.path.slice(1);
  const trouble = watchForTrouble(page, siteUrl);
  const fetched = async (url: string | null) => {
    expect(url?.slice(0, siteUrl.length)).toBe(siteUrl);
    const response = await page.request.get(url ?? '');
    await expect(response).toBeOK();
    return response.text();
  };

  await page.goto(`${siteUrl}search/?q=0xD1`);
  await page.locator('#results a').first().click();
  await expect(page.locator('[data-lesson]')).toBeVisible();

  await page.goto(siteUrl + lesson);
  await driveFigures(page);
  await fetched(await page.locator('[property="og:image"]').getAttribute('content'));
  expect(await fetched(`${siteUrl}sitemap.xml`)).toContain(`<loc>${siteUrl}${lesson}</loc>`);

  const figure = discoverFigures(root).find(
    ({ path, stepped }) => stepped && path === `/${lesson}`,
  );
  const embed = `${siteUrl}${lesson?.replace('cases', 'embed')}${figure?.id}/`;
  await page.goto(embed);
  await driveFigures(page);
  const oembed = await page.locator('[type="application/json+oembed"]').getAttribute('href');
  expect(new URL(oembed ?? '').searchParams.get('url')).toBe(embed);
  expect(await fetched(oembed)).toContain(embed);
  expect(trouble).toEqual([]);
}

// One worker, so that the package is built once.
test.describe.configure({ mode: 'default' });

test.beforeAll(() => {
  test.setTimeout(600_000);
  home = fs.mkdtempSync(join(tmpdir(), 'unwound-installed-'));
  const npm = (words: string, cwd: string) =>
    execSync(`npm ${words}`, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();
  const tarball = npm(`pack --pack-destination "${home}"`, PROJECT_ROOT).split('\n').at(-1);
  fs.writeFileSync(at('package.json'), '{ "type": "module" }');
  npm(`install --offline --no-audit --cache cache ./${tarball}`, home);
});

test.afterAll(() => fs.rmSync(home, { recursive: true, force: true }));

test('serve gives the whole site and nothing else, and says if its port is in use', async ({
  page,
}) => {
  const server = spawn(bin(), ['serve', '--port', '0'], { cwd: home });
  try {
    const [said] = await once(server.stdout, 'data');
    const url = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(said))?.[0] ?? '';
    await useSite(page, url);
    expect((await page.request.get(`${url}..%2f..%2fpackage.json`)).status()).toBe(404);
    const missing = await (await page.request.get(`${url}missing`)).text();
    expect(LEFTOVERS.filter((text) => missing.includes(text))).toEqual([]);

    const { port } = new URL(url);
    const second = unwound('serve', '--port', port);
    expect(second.status).toBe(1);
    expect(second.stderr).toContain(`Port ${port} is in use.`);
  } finally {
    server.kill();
  }
});

test('an export works in a subfolder, and keeps no address of the build', async ({ page }) => {
  const root = at('subfolder');
  const base = '/training/kernel';
  fs.mkdirSync(root);
  const server = await serveStatic({ root, base });
  try {
    const site = new URL(server.url).origin;
    expect(unwound('export', 'subfolder', '--base', base, '--site', site).status).toBe(0);
    expect(leaksIn(root)).toEqual([]);
    const paths = discoverPages(root).map(({ path }) => path);
    expect(await deadLinks(page, server.url, paths)).toEqual([]);
    await useSite(page, server.url);
    // Each kind's layout is a file of its own, which the script finds under the base.
    for (const { path } of pagesWithEachKind(({ stepped }) => stepped)) {
      await page.goto(server.url + path.slice(1));
      await driveFigures(page);
    }
  } finally {
    await server.close();
  }
});

test('an export without --site leaves out whatever needs a whole address', () => {
  expect(unwound('export', 'plain').stdout).toContain('Without --site');
  expect(leaksIn(at('plain'))).toEqual([]);
  expect(fs.readFileSync(at('plain/index.html'), 'utf8')).not.toContain('sitemap.xml');
});

test('export writes nothing if it would overwrite a file', () => {
  fs.mkdirSync(at('taken'));
  fs.writeFileSync(at('taken/index.html'), 'mine');
  const { status, stderr } = unwound('export', 'taken');
  expect(status).toBe(1);
  expect(stderr).toContain('index.html" exists');
  expect(fs.readdirSync(at('taken'))).toEqual(['index.html']);
  expect(fs.readFileSync(at('taken/index.html'), 'utf8')).toBe('mine');
});

test('read works, with no Astro, and new and check ask for a casebook', () => {
  expect(fs.readdirSync(at('node_modules')).filter((name) => name[0] !== '.')).toEqual(['unwound']);
  expect(unwound('read', CRASH).stdout).toContain('What the text proves');
  expect(unwound('new', 'mine', '--from', CRASH).stderr).toContain('unwound init DIR');
  expect(unwound('check').stderr).toContain('unwound init DIR');
});

test('save writes a figure that works from a file, and holds no address of the build', async ({
  page,
}) => {
  expect(unwound('save', 'ipoib-timeout', 'trigger').status).toBe(0);
  const file = at('ipoib-timeout-trigger.html');
  expect(LEFTOVERS.filter((text) => fs.readFileSync(file).includes(text))).toEqual([]);
  await page.goto(pathToFileURL(file).href);
  await driveFigures(page);
});

test('the crash reader can be imported with its types', () => {
  fs.writeFileSync(
    at('use.ts'),
    `import { readCrash, type Crash } from 'unwound';
    import { findingsOf } from 'unwound/crash';
    const crash: Crash = readCrash(${JSON.stringify(fs.readFileSync(CRASH, 'utf8'))});
    // @ts-expect-error The types are real, so this is refused.
    const wrong: number = crash.platform;
    console.log(crash.platform, String(findingsOf(crash).length > 0));`,
  );
  const tsc = join(PROJECT_ROOT, 'node_modules/typescript/bin/tsc');
  expect(run(process.execPath, tsc, '--strict', '--module', 'nodenext', 'use.ts').stdout).toBe('');
  expect(run(process.execPath, 'use.js').stdout).toBe('linux true\n');
});

test('init refuses what it would overwrite, and a case that we lack', () => {
  expect(unwound('init', '.')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('package.json" exists'),
  });
  expect(unwound('init', 'new', '--cases', 'tea').stderr).toMatch(/has no "tea".*"cm-reject"/);
  expect(['astro.config.mjs', 'vendor', 'new'].filter((name) => fs.existsSync(at(name)))).toEqual(
    [],
  );
});

test('a team makes a casebook of its own, and then adds some of ours', async ({ page }) => {
  test.setTimeout(900_000);
  // Outside the folder that holds the package, as a colleague's checkout would be.
  const casebook = new Casebook(fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'unwound team-'))));
  try {
    const options = [
      '--title',
      team.TITLE,
      '--owner',
      'the tea team',
      '--licence',
      'Internal use only',
    ];
    expect(unwound('init', casebook.root, ...options).status).toBe(0);
    casebook.install();
    await test.step('new, check and build', () => team.writeLessons(casebook));
    await test.step('nothing of ours is there', () => team.checkNothingOfOurs(casebook));
    await test.step('the note', () => team.checkNote(casebook, page));
    await test.step('check --browser', () => {
      expect(casebook.unwound(['check', 'pot', '--browser'])).toMatchObject({
        status: 0,
        stderr: 'Building the site.\n',
      });
    });
    await test.step('with our lessons', () => team.checkMixed(casebook, page));
  } finally {
    casebook.remove();
  }
});
