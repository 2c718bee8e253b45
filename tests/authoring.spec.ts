import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as plainTest } from '@playwright/test';
import { load } from 'cheerio';
import { gunzipSync, strFromU8, unzipSync } from 'fflate';
import { Playground } from '../src/audit/playground.ts';
import { figureOn, visit } from '../src/audit/visit.ts';
import { unzipInto } from './support/downloads.ts';
import { deadOnDisk } from './support/offline.ts';
import { Player } from './support/player.ts';
import { Project } from './support/project.ts';
import { sharedLink } from './support/share.ts';
import { expect, test as siteTest } from './support/test.ts';

const CRASH = `ChildEBP RetAddr  Args to Child
a0001000 b0002020 00000000 c0000010 00000001 kettle!Pot<Tea>::Boil+0x10
a0001040 b0003030 c0000010 00000002 00000003 kettle!Fill+0x20
a0001060 b0003030 c0000010 00000002 00000003 kettle!Fill+0x20
a0001080 00000000 00000000 00000000 00000000 nt!Start+0x30

</script><i id="planted">\${x} {y}</i>
`;
const TITLE = `<i id="planted">Tea</i> &amp; "milk" & 'sugar'`;
const SECRET = 'zebrafinch';
const PATH = '/cases/kettle/';
/** As on GitHub Pages. `package.spec.ts` has every real lesson under a base path. */
const PLACE = { SITE_URL: 'https://unwound.example', BASE_PATH: '/training/kernel' };

let project: Project;
let sourceBefore: string[];

const source = () => project.files('src').map((file) => file + project.read(file));
const bytes = (file: string) => readFileSync(project.path(file));

function succeed({ status, stdout, stderr }: ReturnType<Project['node']>): string {
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

function writeCase(): void {
  succeed(project.unwound(['new', 'kettle', '--from', '-'], CRASH));
  const index = 'content/cases/kettle/index.mdx';
  project.edit(index, /^title: .*/m, `title: ${JSON.stringify(TITLE)}`);
  project.edit(index, 'draft: true\n', '');
  project.edit(index, '<Term>kernel</Term>', '<Term>spout</Term>');
  project.write(
    'content/cases/kettle/terms.ts',
    `export default { spout: { term: 'Spout', definition: 'Where the tea leaves.' } };`,
  );
  for (const file of project.files('content/cases/kettle'))
    project.write(file, project.read(file).replaceAll('TODO', 'Done'));
}

function writeDrafts(): void {
  const secretCrash = CRASH.replaceAll('Boil', SECRET);
  succeed(project.unwound(['new', SECRET, '--from', '-'], secretCrash));
  project.write(
    `content/cases/${SECRET}/terms.ts`,
    `export default { ${SECRET}: { term: '${SECRET}', definition: 'Private.' } };`,
  );
  project.write('content/cases/broken/index.mdx', '---\ndraft: true\ntitle: [\n---\n<Oops');
  for (const file of ['model.ts', 'terms.ts', 'teach.ts', 'figures/stack.ts'])
    project.write(`content/cases/broken/${file}`, 'export default {');
}

/** A file's name and content, with archives and the search index unpacked. */
function unpacked(name: string, content: Uint8Array): string[] {
  if (/\.(zip|pptx)$/.test(name))
    return Object.entries(unzipSync(content)).flatMap((entry) => unpacked(...entry));
  const isGzip = content[0] === 0x1f && content[1] === 0x8b;
  return [`${name}\n${strFromU8(isGzip ? gunzipSync(content) : content)}`];
}

function publish(): void {
  project = new Project();
  sourceBefore = source();
  writeCase();
  writeDrafts();
  expect(succeed(project.unwound(['check', 'kettle']))).toContain('"lock-both": no order fails');
  succeed(project.node(['src/cli/main.ts', 'build'], '', PLACE));
}

const test = siteTest.extend({
  site: async ({ site }, use) => {
    if (!project) publish();
    await use({ ...site, root: project.path('dist'), base: PLACE.BASE_PATH });
  },
});

// One worker, so that the copy is built once.
test.describe.configure({ mode: 'default' });
plainTest.afterAll(() => project?.remove());

test('a crash text becomes a page whose figures work, with no change under src/', async ({
  page,
  siteUrl,
}) => {
  for (const id of ['scene', 'trigger', 'stack']) {
    const player = await Player.open(page, { path: PATH, id });
    const first = await player.snapshot();
    await player.press('Next');
    await player.settle(2);
    expect(await player.snapshot()).not.toEqual(first);
    const link = await sharedLink(player.figure);
    expect(link).toContain(`${new URL(`.${PATH}`, siteUrl).href}?`);
  }
  await expect(figureOn(page, 'stack')).toContainText('Pot<Tea>::Boil');
  await expect(figureOn(page, 'evidence')).toContainText('</script><i id="planted">${x} {y}</i>');
  await page.getByRole('button', { name: 'spout' }).click();
  await expect(page.locator('.popup:popover-open')).toContainText('Where the tea leaves.');
  await (await Playground.open(page, { path: PATH, id: 'play' })).crashByHints();
  expect(source()).toEqual(sourceBefore);
});

test('a title with markup in it stays text wherever the case goes', async ({ page }) => {
  for (const path of [PATH, '/embed/kettle/stack/', '/downloads/kettle.html', '/cases/']) {
    await visit(page, path);
    await expect(page.locator('body'), path).toContainText(TITLE);
    await expect(page.locator('#planted'), path).toHaveCount(0);
  }
  const xmlIn = (download: string, name: string) =>
    load(strFromU8(unzipSync(bytes(`dist/downloads/${download}`))[name]), { xml: true });
  for (const zip of ['kettle-scorm12.zip', 'kettle-scorm2004.zip'])
    expect(xmlIn(zip, 'imsmanifest.xml')('title').first().text()).toBe(TITLE);
  expect(xmlIn('kettle.pptx', 'ppt/slides/slide1.xml')('a\\:t').text()).toContain(TITLE);
  expect(xmlIn('kettle.pptx', 'docProps/core.xml')('dc\\:title').text()).toContain(TITLE);
});

test('the copies that travel have no dead links, and point home under the base', () => {
  const folder = test.info().outputPath('course');
  const pages = unzipInto(folder, project.path('dist/downloads/course.zip'))
    .filter((name) => name.endsWith('.html'))
    .map((name) => join(folder, name));
  expect(pages).toContain(join(folder, PATH, 'index.html'));
  const single = 'dist/downloads/kettle.html';
  expect([...pages, project.path(single)].flatMap(deadOnDisk)).toEqual([]);
  const homeward = project.read(single).match(/https:\/\/unwound\.example[^"#?]*/g) ?? [];
  const home = PLACE.SITE_URL + PLACE.BASE_PATH;
  expect(homeward).not.toEqual([]);
  const missing = homeward.filter((url) => !existsSync(url.replace(home, project.path('dist'))));
  expect(missing).toEqual([]);
});

test('a draft leaves no trace in the build', () => {
  const files = project.files('dist').flatMap((file) => unpacked(file, bytes(file)));
  const holding = (text: RegExp) =>
    files.filter((file) => text.test(file)).map((file) => file.split('\n', 1)[0]);
  expect(holding(new RegExp(`${SECRET}|cases/broken`, 'i'))).toEqual([]);
  // The same search does see into each kind of place for the case that is published.
  const places = holding(/kettle|Boil/).join('\n');
  for (const place of [
    /_astro.model/,
    /search.index\.json/,
    /ppt\/slides/,
    /sitemap/,
    /read.index/,
  ])
    expect(places).toMatch(place);
});

plainTest(
  'the dev server shows a draft, marks it, and reloads when a file is saved',
  async ({ browser }) => {
    const dev = new Project();
    succeed(dev.unwound(['new', 'kettle', '--from', '-'], CRASH));
    // As on a busy machine, Vite takes a while to drop its copy of a saved model.
    const wait = "file.endsWith('.ts') && new Promise((done) => setTimeout(done, 3000))";
    const slow = `vite: { plugins: [{ name: 'slow', watchChange: (file) => ${wait} }] },`;
    dev.edit('astro.config.ts', 'integrations', `${slow} integrations`);
    const args = ['src/cli/main.ts', 'dev', '--host', '127.0.0.1', '--port', '0'];
    const env = { ...process.env, BASE_PATH: '', NO_COLOR: '1', FORCE_COLOR: undefined };
    const server = spawn(process.execPath, args, { cwd: dev.root, env });
    const closed = once(server, 'close');
    let log = '';
    for (const stream of [server.stdout, server.stderr]) stream.on('data', (text) => (log += text));
    const context = await browser.newContext();
    const page = await context.newPage();
    try {
      await expect.poll(() => log, { timeout: 120_000 }).toContain('watching for file changes');
      await page.goto(`${/http:\/\/127[\d.:]+/.exec(log)?.[0]}${PATH}`, { timeout: 120_000 });
      await expect(page.locator('.title-block')).toContainText('Draft, not published');
      // Once the browser has the model, Astro no longer reloads for it.
      await new Playground(figureOn(page, 'play')).wake();
      dev.edit('content/cases/kettle/model.ts', "'Owner'", "'Butler'");
      await expect(figureOn(page, 'trigger')).toContainText('Butler', { timeout: 60_000 });
      dev.edit('content/cases/kettle/index.mdx', 'TODO: Tell what', 'Tea time.');
      await expect(page.locator('main')).toContainText('Tea time.', { timeout: 60_000 });
      // In the first tab, a late reload from the save could bring the lesson back.
      const list = await context.newPage();
      await list.goto(new URL('/cases/', page.url()).href, { timeout: 120_000 });
      await expect(list.locator('.lesson-list .cases')).toContainText(['Draft, not published']);
    } finally {
      await context.close();
      server.kill();
      await closed;
      dev.remove();
    }
  },
);
