import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { range } from 'd3-array';
import subsetFont from 'subset-font';
import type { Face } from '../drawing/fonts.ts';

const ASCII = String.fromCharCode(...range(32, 127));
const CHARACTERS = `${ASCII}\u00a0‘’“”–—…·×−µ›•©éèáàäöüßçñ`;

/** Keeping only kerning also drops the ligatures that would turn `->` into an arrow. */
export async function subset(
  { source }: Face,
  targetFormat: 'woff2' | 'truetype' = 'woff2',
): Promise<Buffer> {
  const file = createRequire(import.meta.url).resolve(source);
  return subsetFont(await readFile(file), CHARACTERS, {
    targetFormat,
    keepFeatures: ['kern'],
  });
}
