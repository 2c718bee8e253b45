/** The window onto the listing, and its pointer. */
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
import type { Focus, Row } from './scene.ts';

export interface Window extends Point {
  width: number;
  pitch: number;
  first: number;
  count: number;
}

export const SCROLL = [0, 0.4] as const;

/** Scrolls no further than each step needs, so that the eye keeps its place. */
export function firstRow(steps: readonly Focus[], step: number, count: number): number {
  return steps.slice(0, step + 1).reduce((top, { row, first, last }) => {
    const wanted = Math.min(Math.max(top, last - count + 1), first);
    return Math.max(wanted, row - count + 1);
  }, 0);
}

export function rowY({ y, first, pitch }: Window, row: number): number {
  return y + (row - first + 0.5) * pitch;
}

export function isShown({ first, count }: Window, row: number): boolean {
  return row >= first && row < first + count;
}

/** Drops the function's name from a jump's target before it drops anything else. */
export function fitted({ text: printed }: Row, width: number, font: Font): string {
  return fits(printed, width, font)
    ? printed
    : truncate(printed.replace(/<.+\+/, '<…+'), width, font);
}

export function rowMarks(
  rows: readonly Row[],
  window: Window,
  draw: (row: Row, index: number) => MaybeMark[],
): Mark[] {
  return rows.slice(window.first, window.first + window.count).map((row, place) => {
    const index = window.first + place;
    const mark = group(`row-${index}`, { x: window.x, y: rowY(window, index) }, draw(row, index));
    return moving(mark, { during: SCROLL });
  });
}

export function pointerMark(window: Window, { row, faulted }: Focus): Mark {
  const hue = faulted ? 'fault' : 'focus';
  const band: Box = { x: 0, y: -window.pitch / 2, width: window.width, height: window.pitch };
  return group('pointer', { x: window.x, y: rowY(window, row) }, [
    rect('band', band, { rx: 4, fill: `${hue}-wash` }),
    path('tip', 'M4,-5L12,0L4,5Z', { fill: hue }),
  ]);
}

export function heading(key: string, at: Point, label: string): Mark {
  return text(`heading-${key}`, at, label, HEADING);
}
