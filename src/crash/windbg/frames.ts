/** Groups rows into stacks. */
import { sort } from 'd3-array';
import { ELIDED } from '../base/elision.ts';
import { toHex } from '../base/hex.ts';
import { checkCount } from '../base/limits.ts';
import type { Boundary, Frame, Stack, UnreadLine } from '../base/types.ts';
import {
  carriesOn,
  isNumberedAfter,
  isOutermost,
  provesStack,
  skipsNumbers,
  startsAfresh,
  suggestsStack,
} from './continuity.ts';
import { entriesOf, type Entry, type Stray } from './entries.ts';
import { isFrameLike } from './frame-like.ts';
import { cutAtJumps } from './gaps.ts';
import type { Piece } from './pieces.ts';
import { isLoneWord, type StackRow } from './row.ts';

/** More lines than this between two rows always part them into two stacks. */
const LONGEST_GAP = 24;
/** With nothing to prove that the rows around it belong together, only a short gap is crossed. */
const LONGEST_DOUBTFUL_GAP = 2;

const TRAP_FRAME = /TrapFrame @ ([0-9a-f`]{8,17})/;

/** The stack being read. */
interface Run {
  title: string | null;
  announced: boolean;
  reliable: boolean;
  proven: boolean;
  suggested: boolean;
  frames: Frame[];
  boundaries: Boundary[];
  /** The index of each row after a marked gap, unless frame numbers bridge it. */
  unbridged: number[];
  last: StackRow | null;
  /** The lines since the last row. They are inside the stack only if another row follows. */
  gap: Stray[];
  unread: UnreadLine[];
  rowLines: number[];
}

export interface Stacks {
  stacks: Stack[];
  unreadLines: UnreadLine[];
  /** The numbers of the lines that hold the stacks' rows, whether whole, wrapped or damaged. */
  rowLines: Set<number>;
}

function newRun(title: string | null = null, announced = false): Run {
  const evidence = { announced, proven: false, suggested: false };
  const read = { frames: [], last: null, gap: [], unread: [], rowLines: [] };
  return { title, ...evidence, ...read, boundaries: [], unbridged: [], reliable: true };
}

export function readStacks(pieces: Piece[]): Stacks {
  const stacks: Stack[] = [];
  const unreadLines: UnreadLine[] = [];
  const frameLike: UnreadLine[] = [];
  const rowLines = new Set<number>();
  let run = newRun();
  const close = (next: Run): void => {
    const { title, frames, boundaries, unbridged } = run;
    if (isStack(run)) {
      const whole = { title, runner: null, incident: null, frames, boundaries };
      for (const stack of cutAtJumps(whole, unbridged)) stacks.push(stack);
    }
    if (isStack(run) || run.announced) {
      const broken = brokenEnd(run);
      for (const line of run.unread.concat(broken)) unreadLines.push(line);
      for (const number of run.rowLines) rowLines.add(number);
      for (const { number } of broken) rowLines.add(number);
    }
    run = next;
  };

  let rows = 0;
  for (const entry of entriesOf(pieces)) {
    if (entry.kind === 'row') checkCount('rows of stacks', ++rows + frameLike.length);
    if ('line' in entry && isFrameLike(entry)) frameLike.push(entry.line);
    if (entry.kind === 'section') close(newRun(entry.title, entry.announces));
    else if (entry.kind === 'column heads') close(newRun(isStack(run) ? null : run.title, true));
    else if (entry.kind === 'unwind warning') {
      if (run.last && run.gap.length > LONGEST_DOUBTFUL_GAP) close(newRun());
      run.reliable = false;
    } else if (entry.kind === 'elision') {
      if (run.last && !isOutermost(run.last) && run.gap.every(looksLikeRow)) markGap(run);
    } else if (entry.kind === 'row' && canStandAlone(entry.row, run)) {
      if (run.last && !belongs(entry.row, run.last, run.gap)) close(newRun());
      add(entry, run);
    } else if ('line' in entry && run.gap.push(entry) > LONGEST_GAP) {
      close(newRun(run.last ? null : run.title));
    }
  }
  close(newRun());
  const reported = new Set(unreadLines.map(({ number }) => number));
  const unplaced = frameLike.filter(({ number }) => !rowLines.has(number) && !reported.has(number));
  const unread = sort([...unreadLines, ...unplaced], ({ number }) => number);
  return { stacks, unreadLines: unread, rowLines };
}

function endsInGap({ boundaries, frames }: Run): boolean {
  return boundaries.at(-1)?.before === frames.length;
}

function markGap(run: Run): void {
  if (!endsInGap(run)) run.boundaries.push({ before: run.frames.length, mark: ELIDED, site: null });
}

function isStack({ frames, announced, proven, suggested }: Run): boolean {
  return frames.length > 0 && (announced || proven || (suggested && frames.length > 1));
}

function canStandAlone(row: StackRow, { last, announced, gap }: Run): boolean {
  if (!isLoneWord(row)) return true;
  const { cells, number } = row.columns;
  const isAddress = row.site.module === null;
  if (isAddress && cells >= 2) return true;
  if (!last) return announced && (cells >= 2 || number === 0);
  if (isNumberedAfter(last, row)) return true;
  if (gap.length > 0 || isOutermost(last)) return false;
  return cells === last.columns.cells && (isAddress || cells >= 2);
}

function belongs(row: StackRow, last: StackRow, gap: Stray[]): boolean {
  if (startsAfresh(last, row)) return false;
  const strays = gap.filter((stray) => !isModuleRow(stray, row));
  if (strays.length === 0 || carriesOn(last, row)) return true;
  // A name that is quoted under a stack has no columns, though the stack's rows do.
  if (Math.min(row.columns.cells, 2) !== Math.min(last.columns.cells, 2)) return false;
  // Extensions that print one address to a row put a title of their own between two traces.
  if (row.columns.cells === 1) return false;
  const prose = strays.filter(({ kind }) => kind !== 'broken row');
  const isTitled = prose.at(-1)?.line.text.endsWith(':');
  return prose.length <= LONGEST_DOUBTFUL_GAP && !isTitled && !isOutermost(last);
}

/** `kc` prints only the module's name for a frame without symbols. */
function isModuleRow(stray: Stray, next: StackRow): boolean {
  const { columns, site } = next;
  return stray.kind === 'row' && columns.cells === 0 && columns.number === null && !site.offset;
}

function add({ row, line, lastLine }: Entry & { kind: 'row' }, run: Run): void {
  // Prose between a heading and a mere name shows that the name is not the promised stack.
  if (!run.last && run.gap.length > LONGEST_DOUBTFUL_GAP) run.announced = false;
  const isNumbered = row.columns.number !== null && run.last?.columns.number !== null;
  if (endsInGap(run) && !isNumbered) run.unbridged.push(run.frames.length);
  if (run.last && run.gap.length === 0 && skipsNumbers(run.last, row)) markGap(run);
  for (const stray of run.gap) {
    const isInside = run.last !== null || run.announced;
    if (stray.kind === 'row' && isInside && isModuleRow(stray, row)) {
      run.frames.push(frameOf(stray.row, stray.line, run));
      run.rowLines.push(stray.line.number);
    } else if (isInside && looksLikeRow(stray)) {
      run.unread.push(stray.line);
      run.rowLines.push(stray.line.number);
    } else if (run.last) run.unread.push(stray.line);
  }
  run.gap.length = 0;
  run.frames.push(frameOf(row, line, run));
  for (let number = line.number; number <= lastLine; number++) run.rowLines.push(number);
  run.last = row;
  run.proven ||= provesStack(row);
  run.suggested ||= suggestsStack(row);
}

function frameOf({ site, columns, tail }: StackRow, line: UnreadLine, { reliable }: Run): Frame {
  const trapFrame = TRAP_FRAME.exec(tail)?.[1];
  return {
    symbol: site.symbol,
    module: site.module,
    offset: site.offset,
    site: site.site,
    source: site.source,
    reliable,
    inline: columns.inline || tail.includes('(Inline Function'),
    line: line.number,
    frameAddress: columns.frameAddress,
    returnAddress: columns.returnAddress,
    args: columns.args,
    ...(trapFrame && { trapFrame: toHex(trapFrame) }),
  };
}

function looksLikeRow({ kind, line }: Stray): boolean {
  return kind === 'broken row' || /^(?:\w+ )?[0-9a-f`]{8,17} .*\w!\w/.test(line.text);
}

/** Rows that were damaged at the foot of a stack have no row after them to mark them as inside. */
function brokenEnd({ gap, last }: Run): UnreadLine[] {
  if (last && isOutermost(last)) return [];
  const end = gap.findIndex((stray) => !looksLikeRow(stray));
  return (end < 0 ? gap : gap.slice(0, end)).map(({ line }) => line);
}
