/** Puts back together the lines that a mail program or a terminal wrapped. */
import { ELISION } from '../base/elision.ts';
import type { Line } from '../base/types.ts';
import { readFrameRow } from './frames.ts';
import { isPersonal, isReasonAbove, NAMES_OWNER } from './reasons.ts';
import { isReasonBelow, isReportLine } from './report-lines.ts';
import type { LogRow } from './row.ts';
import {
  AWAITS_SITE,
  headlineKind,
  LABELLED_SITE,
  OTHER_TITLE,
  TRACE_END,
  TRACE_TITLE,
} from './syntax.ts';
import { cutWidth, NARROWEST_WRAP, widestUnwrapped } from './wrap-width.ts';

/** The most lines and characters that are joined into one row, which keeps reading linear. */
const MOST_PIECES = 12;
const LONGEST_ROW = 1500;
const LONGEST_LABEL = 120;

const STARTS_FRAME =
  /^(?:[[<?({#]|\d+ +\[|Call Trace:.|Function entered|\w+::|[\w.$]+(?:\+|$| +(?:[([]|from\b|fr?o?$|[\w.-]*\/|\S+$)))/;
const NUMBERED_ROW = /^#\d+ +\S/;
/** gdb breaks a row between arguments, however short that leaves it. */
const IN_ARGUMENTS = /^#.*[(,]$/;
const FRAME_PUNCTUATION = /[?+:<(\][]/;
const STARTS_SITE = /^(?:\[?<[0-9a-f]{8}|[\w.]+\+0x)/;
const FIRST_NAME = /^[\w.$]*/;
const NEVER_AFTER_NAME = /^(?:\+\D|\+\d+[A-Za-wyz]|\/)/;
const LONGEST_NAME = 512;
const ENDS_WORD = /(?:[\])}?,]| from| at)$/;
const STARTS_WORD = /^(?:from |at |RIP:|\[[\w-]+\]|\(\w+\)$)/;
const ENDS_MID_SENTENCE = /(?: (?:at|in|on|for|by|of|to|address|addr|size|task|blocked)|>\]|,)$/;
const ENDS_SENTENCE = /(?:[\]!]|seconds\.)$/;
const STARTS_MID_SENTENCE = /^(?:\[[\w-]+\]|\(?[\w./-]+:\d|for more|than |seconds|at:)/;
const STARTS_AFRESH =
  /^(?:[A-Z][a-z]+ |#|\w+ ?: |[\w-]+ [\w:.-]+: [A-Za-z]{3}|<\/?[A-Z]|\[?<[0-9a-f]{8}|\[[0-9a-f]{8})(?<!^at: )/;
const ENDS_BEFORE_SITE = /(?:[0-9a-f]>?\]|[0-9a-f]>| in| at| is|\.\w+:\d+)$/;
const HAS_SITE = /\+0x[0-9a-f]+\/0x|\+\d+[}\]]|[:> ]0x[0-9a-f]+$|\)$|\[inline\]$/;
const CODE_BYTES = /^(?:[<(]?[0-9a-f]{2,8}[>)]?(?: +|$))+$/;

function toRow({ number, stamp, tag, time }: LogRow | Line, text: string): LogRow {
  const title = TRACE_TITLE.exec(text)?.[0] ?? null;
  const frames = readFrameRow(title ? text.slice(title.length).trimStart() : text, number);
  return { number, text, stamp, tag, time, wrapped: [], title, frames };
}

function isDivider({ text, title }: LogRow): boolean {
  return title !== null || OTHER_TITLE.test(text) || TRACE_END.test(text) || !!headlineKind(text);
}

/** Leaves out blank lines, and other programs' lines with whatever was wrapped off them. */
function kernelLines(lines: Line[], wrapWidth: number): Line[] {
  const kept: Line[] = [];
  let isForeign = false;
  let last: Line | undefined;
  for (const line of lines) {
    if (!line.stamp && line.text === '') continue;
    isForeign = line.stamp ? line.stamp === 'other' : isForeign && last?.width === wrapWidth;
    // A message that starts with a newline leaves its prefix on the line above.
    const isOrphan = !line.stamp && last?.text === '';
    if (line.text !== '' && !isForeign) {
      kept.push(isOrphan ? { ...line, stamp: 'kernel', tag: last?.tag ?? null } : line);
    }
    last = line;
  }
  return kept;
}

class Pieces {
  private readonly wrapWidth: number;
  private readonly widest: number;
  private readonly lines: Line[];
  private readonly recent: { index: number; row: LogRow }[] = [];

  constructor(lines: Line[]) {
    this.wrapWidth = cutWidth(lines);
    this.lines = kernelLines(lines, this.wrapWidth);
    this.widest = widestUnwrapped(this.lines);
  }

  /** The line as a row. It is cached, as most lines are tried both as a continuation and alone. */
  at(index: number): LogRow | null {
    const line = this.lines[index];
    if (!line) return null;
    const known = this.recent[index % MOST_PIECES];
    if (known?.index === index) return known.row;
    const row = toRow(line, line.text.trimStart());
    this.recent[index % MOST_PIECES] = { index, row };
    return row;
  }

  isLogged(index: number): boolean {
    return Boolean(this.lines[index]?.stamp);
  }

  numberAt(index: number): number {
    return this.lines[index]?.number ?? 0;
  }

  isCutBefore(index: number): boolean {
    return this.lines[index - 1]?.width === this.wrapWidth;
  }

  /** Whether its first word might not have fitted on the line before. */
  overflows(index: number, wrapWidth = NARROWEST_WRAP): boolean {
    const text = this.lines[index]?.text.trimStart() ?? '';
    const space = text.indexOf(' ');
    const word = space < 0 ? text.length : space;
    return (this.lines[index - 1]?.width ?? 0) + 1 + word > wrapWidth;
  }

  /** Whether its first word would have made the line before longer than any that was left whole. */
  mayBeWrapped(index: number): boolean {
    return this.overflows(index, this.widest);
  }

  /** The ways in which a piece may go on from `text`, the likeliest first. */
  joins(text: string, index: number): [string, string] {
    const next = this.lines[index]?.text ?? '';
    const [glued, spaced] = [text + next, `${text} ${next.trimStart()}`];
    const isMidWord = this.isCutBefore(index) && !ENDS_WORD.test(text) && !STARTS_WORD.test(next);
    const isMidBracket = this.isCutBefore(index) && /^[)\]]/.test(next);
    return isMidWord || isMidBracket ? [glued, spaced] : [spaced, glued];
  }
}

interface Joined {
  row: LogRow;
  /** The index after its last piece. */
  end: number;
}

function endsInAddress({ text }: LogRow): boolean {
  return /[0-9a-f](?:>\]?|\])$/.test(text) && /[<[][0-9a-f]{8,16}>?\]?$/.test(text.slice(-20));
}

/** True for text that no further piece can make a frame, such as base64 or an overlong name. */
function isNeverAFrame(text: string): boolean {
  const length = FIRST_NAME.exec(text)?.[0].length ?? 0;
  return length > LONGEST_NAME || (length > 0 && NEVER_AFTER_NAME.test(text.slice(length)));
}

/** The most pieces from `start` that read as frames. */
function joinFrames(pieces: Pieces, first: LogRow, start: number): Joined | null {
  let best = first.frames?.certain ? { row: first, end: start + 1 } : null;
  if (first.text === first.title) return null;
  if (!first.frames && !STARTS_FRAME.test(first.text)) return null;
  let row = first;
  for (let index = start + 1; index < start + MOST_PIECES; index++) {
    const next = pieces.at(index);
    if (!next || next.stamp || row.frames?.hasRemark || row.text.length > LONGEST_ROW) break;
    if (NUMBERED_ROW.test(next.text)) break;
    const isWhole = row.frames?.certain && !endsInAddress(row);
    const startsOwn = isWhole ? next.frames?.certain : row.frames && /^\[?</.test(next.text);
    // In a log with prefixes, a line that has none and follows a full line is the rest of that line.
    if (next.frames && startsOwn && !(first.stamp && pieces.isCutBefore(index))) break;
    // A short line was not wrapped, unless its prefix has since been taken off.
    const isOpen = endsInAddress(row) || row.text === '?' || IN_ARGUMENTS.test(row.text);
    if (!pieces.overflows(index) && !/^[[(]/.test(next.text) && !isOpen) break;
    if (isNeverAFrame(row.text)) break;
    if (isDivider(next) || next.text.startsWith('[exception ')) break;
    const [likely, unlikely] = pieces.joins(row.text, index);
    if (!FRAME_PUNCTUATION.test(likely)) {
      row = { ...first, text: likely, frames: null };
      continue;
    }
    row = toRow(first, likely);
    if (!row.frames && (pieces.isCutBefore(index) || !next.frames)) {
      const other = toRow(first, unlikely);
      if (other.frames?.certain) row = other;
    }
    // A lone word after a decoded frame is its module, unless it starts the next frame.
    const startsNext =
      /^[\w.]+$/.test(next.text) && /^\(\S+:/.test(pieces.at(index + 1)?.text ?? '');
    const isFrame = row.frames && (row.frames.certain || first.text === '?');
    if (isFrame && !row.frames?.hasRemark && !(isWhole && startsNext))
      best = { row, end: index + 1 };
  }
  return best;
}

function continues(pieces: Pieces, row: LogRow, next: LogRow, index: number): boolean {
  if (row.title || (next.stamp && next.tag !== row.tag)) return false;
  // Old kernels themselves put the site on a line of its own.
  const startsSite = next.frames !== null || STARTS_SITE.test(next.text);
  if (startsSite && AWAITS_SITE.test(row.text.slice(-LONGEST_LABEL)))
    return !OTHER_TITLE.test(row.text) && !next.title;
  if (next.stamp || ELISION.test(next.text)) return false;
  if (isPersonal(next.text) && !isPersonal(row.text)) return false;
  if (/\b[RE]SP$/.test(row.text.slice(-4))) return next.text.startsWith('<');
  if (row.frames || NAMES_OWNER.test(row.text)) return false;
  if (row.text.startsWith('Code:') && CODE_BYTES.test(next.text)) return true;
  if (!pieces.overflows(index) || isDivider(next)) return false;
  const isCut = pieces.isCutBefore(index);
  const isLabelled = LABELLED_SITE.test(row.text);
  if (next.frames?.certain) {
    if (row.text.endsWith(':') && !isLabelled) return false;
    const lacksSite = isLabelled && !HAS_SITE.test(row.text);
    return (
      pieces.isLogged(index - 1) ||
      row.stamp !== null ||
      (lacksSite && (isCut || ENDS_BEFORE_SITE.test(row.text)))
    );
  }
  if (isReasonBelow(next.text) || isReasonAbove(next.text)) return false;
  // A console mixes programs' lines, which have no prefix, with the kernel's.
  if (row.stamp && isDivider(row) && ENDS_SENTENCE.test(row.text)) {
    return STARTS_MID_SENTENCE.test(next.text);
  }
  if (row.stamp && (isCut || pieces.mayBeWrapped(index))) return true;
  if (STARTS_AFRESH.test(next.text)) return false;
  if (isLabelled && STARTS_MID_SENTENCE.test(next.text)) return true;
  if ((isLabelled || isDivider(row)) && ENDS_MID_SENTENCE.test(row.text)) return true;
  const isFrame = STARTS_FRAME.test(next.text) && / |\+0x/.test(next.text);
  const isOwnRow = isFrame || (isReportLine(next.text) && next.text.includes(' = '));
  return isCut && (isLabelled || !isOwnRow);
}

function joinOther(pieces: Pieces, first: LogRow, start: number): Joined {
  let row = first;
  let end = start + 1;
  for (; end < start + MOST_PIECES && row.text.length <= LONGEST_ROW; end++) {
    const next = pieces.at(end);
    if (!next || !continues(pieces, row, next, end)) break;
    row = { ...row, text: pieces.joins(row.text, end)[0], frames: null };
  }
  return { row, end };
}

export function* readRows(lines: Line[]): Generator<LogRow> {
  const pieces = new Pieces(lines);
  let index = 0;
  for (let first = pieces.at(0); first; first = pieces.at(index)) {
    const { row, end }: Joined =
      joinFrames(pieces, first, index) ?? joinOther(pieces, first, index);
    for (let piece = index + 1; piece < end; piece++) row.wrapped.push(pieces.numberAt(piece));
    yield row;
    index = end;
  }
}
