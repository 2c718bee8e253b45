import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { range } from 'd3-array';
import type SubsetFont from 'subset-font';
import type { Face } from '../drawing/fonts.ts';
import { PACKAGE_ROOT } from '../lesson/package-root.ts';

// The fonts, and the subsetter's WebAssembly, lie inside the package and not beside a team's build.
const fromPackage = createRequire(join(PACKAGE_ROOT, 'package.json'));
const subsetFont: typeof SubsetFont = fromPackage('subset-font');

const ASCII = String.fromCharCode(...range(32, 127));
const CHARACTERS = `${ASCII}\u00a0‘’“”–—…·×−µ›•©éèáàäöüßçñ`;

/** Keeping only kerning also drops the ligatures that would turn `->` into an arrow. */
export async function subset(
  { source }: Face,
  targetFormat: 'woff2' | 'truetype' = 'woff2',
): Promise<Buffer> {
  return subsetFont(await readFile(fromPackage.resolve(source)), CHARACTERS, {
    targetFormat,
    keepFeatures: ['kern'],
  });
}
