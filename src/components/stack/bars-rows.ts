/** Gives each frame of a trace with no addresses a row, and says what lies between the rows. */
import { range } from 'd3-array';
import { counted } from '../kit/words/counted.ts';
import { dividerOver } from './dividers.ts';
import type { StackData, StackFrame, StackStep } from './scene.ts';

/** A line of small print above a frame. */
export interface Remark {
  role: 'lock' | 'skipped' | 'divider' | 'layer';
  words: string;
}

export interface Spacing {
  /** The height of a row's own marks. */
  core: number;
  /** The greatest distance between two rows with no remarks. */
  loosest: number;
}

export interface Row {
  /** The middle of its bar. */
  y: number;
  /** The middle of the space above it, where its remarks go. */
  gap: number;
}

export const REMARK_LINE = 15;

/** The oldest frame that holds a lock is the one that took it. */
export function takesLock(frames: readonly StackFrame[], index: number): boolean {
  const locks = frames[index]?.locks;
  return Boolean(locks) && frames.findLastIndex((frame) => frame.locks === locks) === index;
}

/** A lock shows once the walk reaches a frame that holds it, or the replay the one that takes it. */
export function showsLock(
  frames: readonly StackFrame[],
  { phase, current }: StackStep,
  taker: number,
): boolean {
  if (phase === 'replay') return current <= taker;
  return (
    phase === 'overview' ||
    frames.findIndex(({ locks }) => locks === frames[taker]?.locks) <= current
  );
}

/** The printed rows just above a frame's own that are no frames: marks, guesses and unread lines. */
function skippedAbove({ rows, frames }: StackData, index: number): string {
  const end = frames[index]?.row ?? rows.length;
  const start = Math.max(-1, ...frames.map(({ row }) => (row < end ? row : -1))) + 1;
  const skipped = rows.slice(start, end);
  const guesses = skipped.filter(({ guess }) => guess).length;
  const aside = `${counted(guesses, 'guess', 'guesses')} (?) set aside`;
  const words = skipped.map(({ text, note = '', guess }) =>
    guess ? aside : `${text} ${note}`.trim(),
  );
  return [...new Set(words)].join(' · ');
}

/** The remarks above each frame, and then those below the last. */
export function remarksOf(data: StackData): Remark[][] {
  const { frames } = data;
  return range(frames.length + 1).map((index) => {
    const [newer, frame] = [frames[index - 1], frames[index]];
    const all: [Remark['role'], string | false | null | undefined][] = [
      ['lock', takesLock(frames, index - 1) && `Holds ${newer?.locks}`],
      ['skipped', skippedAbove(data, index)],
      ['divider', dividerOver(frame)],
      ['layer', frame?.layer !== newer?.layer && frame?.layer],
    ];
    return all.flatMap(([role, words]) => (words ? { role, words } : []));
  });
}

/** One row for each list of remarks, as far apart as `height` allows. The last has no frame. */
export function rowsFor(remarks: Remark[][], { core, loosest }: Spacing, height: number): Row[] {
  const spaced = (pitch: number): Row[] => {
    let top = 0;
    return remarks.map(({ length }, index) => {
      const isInner = index > 0 && index < remarks.length - 1;
      const slack = isInner ? pitch - core : 0;
      const space = Math.max(slack, length * REMARK_LINE + slack / 2);
      top += space + core;
      return { y: top - core / 2, gap: top - core - space / 2 };
    });
  };
  for (let pitch = loosest; pitch >= core; pitch--) {
    const rows = spaced(pitch);
    if (heightOf(rows, core) <= height) return rows;
  }
  return spaced(core + 6);
}

export function heightOf(rows: readonly Row[], core: number): number {
  return (rows.at(-1)?.y ?? 0) - core / 2;
}

/** The rows that fit in `height` around the one in focus, and how far they are scrolled. */
export function windowOn(
  rows: readonly Row[],
  current: number,
  core: number,
  height: number,
): { first: number; last: number; scroll: number } {
  const topOf = ({ y, gap }: Row): number => 2 * gap - y + core / 2;
  const wanted = Math.min((rows[current]?.y ?? 0) - height / 2, heightOf(rows, core) - height);
  const first = rows.findIndex((row) => topOf(row) >= wanted);
  const scroll = topOf(rows[first] ?? { y: 0, gap: 0 });
  const isWhole = heightOf(rows, core) - scroll <= height;
  const last = isWhole
    ? rows.length - 1
    : rows.findLastIndex(({ y }) => y + core / 2 - scroll <= height);
  return { first, last, scroll };
}
