// A rasteriser that lacks a font or a colour says nothing, so these tests read the pixels.
import { expect, test } from 'vitest';
import { text } from '../../drawing/marks.ts';
import { PALETTE } from '../../drawing/palette.ts';
import { standaloneSvg } from '../../drawing/standalone.ts';
import { textWidth } from '../../drawing/text.ts';
import { toyLesson } from '../../lesson/test-support.ts';
import { previewPng } from './preview.ts';
import { FAMILIES, rasterise } from './raster.ts';
import { CACHE, FACTS, openDeck, pixelsOf, toyStack, type Pixels } from './test-support.ts';

const COLOURS = PALETTE.light;
const lesson = toyLesson({ stack: toyStack() });
const mdx = '<Figure id="stack" />';

function inkWidth(pixels: Pixels): number {
  const columns = new Set(pixels.where(COLOURS.ink).map(({ x }) => x));
  return Math.max(...columns) - Math.min(...columns);
}

async function drawn(words: string, font: { mono?: boolean; bold?: boolean }): Promise<Pixels> {
  const marks = [text('words', { x: 10, y: 40 }, words, { size: 40, ...font })];
  const sheet = { title: '', width: 800, theme: 'light', families: FAMILIES } as const;
  return pixelsOf(await rasterise(standaloneSvg({ height: 80, marks }, sheet), 800, CACHE));
}

test.each([{}, { bold: true }, { mono: true }])(
  'text in the font %o is drawn as wide as the layout measured it, spaces and all',
  async (font) => {
    const words = 'Hill    of little frames H';
    const ratio = inkWidth(await drawn(words, font)) / textWidth(words, { size: 40, ...font });
    expect(ratio).toBeGreaterThan(0.95);
    expect(ratio).toBeLessThan(1.02);
  },
);

test('bold text has more ink than plain text', async () => {
  const ink = async (bold: boolean): Promise<number> =>
    (await drawn('Freed', { bold })).where(COLOURS.ink).length;
  expect(await ink(true)).toBeGreaterThan(1.3 * (await ink(false)));
});

test('every family is a font of its own, and none falls back to another', async () => {
  const pictures = await Promise.all(
    Object.values(FAMILIES).map(async (family) => {
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="60"><rect width="200" height="60" fill="#fff"/><text y="40" font-size="40" style="font-family:${family}">Freed</text></svg>`;
      return (await rasterise(svg, 200, CACHE)).toString('base64');
    }),
  );
  expect(new Set(pictures).size).toBe(Object.keys(FAMILIES).length);
});

test('a picture in the file has its text and its colours, and nothing is painted black', async () => {
  const { pages } = await openDeck({ facts: FACTS, mdx, lesson });
  const pixels = await pixelsOf(pages[2]?.picture?.png ?? new Uint8Array());
  expect(pixels.width).toBeGreaterThan(1300);
  expect(pixels.at(0, 0)).toBe(COLOURS.surface);
  expect(pixels.where('#000000')).toHaveLength(0);
  for (const colour of ['fault-wash', 'focus-wash', 'focus'] as const)
    expect(pixels.where(COLOURS[colour]).length, colour).toBeGreaterThan(500);
  // In the printed trace, on the left, only the cores of letters have these colours.
  for (const colour of ['ink', 'muted', 'fault'] as const) {
    const letters = pixels.where(COLOURS[colour]).filter(({ x }) => x < pixels.width / 2);
    expect(letters.length, colour).toBeGreaterThan(20);
  }
});

const source = { title: '<b>R&D</b> "x"', above: 'Unwound', below: 'Who & <why>?', mdx, lesson };

test('a preview is 1,200 by 630, with its words over the opening figure', async () => {
  const pixels = await pixelsOf(await previewPng(source, CACHE));
  expect([pixels.width, pixels.height]).toEqual([1200, 630]);
  expect(pixels.where(COLOURS.ink).filter(({ y }) => y < 160).length).toBeGreaterThan(3000);
  expect(pixels.where(COLOURS['fault-wash']).length).toBeGreaterThan(500);
});

test('markup in the title of a preview is drawn, not obeyed', async () => {
  const width = async (title: string): Promise<number> =>
    inkWidth(await pixelsOf(await previewPng({ ...source, title, mdx: '' }, CACHE)));
  expect(await width('<tspan>R&D</tspan>')).toBeGreaterThan(3 * (await width('R&D')));
});

test('a preview leaves out a figure that comes after the first heading', async () => {
  const pixels = await pixelsOf(await previewPng({ ...source, mdx: `## Later\n\n${mdx}` }, CACHE));
  expect(pixels.where(COLOURS['fault-wash'])).toHaveLength(0);
});
