/** Sorts the lines of a text into the things that matter to a stack. */
import { ELISION } from '../base/elision.ts';
import { startingWith } from '../base/patterns.ts';
import type { UnreadLine } from '../base/types.ts';
import { startsWithAddresses } from './columns.ts';
import { ADDRESSES, RESOURCE, THREADS, WAITING } from './locks.ts';
import type { Piece } from './pieces.ts';
import { rejoinRow } from './rejoin.ts';
import type { StackRow } from './row.ts';
import { commandOf, LISTED_PROCESSOR, LISTED_THREAD, startsSection } from './syntax.ts';

export type Entry =
  /** New output starts. `announces` says that a stack is sure to follow. */
  | { kind: 'section'; title: string | null; announces: boolean }
  | { kind: 'column heads' | 'unwind warning' | 'elision' }
  /** `lastLine` is the number of the line that a wrapped row ends on. */
  | { kind: 'row'; row: StackRow; line: UnreadLine; lastLine: number }
  /** `listed` is a word of memory, as `dps` prints it. */
  | { kind: 'other' | 'listed' | 'broken row'; line: UnreadLine };

/** A line that may or may not turn out to be part of a stack. */
export type Stray = Extract<Entry, { line: UnreadLine }>;

export const COLUMN_HEADS =
  /^(?:# +)?(?:Memory +)?(?:Child(?:EBP|-SP)\b(?! +IP)|RetAddr +(?::|Call|Args)|Call Site$)/;
const REST_OF_HEADS = /^(?::|(?:: )?(?:Call )?Site|: Call|[Calite S]{1,8})$/;
const STACK_COMMAND = /(?:^|; *)(?:~[\d*#.]* *e? *|\d+ *)?k[bcpPvnfLM]*(?: |$)/;
const STACK_LABEL = /^(?:[A-Z_]*STACK_TEXT|[A-Z_]+_STACK):$/;
export const THREAD =
  /^(?:THREAD [0-9a-f`]{8,17}(?= +Cid)|(?:[.#] *)?\d+ +Id: [0-9a-f]+\.[0-9a-f]+)/i;
const OTHER_HEADING = startingWith(LISTED_THREAD, LISTED_PROCESSOR, RESOURCE, THREADS);
export const UNWIND_WARNING = /^WARNING: (?:Stack unwind|Frame IP not)/;
/** Notices that the debugger prints between rows as it loads symbols. */
const NOTICE = startingWith(
  /\*\*\* (?:ERROR|WARNING|Stack trace for)|WARNING: /, // *** ERROR: Module load completed but…
  /Unable to (?:load image|read dynamic function)/, // Unable to load image kettle.sys
  /(?:DBGHELP|SYMSRV): |Page \w+ not present|<Intermediate frames/, // DBGHELP: kettle - no symbols
);
const NOTICE_END = /(?:wrong\.|resets it|error 0n\d+|details|entries|\.(?:sys|dll|exe)(?: -)?|>)$/i;
const MOST_NOTICE_PIECES = 3;
/** `dps` and its kin print a word of memory much as `k` prints a frame, but with two spaces. */
const MEMORY_ROW = /^[0-9a-f`]{8,17} {2}[0-9a-f`]{8,17}(?: [^ ]|$)/i;
/** Commands whose output looks like a stack's rows, and is no stack. */
const LISTING_COMMAND = /^(?:d[dpq][sp]|kd|\.frame)(?: |$)/;
const LISTED = /^(?:[0-9a-f]{2} )?[0-9a-f]{8}/i;

export function* entriesOf(pieces: Piece[]): Generator<Entry> {
  let announced = false;
  let inListing = false;
  let inWaiters = false;
  let noticeLeft = 0;
  let resumeAt = 0;
  for (const [index, { number, text }] of pieces.entries()) {
    if (index < resumeAt) continue;
    const line = { number, text };
    const inNotice = noticeLeft > 0;
    noticeLeft = NOTICE_END.test(inNotice ? text : '') ? 0 : noticeLeft - 1;
    inWaiters = WAITING.test(text) || (inWaiters && ADDRESSES.test(text));

    if (startsSection(text)) {
      const section = readSection(text);
      announced = section.announces;
      inListing = LISTING_COMMAND.test(commandOf(text) ?? '');
      yield section;
    } else if (COLUMN_HEADS.test(text)) {
      [announced, inListing] = [true, false];
      if (REST_OF_HEADS.test(pieces[index + 1]?.text ?? '')) resumeAt = index + 2;
      yield { kind: 'column heads' };
    } else if (NOTICE.test(text)) {
      noticeLeft = NOTICE_END.test(text) ? 0 : MOST_NOTICE_PIECES;
      if (UNWIND_WARNING.test(text)) yield { kind: 'unwind warning' };
    } else if (ELISION.test(text)) {
      yield { kind: 'elision' };
    } else if (inWaiters || THREAD.test(text) || OTHER_HEADING.test(text)) {
      [announced, inListing] = [false, false];
      yield { kind: 'section', title: threadTitle(text), announces: false };
    } else if (inListing ? LISTED.test(text) : !announced && MEMORY_ROW.test(text)) {
      yield { kind: 'listed', line };
    } else {
      inListing &&= text.includes('!');
      const found = rejoinRow(pieces, index);
      if (inNotice && !(found ? isPlainlyRow(found.row) : /\w!\w|\+0x/.test(text))) continue;
      noticeLeft = 0;
      if (found) resumeAt = found.end;
      const lastLine = pieces[resumeAt - 1]?.number ?? number;
      if (found) yield { kind: 'row', row: found.row, line, lastLine };
      else yield { kind: startsWithAddresses(text) ? 'broken row' : 'other', line };
    }
  }
}

function isPlainlyRow({ columns, site }: StackRow): boolean {
  return columns.cells > 0 || columns.number !== null || /[!+]/.test(site.site);
}

function readSection(text: string): Entry & { kind: 'section' } {
  const command = commandOf(text);
  if (command !== null) {
    return { kind: 'section', title: command || null, announces: STACK_COMMAND.test(command) };
  }
  const announces = STACK_LABEL.test(text);
  return { kind: 'section', title: announces ? text.slice(0, -1) : null, announces };
}

function threadTitle(text: string): string | null {
  const title = LISTED_THREAD.exec(text)?.[1] ?? THREAD.exec(text)?.[0];
  return title?.replace(/^[.#] */, '').replace(/ +/g, ' ') ?? null;
}
