// The browser's checks as an author gets them, on a built case and on spoilt copies of it.
import { cp, mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { SITE_DIR } from '../scripts/site.ts';
import { browserFaults } from '../src/cli/browse.ts';
import { normaliseBase } from '../src/cli/static-server.ts';

const SLUG = 'cm-reject';
const EMPTY = '<!doctype html><html lang="en"><title>A case</title><link rel="icon" href="data:,">';
const PILE = ['first', 'second']
  .map((word) => `<span style="position:absolute;left:20px;top:20px">${word}</span>`)
  .join('');

/** Spoils only the second step of the stack, so that a fault must name that step. */
const AT_STEP_2 = `<script>
const player = document.querySelector('[data-figure="stack"] unwound-player');
const pile = player.appendChild(document.createElement('div'));
pile.style = 'position:absolute;z-index:9';
new MutationObserver(() => {
  pile.innerHTML = player.dataset.step === '2' ? '${PILE}' : '';
  if (player.dataset.step === '2') console.error('two\\nlines');
}).observe(player, { attributeFilter: ['data-step'] });
</script>`;

async function write(root: string, path: string, html: string): Promise<void> {
  await mkdir(join(root, path), { recursive: true });
  await writeFile(join(root, path, 'index.html'), html);
}

test('a spoilt case has its faults named, and the case itself has none', async () => {
  test.skip(normaliseBase(process.env.BASE_PATH) !== '/', 'The site is built for another base.');
  test.slow();
  const root = test.info().outputPath('site');
  for (const path of ['_astro', 'fonts', 'icon.svg', 'embed', `cases/${SLUG}`])
    await cp(join(SITE_DIR, path), join(root, path), { recursive: true });
  await cp(join(root, 'embed', SLUG), join(root, 'embed/spoilt'), { recursive: true });
  const read = (path: string) => readFile(join(root, path, 'index.html'), 'utf8');
  const page = (await read(`cases/${SLUG}`)).replace('</main>', '<button></button></main>');
  await write(root, 'cases/spoilt', page + AT_STEP_2);
  const embed = await read('embed/spoilt/flow');
  const outside = '<span style="position:fixed;left:940px;top:0">outside</span>';
  await write(root, 'embed/spoilt/flow', embed.replace('<unwound-player', `${outside}$&`));

  const faults = await browserFaults(root, [SLUG, 'spoilt']);
  expect(faults.get(SLUG)).toEqual([]);
  const onPage = [360, 1280].flatMap((width) => [
    `^at ${width} px: axe button-name: <button></button>`,
    ...['unwind', 'replay'].flatMap((view) => {
      const place = `^at ${width} px: stack, ${view}, step 2 of \\d+`;
      return [
        `${place}: "first" overlaps "second"$`,
        `${place}: console error: two lines \\(/cases/spoilt/\\)$`,
      ];
    }),
  ]);
  expect(faults.get('spoilt')).toEqual([
    ...onPage.map((line) => expect.stringMatching(line)),
    'embedded at 960x540 px: flow: at its start, "outside" is outside the frame',
    'embedded at 960x540 px: flow: at its end, "outside" is outside the frame',
  ]);
});

test('a page needs no figure, but one that is missing or never wakes is a fault', async () => {
  const root = test.info().outputPath('site');
  await write(root, 'cases/prose', `${EMPTY}<p>Only words.`);
  const figure = '<figure data-figure="stack"><unwound-player>A still</unwound-player></figure>';
  await write(root, 'cases/asleep', EMPTY + figure);

  expect(Object.fromEntries(await browserFaults(root, ['prose', 'missing', 'asleep']))).toEqual({
    prose: [],
    missing: [
      'at 360 px: the built site has no page /cases/missing/',
      'at 1280 px: the built site has no page /cases/missing/',
    ],
    asleep: [
      'at 360 px: stack: the figure never woke (the check of this page stopped here)',
      'at 1280 px: stack: the figure never woke (the check of this page stopped here)',
      'embedded at 960x540 px: stack: the built site has no page /embed/asleep/stack/',
    ],
  });
});
