/** Writes slides as a PowerPoint file. */
import PptxGenJS from 'pptxgenjs';
import type { Box } from '../../drawing/marks.ts';
import { PALETTE, type Colour } from '../../drawing/palette.ts';
import type { Section } from './deck.ts';
import { fitText, PARAGRAPH_GAP, SMALL } from './fit.ts';
import { mend } from './mend.ts';
import { rasteriseAll } from './raster.ts';
import { xmlSafe, type Paragraph } from './runs.ts';
import {
  CELL_PADDING,
  SLIDE,
  TITLES,
  type Slide,
  type TableShape,
  type TextShape,
} from './slide.ts';

/** PowerPoint and Google Slides both have these. */
const FONTS = { title: 'Georgia', body: 'Arial', mono: 'Consolas' };

function hex(colour: Colour): string {
  return PALETTE.light[colour].slice(1).toUpperCase();
}

function inches({ x, y, width, height }: Box): Record<'x' | 'y' | 'w' | 'h', number> {
  return { x: x / 72, y: y / 72, w: width / 72, h: height / 72 };
}

function textOf(paragraphs: Paragraph[], size: number, gap = 0): PptxGenJS.TextProps[] {
  return paragraphs.flatMap((paragraph, order) => {
    const runs = paragraph.filter(({ text }) => text);
    return (runs[0] ? runs : [{ ...paragraph[0], text: ' ' }]).map((run, index, all) => ({
      text: xmlSafe(run.text).replaceAll('\n', ' '),
      options: {
        fontSize: Math.floor(run.small ? size * SMALL : size),
        fontFace: run.mono ? FONTS.mono : undefined,
        color: hex(run.link ? 'focus' : (run.colour ?? 'ink')),
        highlight: run.highlight && hex(run.highlight),
        hyperlink: run.link ? { url: xmlSafe(run.link) } : undefined,
        bold: run.bold,
        italic: run.italic,
        lang: 'en-GB',
        paraSpaceBefore: order > 0 ? gap * size : 0,
        breakLine: index === all.length - 1,
      },
    }));
  });
}

function addText(page: PptxGenJS.Slide, { paragraphs, size, box, listing }: TextShape): void {
  const { x, y } = CELL_PADDING;
  page.addText(textOf(paragraphs, size, listing ? 0 : PARAGRAPH_GAP), {
    ...inches(box),
    isTextBox: true,
    valign: 'top',
    wrap: !listing,
    // The library reads these as left, right, bottom and top.
    margin: listing ? [x, x, y, y] : 0,
    ...(listing && { fill: { color: hex('paper') }, line: { color: hex('rule'), width: 1 } }),
  });
}

function addTable(page: PptxGenJS.Slide, { rows, size, box, labelWidth }: TableShape): void {
  const [x, y] = [CELL_PADDING.x / 72, CELL_PADDING.y / 72];
  const rule = { type: 'solid', pt: 1, color: hex('rule') } as const;
  const cells = rows.map(({ label, paragraphs, fill }) =>
    [[label], paragraphs].map((content): PptxGenJS.TableCell => ({
      text: textOf(content, size),
      options: {
        valign: 'middle',
        fontSize: size,
        margin: [y, x, y, x],
        border: [rule, { type: 'none' }, rule, { type: 'none' }],
        ...(fill && { fill: { color: hex(fill) } }),
      },
    })),
  );
  page.addTable(cells, {
    ...inches(box),
    colW: [labelWidth / 72, (box.width - labelWidth) / 72],
    rowH: rows.map(({ height }) => height / 72),
  });
}

function addTitle(page: PptxGenJS.Slide, { title, layout = 'content' }: Slide): void {
  const { box, size } = TITLES[layout];
  const runs = title.map((run) => ({ bold: !run.small, ...run }));
  // Georgia and its stand-ins are wider than the sans that we measure.
  const fitted = fitText([runs], { ...box, width: box.width * 0.95 }, size);
  page.addText(textOf([runs], fitted.size), { placeholder: 'title' });
}

interface Naming {
  title: string;
  author: string;
}

function emptyDeck({ title, author }: Naming): PptxGenJS {
  const deck = new PptxGenJS();
  deck.layout = 'LAYOUT_WIDE';
  deck.theme = { headFontFace: FONTS.title, bodyFontFace: FONTS.body };
  Object.assign(deck, { title: xmlSafe(title), subject: '', author: xmlSafe(author), company: '' });
  const number = { x: SLIDE.width - 76, y: 18, width: 54, height: 24 };
  for (const [name, { box, size }] of Object.entries(TITLES)) {
    const isCover = name === 'cover';
    const options = {
      ...inches(box),
      name: 'title',
      type: 'title',
      align: 'left',
      valign: isCover ? 'bottom' : 'middle',
      margin: 0,
      fontSize: size,
      color: hex('ink'),
    } as const;
    deck.defineSlideMaster({
      title: name,
      background: { color: hex(isCover ? 'paper' : 'surface') },
      objects: [{ placeholder: { options, text: '' } }],
      ...(!isCover && {
        slideNumber: { ...inches(number), align: 'right', fontSize: 12, color: hex('muted') },
      }),
    });
  }
  return deck;
}

export async function writePptx(
  naming: Naming,
  sections: Section[],
  cache: string,
): Promise<Uint8Array> {
  const shapes = sections.flatMap(({ slides }) => slides.flatMap((slide) => slide.shapes));
  const pngs = await rasteriseAll(shapes, cache);
  const deck = emptyDeck(naming);
  for (const [index, section] of sections.entries()) {
    // The library finds a section by its title, which the number keeps unique.
    const sectionTitle = xmlSafe(`${index + 1}. ${section.title}`);
    deck.addSection({ title: sectionTitle });
    for (const slide of section.slides) {
      const page = deck.addSlide({ masterName: slide.layout ?? 'content', sectionTitle });
      addTitle(page, slide);
      for (const shape of slide.shapes) {
        if (shape.kind === 'text') addText(page, shape);
        else if (shape.kind === 'table') addTable(page, shape);
        else {
          const data = `image/png;base64,${pngs.get(shape)?.toString('base64')}`;
          page.addImage({ ...inches(shape.box), data, altText: xmlSafe(shape.alt) });
        }
      }
      page.addNotes(xmlSafe(slide.notes.join('\n')));
    }
  }
  return mend((await deck.write({ outputType: 'uint8array' })) as Uint8Array);
}
