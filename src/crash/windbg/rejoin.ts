/** Puts a row together again after a mail program, a console or `kP` has broken it into lines. */
import { ELISION } from '../base/elision.ts';
import { breaksWord, endsInColumns, startsWithAddresses } from './columns.ts';
import { NARROWEST_WRAP, type Piece } from './pieces.ts';
import { readRow, type StackRow } from './row.ts';
import { startsSection } from './syntax.ts';

interface Rejoined {
  row: StackRow;
  /** The index after the row's last piece. */
  end: number;
}

/** The most lines and characters that are joined into one row, which keeps reading linear. */
const MOST_PIECES = 40;
const LONGEST_WRAPPED_ROW = 4000;

/** A stack may be quoted in a comment or a list, or have a row marked. */
const BULLET = /^(?:[-*#;+]|\/\/|[-=]+>) +/;
/** Columns that someone has shortened or mistyped, or that an extension prints in its own way. */
const ODD_COLUMNS = /^(?:[0-9a-fx`.:…?*#[\]-]{1,20} +){1,10}(?=[\w.-]+!)/i;
const MAY_CLOSE = /[>')+]/;
const STARTS_SITE = /^(?:[0-9a-f]{2,4} +)?(?:[0-9a-f`]{8,17} +)?[\w.-]+![\w`<? ]/;
const STARTS_NOTE = /^(?:\((?:FPO|CONV|TrapFrame|Inline)|<PERF>|\[(?:[^\]]*$|.*@))/;
const NAME_SPACE_BEFORE =
  /(?:\b(?:unsigned|signed|const|class|struct|enum|operator|anonymous|scalar|vector|deleting|dynamic|for|at)|\?\?)$/;
const NAME_SPACE_AFTER = /^(?:[*&]|const\b|\?\? )/;

/** The row that starts at `start`, if one does. */
export function rejoinRow(pieces: Piece[], start: number): Rejoined | null {
  const whole = rejoinFrom(pieces, start, 0);
  const text = pieces[start]?.text ?? '';
  if (whole || !text.includes('!')) return whole;
  for (const prefix of [BULLET, ODD_COLUMNS]) {
    const length = prefix.exec(text)?.[0].length;
    const found = length ? rejoinFrom(pieces, start, length) : null;
    if (!found?.row.site.symbol) continue;
    // What stood before the name counts as a column, so that a list of mere names is no stack.
    found.row.columns.cells ||= 1;
    return found;
  }
  return null;
}

function rejoinFrom(pieces: Piece[], start: number, skip: number): Rejoined | null {
  const first = pieces[start];
  if (!first) return null;
  let text = first.text.slice(skip);
  let row = readRow(text);
  const leadsToSite = /[!+]/.test(text) || STARTS_SITE.test(pieces[start + 1]?.text ?? '');
  if (!row && !leadsToSite && !startsWithAddresses(text)) return null;
  let best = row && { row, end: start + 1 };
  let last = first;
  for (let at = start + 1; at < start + MOST_PIECES; at++) {
    const next = pieces[at];
    if (!next || text.length > LONGEST_WRAPPED_ROW) break;
    const lost = !row || row.open ? bracketsTakenForQuoting(first, next) : '';
    const rest = lost === '' ? next.text : (lost + ' '.repeat(next.indent) + next.text).trim();
    const isFlush = lost === '' ? [0, first.indent].includes(next.indent) : lost[0] === '>';
    const isWide = last.width >= NARROWEST_WRAP || startsWithAddresses(text) || !row;
    const cut = last.full && isWide && isFlush && next.number === last.number + 1;
    const joint = jointBefore(rest, text, row, cut);
    if (joint === null || startsSection(next.text) || ELISION.test(next.text)) break;
    text += joint + rest;
    last = next;
    if (row?.open && !MAY_CLOSE.test(rest)) continue;
    row = readRow(text);
    // A row that was cut short must not take the lines after it for its own.
    if (row && (!best?.row.site.symbol || !(row.open || isInNote(row))))
      best = { row, end: at + 1 };
  }
  return best;
}

function bracketsTakenForQuoting({ quoting }: Piece, next: Piece): string {
  const extra = next.quoting.startsWith(quoting) ? next.quoting.slice(quoting.length) : '';
  return extra.includes('>') ? extra : '';
}

/** What stood at the break before `next`, or null if `next` is no part of this row. */
function jointBefore(
  next: string,
  text: string,
  row: StackRow | null,
  cut: boolean,
): string | null {
  if (!row?.site.symbol && endsInColumns(text)) {
    if (cut && text.endsWith(' 0') && next.startsWith('x')) return '';
    const isHex = /^[0-9a-f`-]/i.test(next);
    return (cut || isHex) && breaksWord(text, next) ? '' : ' ';
  }
  if (startsWithAddresses(next)) return null;
  if (!row) return unfinishedJoint(next, text, cut);
  if (row.site.symbol === null && row.columns.cells === 0 && row.site.offset === null) return null;
  if (STARTS_SITE.test(next) && !(cut && !/[!+]/.test(text))) return null;
  if (row.open === 'name') return cut && !hasSpaceInName(text, next) ? '' : ' ';
  if (row.open) return cut || next.startsWith('+0x') ? '' : ' ';
  if (isInNote(row)) return cut && !/(?:,|FPO:|CONV:| @)$/.test(text) && next[0] !== '@' ? '' : ' ';
  if (row.site.source) return null;
  if (STARTS_NOTE.test(next)) return ' ';
  if (row.tail !== '') return /^[([][A-Za-z]*$/.test(next) ? ' ' : null;
  return siteJoint(next, text, row, cut);
}

/** For text that is no row as it stands: it may stop at a mark, or in a note's first word. */
function unfinishedJoint(next: string, text: string, cut: boolean): string | null {
  if (/^[0-9a-f]{2,3}$/.test(text)) return /^[\w.-]+![\w`<? ]/.test(next) ? ' ' : null;
  if (/\+(?:0x?)?$/.test(text) && /^(?:0?x)?[0-9a-f]+(?: |$)/.test(next)) return '';
  if (text.endsWith('!') && next.startsWith('??')) return ' ';
  const isCutShort =
    /(?:[\w>]!|\+0?x?|`[0-9a-f]{0,7}| <[\w.]*| \([A-Za-z]*|! \?|<Unloaded_\S*|\b0x)$/.test(text);
  return cut && isCutShort && !STARTS_SITE.test(next) ? '' : null;
}

/** For a row that would be whole if it ended here. */
function siteJoint(next: string, text: string, row: StackRow, cut: boolean): string | null {
  const { offset, symbol } = row.site;
  if (offset === null && symbol && /(?:\?\?|\boperator)$/.test(text) && /^(?:\w|::)/.test(next)) {
    return ' ';
  }
  if (offset === null && /^(?:::|\+0x)/.test(next)) return '';
  if (/^\([A-Za-z]*$/.test(next) && !cut) return ' ';
  // Under a row with addresses, this can only be the end of its name.
  if (offset === null && row.columns.cells >= 2 && /^[\w:]+\+0x/.test(next)) return '';
  if (!cut) return null;
  if (offset !== null || !row.site.module) {
    return /^x?[0-9a-f`]+(?:$| [[(])/.test(next) ? '' : null;
  }
  // A capitalised word alone is more likely a signature than the end of a name.
  const isProse = /^[A-Z][a-z]+[,.]?$/.test(next) && text.length < NARROWEST_WRAP;
  const whole = readRow(text + next);
  return !isProse && (whole ?? /^\S+$/.test(next)) ? '' : null;
}

function hasSpaceInName(text: string, next: string): boolean {
  const closesTwo = text.endsWith('>') && next.startsWith('>');
  return closesTwo || NAME_SPACE_BEFORE.test(text) || NAME_SPACE_AFTER.test(next);
}

function isInNote({ tail }: StackRow): boolean {
  if (tail === '' || !/^ *[([]/.test(tail)) return false;
  const isOpen = (open: string, close: string): boolean =>
    tail.lastIndexOf(open) > tail.lastIndexOf(close);
  return isOpen('[', ']') || isOpen('(', ')');
}
