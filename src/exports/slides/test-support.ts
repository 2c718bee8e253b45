/** A small invented case, and the deck that it gives, read back from the file. */
import { join } from 'node:path';
import { load, type CheerioAPI } from 'cheerio';
import { strFromU8, unzipSync } from 'fflate';
import sharp from 'sharp';
import { stack } from '../../components/stack/index.ts';
import { deckOf, type DeckSource } from './deck.ts';
import { writePptx } from './pptx.ts';
import type { Facts } from './prose-slides.ts';

export const CACHE = join(import.meta.dirname, '../../../node_modules/.astro/pictures');

export const FACTS: Facts = {
  title: 'A toy crash',
  question: 'Who freed it?',
  skill: 'read a stack',
  platform: 'Windows x86',
  modelWritten: true,
  when: 'undated',
  report: { subject: 'It crashed', by: 'a tester', list: 'toy', date: 'undated' },
};

export const TEACHING: DeckSource['teaching'] = {
  objectives: ['say who frees it.'],
  discussion: [{ ask: 'Why is it rare?', answer: 'The window is short.' }],
};

export function toyStack(
  title = 'The stack',
  caption = 'It stops here.',
): ReturnType<typeof stack> {
  return stack({
    title,
    context: 'Runs in a thread',
    frames: { read_it: { job: 'Reads.' }, work: { job: 'Works.' }, Start: { job: 'Starts.' } },
    unwind: [
      { to: 'read_it', caption },
      { to: 'work', caption: 'Its caller.' },
    ],
  });
}

export interface Page {
  title: string;
  /** Everything on the slide, one paragraph a line. */
  text: string;
  notes: string;
  picture?: { alt: string; png: Uint8Array };
}

export interface Opened {
  parts: Record<string, Uint8Array>;
  xml: (name: string) => CheerioAPI;
  pages: Page[];
}

export async function openDeck(
  source: Omit<DeckSource, 'teaching' | 'siteTitle'>,
): Promise<Opened> {
  const sections = deckOf({ ...source, siteTitle: 'Toy', teaching: TEACHING });
  const parts = unzipSync(
    await writePptx({ title: source.facts.title, author: 'Toy' }, sections, CACHE),
  );
  const part = (name: string): Uint8Array => {
    if (!parts[name]) throw new Error(`The deck has no part "${name}".`);
    return parts[name];
  };
  const xml = (name: string): CheerioAPI => load(strFromU8(part(name)), { xml: true });
  const lines = ($: CheerioAPI): string =>
    $('a\\:p')
      .toArray()
      .map((paragraph) => $(paragraph).find('a\\:r').text())
      .join('\n');
  const pages = sections
    .flatMap(({ slides }) => slides)
    .map((_, index): Page => {
      const $ = xml(`ppt/slides/slide${index + 1}.xml`);
      const links = xml(`ppt/slides/_rels/slide${index + 1}.xml.rels`);
      const image = links('[Type$="/image"]').attr('Target')?.replace('..', 'ppt');
      const alt = $('p\\:pic p\\:cNvPr').attr('descr') ?? '';
      return {
        title: $('p\\:ph[type="title"]').closest('p\\:sp').find('a\\:t').text(),
        text: lines($),
        notes: lines(xml(`ppt/notesSlides/notesSlide${index + 1}.xml`)),
        picture: image ? { alt, png: part(image) } : undefined,
      };
    });
  return { parts, xml, pages };
}

export interface Pixels {
  width: number;
  height: number;
  /** As `#rrggbb`. */
  at: (x: number, y: number) => string;
  /** The pixels of exactly this colour. */
  where: (colour: string) => { x: number; y: number }[];
}

export async function pixelsOf(png: Uint8Array): Promise<Pixels> {
  const { data, info } = await sharp(png).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const { width, height } = info;
  return {
    width,
    height,
    at: (x, y) => `#${data.toString('hex', 3 * (y * width + x), 3 * (y * width + x + 1))}`,
    where(colour) {
      const wanted = parseInt(colour.slice(1), 16);
      const found = [];
      for (let index = 0; index < width * height; index++)
        if (data.readUIntBE(3 * index, 3) === wanted)
          found.push({ x: index % width, y: Math.floor(index / width) });
      return found;
    },
  };
}
