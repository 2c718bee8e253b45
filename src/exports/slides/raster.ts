/** SVG to PNG with the site's fonts. Pictures are kept between builds, by their content. */
import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { renderAsync } from '@resvg/resvg-js';
import sharp from 'sharp';
import { subset } from '../../bundle/subset.ts';
import { FACES } from '../../drawing/fonts.ts';
import type { SlideShape } from './slide.ts';

/** resvg knows a font only by the name inside its file, and silently uses another otherwise. */
export const FAMILIES = {
  sans: "'Source Sans 3 ExtraLight'",
  bold: "'Source Sans 3 ExtraLight SemiBold'",
  mono: "'JetBrains Mono'",
  serif: "'Source Serif 4'",
  serifBold: "'Source Serif 4 SemiBold'",
};

/** An indexed PNG would be half the size, but choosing its palette takes longer than drawing. */
const PNG = { compressionLevel: 6 };
/** A picture is 8 MB of pixels until it is packed, so only a few are drawn at once. */
const AT_ONCE = 3;
/** A picture across the whole slide is 1,920 pixels wide, as a projector is. */
const PIXELS_PER_POINT = 2;

function hashOf(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 32);
}

/** The rename keeps a build that is stopped halfway from leaving half a file. */
async function cached(folder: string, name: string, make: () => Promise<Buffer>): Promise<string> {
  const file = join(folder, name);
  if (existsSync(file)) return file;
  const draft = `${file}.${randomUUID()}`;
  await mkdir(folder, { recursive: true });
  await writeFile(draft, await make());
  await rename(draft, file);
  return file;
}

async function writeFonts(cache: string): Promise<string[]> {
  const files = [];
  for (const face of FACES.filter(({ style }) => style === 'normal')) {
    const bytes = await subset(face, 'truetype');
    files.push(await cached(cache, `${hashOf(bytes)}.ttf`, () => Promise.resolve(bytes)));
  }
  return files;
}

let fonts: Promise<string[]> | undefined;

/** `cache` is the folder in which pictures are kept. */
export async function rasterise(svg: string, pixelWidth: number, cache: string): Promise<Buffer> {
  const options = {
    font: { loadSystemFonts: false, fontFiles: await (fonts ??= writeFonts(cache)) },
    fitTo: { mode: 'width', value: pixelWidth },
  } as const;
  const name = `${hashOf(JSON.stringify([svg, options, PNG]))}.png`;
  const file = await cached(cache, name, async () => {
    const { pixels, width, height } = await renderAsync(svg, options);
    const image = sharp(pixels, { raw: { width, height, channels: 4 } });
    return image.removeAlpha().png(PNG).toBuffer();
  });
  return readFile(file);
}

export async function rasteriseAll(
  shapes: SlideShape[],
  cache: string,
): Promise<Map<SlideShape, Buffer>> {
  const done = new Map<SlideShape, Buffer>();
  const queue = shapes.filter((shape) => shape.kind === 'picture').values();
  const work = async (): Promise<void> => {
    for (const picture of queue) {
      const pixelWidth = Math.round(picture.box.width * PIXELS_PER_POINT);
      done.set(picture, await rasterise(picture.svg, pixelWidth, cache));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return done;
}
