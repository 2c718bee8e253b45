/** Where the columns stand: side by side, or on a phone as a list. */
import { max, sum } from 'd3-array';
import type { Box } from '../../drawing/marks.ts';
import { NARROW_HEIGHT, PADDING, type Viewport } from '../../drawing/picture.ts';
import { textWidth, wrap } from '../../drawing/text.ts';
import type { WaitColumn, WaitRow, WaitsData } from './scene.ts';

export const NAME = { size: 15, bold: true } as const;
export const WORDS = { size: 13 } as const;
export const INSET = 9;
export const LINE = 16;
/** The room under a column for the words that say where it stands. */
export const STANDING = 32;

const GAP = { least: 40, most: 170 };
const WIDTH = { least: 150, most: 250 };
/** Beside a list, for the arrows. */
const GUTTER = 26;
const LIST_GAP = 7;
const ROW_GAP = 2;

export interface Spacing {
  head: number;
  pitch: number;
  /** The size of a frame's name. */
  code: number;
}

export interface PlacedRow extends WaitRow {
  box: Box;
}

/** A column's box has room for all its rows, though a hidden lock's may not be shown yet. */
export interface Block {
  box: Box;
  rows: PlacedRow[];
}

export interface Plan extends Spacing {
  across: boolean;
  blocks: Block[];
  /** Below every block. */
  foot: number;
}

export type IsShown = (row: WaitRow, column: number) => boolean;

export function lockWords({ label }: WaitRow): string {
  return `holds ${label}`;
}

export function waitLines(label: string, width: number): string[] {
  return wrap(`waits ${label}`, width - 2 * INSET, { ...WORDS, bold: true }, 2);
}

function naturalWidth({ name, detail, rows }: WaitColumn, code: number): number {
  const widths = rows.map((row) =>
    row.kind === 'frame'
      ? textWidth(row.label, { size: code, mono: true, bold: true })
      : textWidth(row.kind === 'lock' ? lockWords(row) : row.label, { ...WORDS, bold: true }),
  );
  const head = textWidth(name, NAME) + textWidth(detail, WORDS) + 12;
  return Math.ceil(Math.max(WIDTH.least, head, ...widths.map((width) => width + 2 * INSET)));
}

function blockOf(
  { columns, arrows }: WaitsData,
  index: number,
  rows: readonly WaitRow[],
  { x, y, width }: Omit<Box, 'height'>,
  { head, pitch }: Spacing,
  isShown: IsShown,
): Block {
  const labels = arrows.filter(({ from }) => from === index).map(({ label }) => label);
  const lines = max(labels, (label) => waitLines(label, width).length) ?? 1;
  const pitchOf = ({ key }: WaitRow): number =>
    pitch + (key === columns[index]?.waitsAt ? lines * LINE : 0);
  const shown = rows.filter((row) => isShown(row, index));
  return {
    box: { x, y, width, height: head + sum(rows, pitchOf) },
    rows: shown.map((row, at) => {
      const top = y + head + sum(shown.slice(0, at), pitchOf);
      return { ...row, box: { x, y: top, width, height: pitchOf(row) - ROW_GAP } };
    }),
  };
}

function sideBySide(data: WaitsData, width: number, pitch: number, isShown: IsShown): Plan {
  const { columns, arrows } = data;
  const last = columns.length - 1;
  // An arrow from the last column to itself bulges to the right.
  const loop = arrows.some(({ from, to }) => from === last && to === last) ? GAP.least : 0;
  const room = width - 2 * PADDING.wide - loop;
  const widthsAt = (code: number): number[] => columns.map((each) => naturalWidth(each, code));
  const code = sum(widthsAt(13)) + last * 2 * GAP.least <= room ? 13 : 12;
  const natural = widthsAt(code);
  const spare = room - sum(natural);
  const gap = Math.min(GAP.most, Math.max(GAP.least, (spare * 0.75) / (last || 1)));
  const share = (spare - gap * last) / columns.length;
  const widths = natural.map((each) =>
    Math.floor(Math.min(each + share, Math.max(each, WIDTH.most))),
  );
  const left = PADDING.wide + (room - sum(widths) - gap * last) / 2;
  const spacing = { head: 28, pitch, code };
  const blocks = columns.map(({ rows }, index) => {
    const x = Math.round(left + sum(widths.slice(0, index)) + index * gap);
    return blockOf(data, index, rows, { x, y: 16, width: widths[index] ?? 0 }, spacing, isShown);
  });
  const foot = max(blocks, ({ box }) => box.y + box.height) ?? 0;
  return { ...spacing, across: true, blocks, foot };
}

/** A list that is too tall loses its folds, and then, last first, the frames that no arrow touches. */
function asList(data: WaitsData, width: number, below: number, isShown: IsShown): Plan {
  const spacing = { head: 22, pitch: 20, code: 12 };
  const x = PADDING.narrow + GUTTER;
  const spare = data.columns.flatMap(({ rows, waitsAt }, index) => {
    const ends = data.arrows.filter(({ to }) => to === index).map(({ row }) => row);
    return rows.filter(({ key, kind }) => kind !== 'lock' && ![waitsAt, ...ends].includes(key));
  });
  const listWithout = (dropped: WaitRow[]): Plan => {
    let y = 6;
    const blocks = data.columns.map(({ rows }, index) => {
      const kept = rows.filter((row) => !dropped.includes(row));
      const block = blockOf(data, index, kept, { x, y, width: width - 2 * x }, spacing, isShown);
      // Room kept for a lock that is still hidden would show who holds it.
      y += spacing.head + sum(block.rows, ({ box }) => box.height + ROW_GAP) + LIST_GAP;
      return block;
    });
    const foot = sum(blocks, ({ box }) => box.height + LIST_GAP);
    return { ...spacing, across: false, blocks, foot };
  };
  const dropped = spare.filter(({ kind }) => kind !== 'frame');
  const frames = spare.filter(({ kind }) => kind === 'frame');
  const isTooTall = ({ foot }: Plan): boolean => foot + below > NARROW_HEIGHT;
  const whole = listWithout([]);
  if (!isTooTall(whole)) return whole;
  while (frames.length > 0 && isTooTall(listWithout(dropped))) dropped.push(...frames.splice(-1));
  return listWithout(dropped);
}

/** `below` is the room that the picture needs under its blocks. */
export function planFor(
  data: WaitsData,
  viewport: Viewport,
  below: number,
  isShown: IsShown,
): Plan {
  if (viewport.mode === 'narrow') return asList(data, viewport.width, below, isShown);
  const roomy = sideBySide(data, viewport.width, 27, isShown);
  const isTooTall = viewport.mode === 'slide' && roomy.foot + below > viewport.targetHeight;
  return isTooTall ? sideBySide(data, viewport.width, 21, isShown) : roomy;
}
