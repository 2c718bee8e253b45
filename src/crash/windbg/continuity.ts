/** Judges whether rows belong together, where no heading says so. */
import { isLoneWord, type StackRow } from './row.ts';

/** The functions in which threads start, and so the oldest frame of a whole stack. */
const ROOT =
  /^(?:K[ix]StartSystemThread|KiThreadStartup|KiIdleLoop|_?RtlUserThreadStart|Base(?:Process|Thread)Start)$/;
const LARGEST_FRAME = 0x4000n;
const ZERO = /^0x0+$/;

function returnsToZero({ columns }: StackRow): boolean {
  return columns.returnAddress !== null && ZERO.test(columns.returnAddress);
}

export function isNumberedAfter(last: StackRow, next: StackRow): boolean {
  return last.columns.number !== null && next.columns.number === last.columns.number + 1;
}

/** Whether rows were left out with no mark. Some extensions count in decimal, so 10 may follow 09. */
export function skipsNumbers(last: StackRow, next: StackRow): boolean {
  const [from, to] = [last.columns.number, next.columns.number];
  if (from === null || to === null) return false;
  return to > from + 1 && Number(to.toString(16)) !== Number(from.toString(16)) + 1;
}

function liesJustAbove({ columns: from }: StackRow, { columns: to }: StackRow): boolean {
  if (!from.frameAddress || !to.frameAddress) return false;
  const step = BigInt(to.frameAddress) - BigInt(from.frameAddress);
  return step >= 0n && step < LARGEST_FRAME;
}

/** True if the numbers or the addresses prove that `next` is further down the same stack. */
export function carriesOn(last: StackRow, next: StackRow): boolean {
  const [from, to] = [last.columns.number, next.columns.number];
  return from !== null && to !== null ? to > from : liesJustAbove(last, next);
}

/** Whether a row ends its stack. Not a nameless row: a lost unwinder prints a zero return too. */
export function isOutermost(row: StackRow): boolean {
  const { symbol } = row.site;
  if (symbol === null) return false;
  return row.columns.returnAddress === null ? ROOT.test(symbol) : returnsToZero(row);
}

/** True if `next` starts another stack, even though it stands right under `last`. */
export function startsAfresh(last: StackRow, next: StackRow): boolean {
  if (isNumberedAfter(last, next)) return false;
  if (next.columns.number === 0) return true;
  if (!isOutermost(last) || next.site.module === null || returnsToZero(next)) return false;
  return !liesJustAbove(last, next);
}

/** Whether this row alone makes a stack. One without addresses might be a listing or prose. */
export function provesStack(row: StackRow): boolean {
  return row.columns.cells >= 2 && (row.site.module === null || !isLoneWord(row));
}

/** Whether this row makes a stack of a run of two or more rows. */
export function suggestsStack({ columns, site, open }: StackRow): boolean {
  return site.symbol !== null && !open && (columns.cells === 0 || site.offset !== null);
}
