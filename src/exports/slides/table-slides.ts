/** Slides that are one table, and the rows that such tables share. */
import type { Colour } from '../../drawing/palette.ts';
import { fitTable, tableHeight } from './fit.ts';
import { runsOf, styled, type Paragraph } from './runs.ts';
import { BODY, type Slide, type TableRow } from './slide.ts';

export const SIZES = { least: 13, most: 24 };

export function label(text: string, colour: Colour = 'muted'): Paragraph {
  return [{ text, bold: true, colour }];
}

export function numbered(
  texts: string[],
  mark = (index: number): string => `${index + 1}`,
): TableRow[] {
  return texts.map((text, index) => ({
    label: label(mark(index), 'focus'),
    paragraphs: [runsOf(text)],
  }));
}

/** An answer, a suspect or a fix, with its reason. A right one is shaded. */
export function judgedRow(
  verdict: string,
  text: string,
  why: Paragraph,
  right?: boolean,
): TableRow {
  return {
    label: label(verdict, right ? 'actor2' : 'muted'),
    paragraphs: [styled(runsOf(text), { bold: true }), why].filter((runs) => runs.length > 0),
    fill: right ? 'actor2-wash' : undefined,
  };
}

/** One slide, unless its type would be too small to read. */
export function tableSlides(title: string, rows: TableRow[], notes: string[]): Slide[] {
  if (rows.length === 0) return [];
  if (rows.length === 1 || tableHeight(rows, BODY.width, SIZES.least) <= BODY.height)
    return [
      { title: [{ text: title }], shapes: [fitTable(rows, BODY, SIZES.most)], notes: [...notes] },
    ];
  const half = Math.ceil(rows.length / 2);
  return [rows.slice(0, half), rows.slice(half)].flatMap((part) => tableSlides(title, part, notes));
}
