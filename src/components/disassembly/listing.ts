/** Draws the rows of the listing that are in view, and the pointer to the current one. */
import {
  group,
  HEADING,
  moving,
  path,
  rect,
  text,
  type Box,
  type Mark,
  type MaybeMark,
  type Point,
} from '../../drawing/marks.ts';
import { fits, truncate, type Font } from '../../drawing/text.ts';
import type { Focus, ListingRow } from './scene.ts';

export interface ListingArea extends Point {
  width: number;
  pitch: number;
  first: number;
  count: number;
}

export const SCROLL = [0, 0.4] as const;

/** The top row in view. Each step scrolls as little as it can, so the reader is not lost. */
export function firstRow(steps: readonly Focus[], step: number, count: number): number {
  return steps.slice(0, step + 1).reduce((top, { row, first, last }) => {
    const wanted = Math.min(Math.max(top, last - count + 1), first);
    return Math.max(wanted, row - count + 1);
  }, 0);
}

export function rowY({ y, first, pitch }: ListingArea, row: number): number {
  return y + (row - first + 0.5) * pitch;
}

export function isShown({ first, count }: ListingArea, row: number): boolean {
  return row >= first && row < first + count;
}

/** An instruction shortened to fit. The function's name in a jump's target is the first to go. */
export function fitted({ text: printed }: ListingRow, width: number, font: Font): string {
  return fits(printed, width, font)
    ? printed
    : truncate(printed.replace(/<.+\+/, '<…+'), width, font);
}

export function listingMarks(
  rows: readonly ListingRow[],
  area: ListingArea,
  draw: (row: ListingRow, index: number) => MaybeMark[],
): Mark[] {
  return rows.slice(area.first, area.first + area.count).map((row, offset) => {
    const index = area.first + offset;
    const mark = group(`row-${index}`, { x: area.x, y: rowY(area, index) }, draw(row, index));
    return moving(mark, { during: SCROLL });
  });
}

export function pointerMark(area: ListingArea, { row, faulted }: Focus): Mark {
  const hue = faulted ? 'fault' : 'focus';
  const band: Box = { x: 0, y: -area.pitch / 2, width: area.width, height: area.pitch };
  return group('pointer', { x: area.x, y: rowY(area, row) }, [
    rect('band', band, { rx: 4, fill: `${hue}-wash` }),
    path('tip', 'M4,-5L12,0L4,5Z', { fill: hue }),
  ]);
}

export function heading(key: string, at: Point, label: string): Mark {
  return text(`heading-${key}`, at, label, HEADING);
}
