/** A slide as pure data. Lengths are in points, on a slide of 13.33 by 7.5 inches. */
import type { Box } from '../../drawing/marks.ts';
import type { Colour } from '../../drawing/palette.ts';
import type { Paragraph } from './runs.ts';

export const SLIDE = { width: 960, height: 540 };
export const MARGIN = 30;
export const INNER = SLIDE.width - 2 * MARGIN;
/** Where a slide's content starts and ends, under its title. */
export const TOP = 54;
const BOTTOM = 522;
export const CELL_PADDING = { x: 12, y: 8 };

export const TITLES = {
  cover: { box: { x: 70, y: 130, width: 820, height: 110 }, size: 56 },
  content: { box: { x: MARGIN, y: 12, width: INNER - 50, height: 36 }, size: 22 },
};

export interface TextShape {
  kind: 'text';
  box: Box;
  size: number;
  paragraphs: Paragraph[];
  /** Lines of code or of a dump, set on a panel with no space between them. */
  listing?: boolean;
}

export interface PictureShape {
  kind: 'picture';
  box: Box;
  svg: string;
  alt: string;
}

export interface TableRow {
  label: Paragraph;
  paragraphs: Paragraph[];
  fill?: Colour;
}

export interface TableShape {
  kind: 'table';
  box: Box;
  size: number;
  labelWidth: number;
  rows: (TableRow & { height: number })[];
}

export type SlideShape = TextShape | PictureShape | TableShape;

export interface Slide {
  layout?: keyof typeof TITLES;
  /** The id of the lesson's figure that it shows. */
  figure?: string;
  /** Its words, if they may go into the notes instead when the deck is too long. */
  spare?: string[];
  title: Paragraph;
  shapes: SlideShape[];
  /** One paragraph each. */
  notes: string[];
}

/** The rest of the slide under a shape. */
export function below({ box }: { box: Box }, gap = 14): Box {
  const y = box.y + box.height + gap;
  return { x: MARGIN, y, width: INNER, height: BOTTOM - y };
}

export const BODY: Box = { x: MARGIN, y: TOP, width: INNER, height: BOTTOM - TOP };
