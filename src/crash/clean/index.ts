/** The clean-up that every dialect shares. */
import { CrashError } from '../base/error.ts';
import { LINE_END } from '../base/lines.ts';
import type { Line } from '../base/types.ts';
import { plainCharacters, withoutNuls } from './characters.ts';
import { signBy, type Draft } from './draft.ts';
import { takeMargins } from './margins.ts';
import { Records, type LogRecord } from './records.ts';

/** The indentation after the last `>` stays, since it shows how structures nest. */
const MAIL_QUOTING = /^ {0,8}(?:>|\|(?= ))(?: {0,3}(?:>|\|(?= ))){0,20} ?/;
/** A web page or a chat may run a log's lines together. Their uptimes still part them. */
const NEXT_UPTIME =
  /(?=(?:<\d>)?\[ {0,5}\d{1,9}\.\d{6}\])(?<!kernel: ?|\.\d{6}\] ?|<\d>|^[ >]{0,20})/g;
const UPTIMES = /\[ *\d+\.\d{6}\].+?\[ *\d+\.\d{6}\]/;
const HTML_BREAK = /<br ?\/?>(?!$)/gi;
const FENCE = /^ *(?:```+|~~~+)(?:[\w+-]{1,20}$)?|(?<!`)```+$|^ *\{(?:code|noformat)[^}]{0,30}\}/g;

/** No debugger prints a line this long, and cutting one bounds the work of every pattern. */
const LONGEST_LINE = 8000;
/** Each line costs memory, whatever its length. A real log of 50 MB has fewer. */
const MOST_LINES = 1_200_000;
/** No crash has this many lines in a row that are this short, so the rest of such a run is skipped. */
const LONGEST_SHORT_RUN = 500;
const SHORT_LINE = 6;

function* partsOf(text: string, separator: RegExp): Generator<string> {
  let start = 0;
  for (const { 0: found, index } of text.matchAll(separator)) {
    yield text.slice(start, index);
    start = index + found.length;
  }
  yield text.slice(start);
}

function piecesOf(raw: string): Iterable<string> {
  if (raw.includes('<') && raw.search(HTML_BREAK) >= 0) return partsOf(raw, HTML_BREAK);
  const mayRunOn = raw.indexOf('[') !== raw.lastIndexOf('[');
  return mayRunOn && UPTIMES.test(raw.slice(0, 400)) ? partsOf(raw, NEXT_UPTIME) : [raw];
}

function draftOf(raw: string, number: number): Draft {
  const plain = plainCharacters(raw.slice(0, LONGEST_LINE)).trimEnd();
  const whole = plain.replace(MAIL_QUOTING, '');
  return {
    number,
    text:
      whole.includes('```') || /^ *[~{]/.test(whole) ? whole.replace(FENCE, '').trimEnd() : whole,
    stamp: null,
    tag: null,
    time: null,
    width: whole.length,
    quoting: plain.slice(0, plain.length - whole.length),
    writer: null,
  };
}

function add(lines: Draft[], line: Draft): void {
  if (lines.push(line) <= MOST_LINES) return;
  throw new CrashError(
    `The text has over ${MOST_LINES.toLocaleString('en')} lines. Cut out the part around the crash, or give only the kernel's lines, as "dmesg" or "journalctl -k" prints them.`,
  );
}

function lineEndsIn(text: string): number {
  return text.match(LINE_END)?.length ?? 0;
}

function addRecord(lines: Draft[], record: LogRecord, firstNumber: number): void {
  const { source, index, message, isVerbatim, writer, time } = record;
  let number = firstNumber + lineEndsIn(source.slice(0, index));
  for (const raw of message.trimEnd().split(LINE_END)) {
    const line = draftOf(raw, isVerbatim ? number++ : number);
    line.time = time;
    signBy(line, writer);
    add(lines, line);
  }
}

function draftsOf(text: string): Draft[] {
  const lines: Draft[] = [];
  const lineEnd = new RegExp(LINE_END);
  const records = new Records(text);
  let shortRun = 0;
  for (let start = 0, number = 1; start <= text.length; number++) {
    let record = records.at(start);
    const hasRecord = record !== null;
    for (; record; record = records.at(start)) {
      addRecord(lines, record, number);
      number += lineEndsIn(record.source);
      start += record.source.length;
    }
    lineEnd.lastIndex = start;
    const next = lineEnd.test(text) ? lineEnd.lastIndex : text.length + 1;
    shortRun = next - start <= SHORT_LINE ? shortRun + 1 : 0;
    if (shortRun <= LONGEST_SHORT_RUN) {
      const raw = text.slice(start, next).trimEnd();
      if (raw !== '' || (!hasRecord && lines.at(-1)?.width !== 0)) {
        for (const piece of piecesOf(raw)) {
          const line = draftOf(piece, number);
          const inner = records.within(line.text);
          if (inner) addRecord(lines, inner, number);
          else add(lines, line);
        }
      }
    }
    start = next;
  }
  return lines;
}

/** Each line keeps the number that it had in the text. A run of blank lines becomes one. */
export function cleanLines(text: string): Line[] {
  const lines = draftsOf(withoutNuls(text));
  takeMargins(lines);
  return lines;
}
