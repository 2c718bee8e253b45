/** Chooses type sizes. A slide program does not shrink text until someone edits it. */
import { sum } from 'd3-array';
import type { Box } from '../../drawing/marks.ts';
import { textWidth } from '../../drawing/text.ts';
import { styled, wordsOf, type Paragraph, type TextRun } from './runs.ts';
import { shortened } from './shorten.ts';
import { CELL_PADDING, type TableRow, type TableShape, type TextShape } from './slide.ts';

export const SMALL = 0.72;
export const PARAGRAPH_GAP = 0.6;
const LINE = 1.2;
const LEAST_SIZE = 10;
/** The deck carries no fonts, so we measure for the widest likely stand-in, DejaVu Sans. */
const WIDENING = { regular: 1.24, bold: 1.4, mono: 1.01 };

function widthOf({ text, mono, bold, small }: TextRun, size: number): number {
  const widening = WIDENING[mono ? 'mono' : bold ? 'bold' : 'regular'];
  return textWidth(text, { size: small ? size * SMALL : size, mono }) * widening;
}

function lineCount(runs: Paragraph, width: number, size: number): number {
  const words = [{ ink: 0, space: 0 }];
  for (const run of runs) {
    for (const text of run.text.match(/ +|[^ ]+/g) ?? []) {
      const isSpace = text.startsWith(' ');
      if (!isSpace && words.at(-1)?.space) words.push({ ink: 0, space: 0 });
      const word = words.at(-1);
      if (word) word[isSpace ? 'space' : 'ink'] += widthOf({ ...run, text }, size);
    }
  }
  let [lines, used] = [1, 0];
  for (const { ink, space } of words) {
    if (used > 0 && used + ink > width) [lines, used] = [lines + 1, 0];
    const broken = Math.max(0, Math.ceil(ink / width) - 1);
    lines += broken;
    used += ink - broken * width + space;
  }
  return lines;
}

function heightOf(
  paragraphs: Paragraph[],
  width: number,
  size: number,
  gap = PARAGRAPH_GAP,
): number {
  const lines = sum(paragraphs, (runs) => lineCount(runs, width, size));
  return Math.ceil(size * (lines * LINE + (paragraphs.length - 1) * gap));
}

function largest(most: number, paragraphs: Paragraph[], fits: (size: number) => boolean): number {
  for (let size = most; size >= LEAST_SIZE; size--) if (fits(size)) return size;
  const start = paragraphs.map(wordsOf).join(' ').slice(0, 60);
  throw new Error(`The text that starts "${start}" is too long for a slide. Shorten or split it.`);
}

/** Prose at the largest size that fits. Its box is only as high as it needs. */
export function fitText(paragraphs: Paragraph[], box: Box, most: number): TextShape {
  const height = (size: number): number => heightOf(paragraphs, box.width, size);
  const size = largest(most, paragraphs, (each) => height(each) <= box.height);
  return { kind: 'text', paragraphs, size, box: { ...box, height: height(size) } };
}

/** Captions that follow one another share a size and a box, so that nothing jumps. */
export function fitAlike(captions: Paragraph[], box: Box, most: number): TextShape[] {
  const size = Math.min(...captions.map((runs) => fitText([runs], box, most).size));
  const height = Math.max(...captions.map((runs) => heightOf([runs], box.width, size)));
  const shared = { ...box, height };
  return captions.map((runs) => ({ kind: 'text', paragraphs: [runs], size, box: shared }));
}

/** A listing's rows are shortened if they would otherwise take it under this size. */
const LEAST_LISTED = 13;

/** How many characters and rows a listing has room for, at the least size that we aim for. */
export function listingRoom({ width, height }: Box): { columns: number; rows: number } {
  return {
    columns: Math.floor(
      (width - 2 * CELL_PADDING.x) / widthOf({ text: '0', mono: true }, LEAST_LISTED),
    ),
    rows: Math.floor((height - 2 * CELL_PADDING.y) / (LEAST_LISTED * LINE)),
  };
}

export function fitListing(lines: Paragraph[], box: Box, most: number): TextShape {
  const { columns } = listingRoom(box);
  const paragraphs = lines.map((runs) => styled(shortened(runs, columns), { mono: true }));
  const height = (size: number): number =>
    Math.ceil(size * LINE * lines.length) + 2 * CELL_PADDING.y;
  const isWhole = (size: number): boolean =>
    paragraphs.every(
      (runs) => sum(runs, (run) => widthOf(run, size)) <= box.width - 2 * CELL_PADDING.x,
    );
  const size = largest(most, paragraphs, (each) => height(each) <= box.height && isWhole(each));
  return { kind: 'text', listing: true, paragraphs, size, box: { ...box, height: height(size) } };
}

function labelWidthOf(rows: TableRow[], size: number): number {
  const widths = rows.map(({ label }) => sum(label, (run) => widthOf(run, size)));
  return Math.max(...widths) + 2 * CELL_PADDING.x + size / 2;
}

function rowHeights(rows: TableRow[], width: number, size: number): number[] {
  const inner = width - labelWidthOf(rows, size) - 2 * CELL_PADDING.x;
  return rows.map(({ paragraphs }) => heightOf(paragraphs, inner, size, 0) + 2 * CELL_PADDING.y);
}

export function tableHeight(rows: TableRow[], width: number, size: number): number {
  return sum(rowHeights(rows, width, size));
}

export function fitTable(rows: TableRow[], box: Box, most: number): TableShape {
  const total = (size: number): number => tableHeight(rows, box.width, size);
  const all = rows.flatMap(({ paragraphs }) => paragraphs);
  const size = largest(most, all, (each) => total(each) <= box.height);
  const air = Math.min(size, Math.floor((box.height - total(size)) / rows.length));
  const needed = rowHeights(rows, box.width, size);
  return {
    kind: 'table',
    size,
    labelWidth: labelWidthOf(rows, size),
    box: { ...box, height: total(size) + air * rows.length },
    rows: rows.map((row, index) => ({ ...row, height: (needed[index] ?? 0) + air })),
  };
}
