/** The numbers that stand before a row's call site. */
import { WORD } from '../base/hex.ts';
import type { Frame, Hex } from '../base/types.ts';

export interface Columns extends Pick<Frame, 'frameAddress' | 'returnAddress' | 'args' | 'inline'> {
  /** The frame number, where one is printed. */
  number: number | null;
  /** How many words were printed. */
  cells: number;
  /** What follows the columns: the call site and its notes. */
  rest: string;
}

/** An inlined call has no frame, so dashes stand in for its words. */
const CELL = `(?:${WORD}|-{8}(?:\`?-{8})?|\\(Inline(?: Function)?\\))`;
/** The frame number, and the bytes of stack that `kf` prints after it. */
const COUNTS = '(?:([0-9a-f]{1,7}) +)?(?:[0-9a-f]{1,7} +)?';
const GAP = '(?: *:(?: +|$)| +|$)';
const COLUMNS = new RegExp(`^${COUNTS}((?:${CELL}${GAP}){1,8})`, 'i');
const CELLS = new RegExp(CELL, 'gi');
const TWO_CELLS = new RegExp(`^${COUNTS}${CELL}${GAP}${CELL}(?: |$)`, 'i');
const NUMBER_ONLY = /^#?(\d[0-9a-f]{0,3}|[a-f][0-9a-f]) +(?:\(Inline(?: Function)?\) +)?/;
const PART_OF_CELL = /^(?:[0-9a-f`-]*|\(I[A-Za-z ]*)$/i;
const MOST_CELLS = 7;
const NARROW = '0x00000000'.length;

/** Whether a line starts with two address columns, as the wrapped rest of a call site never does. */
export function startsWithAddresses(text: string): boolean {
  return TWO_CELLS.test(text);
}

/** Rewrites a row's words all at once, since a string for each would take thrice the memory. */
function cellsOf(printed: string): string[] {
  const plain = printed.toLowerCase().replaceAll('`', '');
  return plain.replace(/[0-9a-f]{8,}/g, '0x$&').match(/0x\w+|-+|\(/g) ?? [];
}

function isBlank(cell: string): boolean {
  return cell[0] === '-' || cell[0] === '(';
}

function hexOf(cell: string | undefined): Hex | null {
  return cell === undefined || isBlank(cell) ? null : cell;
}

/** How many of a row's words are addresses rather than arguments, or 0 if no command prints so. */
function addressCount(printed: string, cells: string[]): number {
  if (cells.length <= 2) return cells.length;
  // On x64, `kb` leaves out Child-SP and prints four arguments. On x86 it prints three.
  if (cells.length === 5)
    return /^[^ ]+ *:/.test(printed) || (cells[1] ?? '').length > NARROW ? 1 : 2;
  return cells.length === 6 ? 2 : 0;
}

export function readColumns(row: string): Columns | null {
  const found = COLUMNS.exec(row);
  if (!found) {
    const [prefix = '', digits] = NUMBER_ONLY.exec(row) ?? [];
    return {
      number: digits ? parseInt(digits, 16) : null,
      cells: 0,
      frameAddress: null,
      returnAddress: null,
      args: [],
      inline: prefix.includes('('),
      rest: row.slice(prefix.length),
    };
  }
  const [whole, digits, printed = ''] = found;
  const cells = withoutStackSize(cellsOf(printed));
  const addresses = addressCount(printed, cells);
  if (addresses === 0) return null;
  return {
    // A frame number has two digits or more, unlike a small size from `kf`.
    number: digits && digits.length > 1 ? parseInt(digits, 16) : null,
    cells: cells.length,
    frameAddress: addresses === 2 ? hexOf(cells[0]) : null,
    returnAddress: hexOf(cells[addresses - 1]),
    args: isBlank(cells[addresses] ?? '-') ? [] : cells.slice(addresses),
    inline: isBlank(cells[0] ?? ''),
    rest: row.slice(whole.length),
  };
}

/** Where a call came from another stack, the size that `kf` prints is as long as an address. */
function withoutStackSize(cells: string[]): string[] {
  const [first = '', second = ''] = cells;
  const isSize = cells.length > 2 && first.length === NARROW && second.length > NARROW;
  return isSize ? cells.slice(1) : cells;
}

/** True while a wrapped row has yet to reach its call site. */
export function endsInColumns(row: string): boolean {
  const found = COLUMNS.exec(row);
  if (!found || !PART_OF_CELL.test(row.slice(found[0].length))) return false;
  return (found[2]?.match(CELLS)?.length ?? 0) < MOST_CELLS;
}

/** True if the break between `row` and `next` falls inside one of the row's words. */
export function breaksWord(row: string, next: string): boolean {
  const word = row.split(' ').find((token) => /^[0-9a-f`-]{8,17}$/i.test(token));
  const last = row.slice(row.lastIndexOf(' ') + 1);
  const width = row.includes('(Inline Function)') ? '--------`--------'.length : word?.length;
  return next.startsWith('`') || (!/[:)]$/.test(last) && last.length < (width ?? 0));
}
