import { WORD } from '../base/hex.ts';
import { indentOf } from '../base/lines.ts';
import { regex } from '../base/patterns.ts';
import type { Line } from '../base/types.ts';
import { LISTED_THREAD } from './syntax.ts';

/** A line that is not blank, trimmed. */
export interface Piece extends Pick<Line, 'number' | 'text' | 'width' | 'stamp' | 'time'> {
  quoting: string;
  indent: number;
  /** It is as wide as its paragraph was wrapped, so it may have been cut in the middle of a word. */
  full: boolean;
}

/** The narrowest width at which a console or a mail program wraps lines. */
export const NARROWEST_WRAP = 60;

/** What forums, wikis and code formatters do to a row, and how to undo it. */
const MARKUP: [RegExp, string][] = [
  [/^\*\*(?=\w)|(?<=[\w\])])\*\*$|\\(?=`)|\\(?=_)(?<=!\S{0,99})/g, ''],
  [/(?<=\b(?:0x)?[0-9a-f]{8})['‘’´](?=[0-9a-f]{8}\b)/g, '`'],
  [/ \+ 0x(?<=!\S{1,200} \+ 0x)/, '+0x'],
  [/(?<=\w)\[(?=[A-Za-z]:\\)/, ' ['],
  // WinDbg's own mark on a row that it reached through a trap frame.
  [/(?<=[0-9a-f]{8}) \(T\)(?= )/, ''],
];
const MAY_HOLD_MARKUP = /\(T\)|\*\*|\\[`_]|['‘’´][0-9a-f]{8}| \+ 0x|\w\[[A-Za-z]:/;
const ROW_START = regex`(?:[0-9a-f]{2} )?${WORD} ${WORD} `; // 03 a0001080 a0002000 kettle!Boil
const ROW_END = /[!+]\w{1,99}|[\])]|STACK_TEXT:|Call Site|to Child|wrong\./; // +0x40
/** The spaces between two rows that a web page has run together. */
const NEXT_ROW = regex`(?<! ) +(?=${ROW_START})(?<=${ROW_END} +)| (?=WARNING: (?:Stack unwind|Frame IP))`;

function withoutMarkup(text: string): string {
  if (!MAY_HOLD_MARKUP.test(text)) return text;
  return MARKUP.reduce((plain, [markup, original]) => plain.replace(markup, original), text);
}

function rowsIn(text: string): string[] {
  const thread = LISTED_THREAD.exec(text)?.[0];
  if (thread && thread !== text) return [thread, text.slice(thread.length).trimStart()];
  const isCrowded = text.indexOf('!') !== text.lastIndexOf('!') || /^STACK_TEXT: +\w/.test(text);
  return isCrowded ? text.split(NEXT_ROW) : [text];
}

/** Drops blank lines, noting first the width at which each paragraph was wrapped. */
export function toPieces(lines: Line[]): Piece[] {
  const pieces: Piece[] = [];
  let wrapWidth = 0;
  for (const [index, { number, text, width, stamp, time, quoting = '' }] of lines.entries()) {
    if (text === '') continue;
    if (!lines[index - 1]?.text) wrapWidth = wrapWidthFrom(lines, index);
    const indent = indentOf(text);
    const whole = withoutMarkup(text.slice(indent));
    const full = width === wrapWidth;
    for (const part of rowsIn(whole)) {
      pieces.push({ number, text: part, width, stamp, time, quoting, indent, full });
    }
  }
  return pieces;
}

/** The widest line's width, unless many lines stop at one column and only a few pass it. */
function wrapWidthFrom(lines: Line[], start: number): number {
  if (!lines[start + 1]?.text) return lines[start]?.width ?? 0;
  const counts = new Map<number, number>();
  for (let at = start; lines[at]?.text; at++) {
    const width = lines[at]?.width ?? 0;
    counts.set(width, (counts.get(width) ?? 0) + 1);
  }
  const widths = [...counts].sort(([a], [b]) => b - a);
  let wider = 0;
  for (const [width, count] of widths) {
    if (count > 2 * Math.max(wider, 1) && width >= NARROWEST_WRAP) return width;
    wider += count;
  }
  return widths[0]?.[0] ?? 0;
}
