/**
 * Picks out the debugger's own output about a crash. People attach these lines to bug reports, so a
 * line is kept only if its form is known: prose, other events and the session's paths stay out.
 */
import { sort } from 'd3-array';
import { ELISION } from '../base/elision.ts';
import { WORD } from '../base/hex.ts';
import { regex } from '../base/patterns.ts';
import { EXPLAINED, LABELLED } from './arguments.ts';
import { DESCRIPTION_REACH, readStatement, VALUES_REACH } from './bugcheck.ts';
import { COLUMN_HEADS, THREAD, UNWIND_WARNING } from './entries.ts';
import { BANNER } from './episodes.ts';
import { readException } from './exception.ts';
import { continuesInstruction, DISASSEMBLY } from './fault.ts';
import type { Piece } from './pieces.ts';
import { registersIn } from './registers.ts';
import { continuesField, FIELD, TYPE } from './structs.ts';
import { commandOf, LISTED_PROCESSOR, LISTED_THREAD, startsSection } from './syntax.ts';

/** The fields of `!analyze` that are about the crash, and not about the machine or the session. */
const FIELD_NAMES = [
  '(?:READ|WRITE|EXECUTE)_ADDRESS',
  '(?:BUGCHECK|FAULTING|FOLLOWUP|EXCEPTION|FAILURE|BUCKET|IMAGE|SYMBOL)_(?!SOURCE_(?:CODE|FILE|LINE:)|PATH)[A-Z0-9_]+',
  '[A-Z_]*STACK(?:_TEXT|_COMMAND)?',
  '(?:PROCESS|MODULE)_NAME',
  '(?:DEVICE|DRIVER)_OBJECT',
  '(?:IRP|LOCK|POOL)_ADDRESS',
  'TRAP_FRAME|CONTEXT|TSS|CURRENT_IRQL|ERROR_CODE|MM_INTERNAL_CODE|DPC_TIMEOUT_TYPE|DRVPOWERSTATE_SUBCODE',
  'LAST_CONTROL_TRANSFER|DEFAULT_BUCKET_ID|FAILED_INSTRUCTION_ADDRESS|IP_IN_[A-Z_]+|FREED_POOL_TAG',
  'OS_VERSION|OSPLATFORM_TYPE|BUILDLAB_STR|WRONG_SYMBOLS_[A-Z]+',
];

/** `unable to get nt!MmPoolCodeEnd`, between an access's label and its address. */
const UNREADABLE = /^(?:\w+: )?unable to (?:get nt!\w+|read from [0-9a-f]+)$/i;

const FORMS = [
  UNREADABLE,
  BANNER,
  /^\*(?:\*{50,}| +\*)$/,
  COLUMN_HEADS,
  THREAD,
  LISTED_THREAD,
  LISTED_PROCESSOR,
  // A longer mark of a gap holds someone's remark.
  regex`^(?=.{1,24}$)${ELISION}`,
  /^(?:Implicit thread is now|Using context of thread) [0-9a-f`]+$|^\*\*\* Stack trace for last set/,
  UNWIND_WARNING,
  EXPLAINED,
  LABELLED,
  DISASSEMBLY,
  FIELD,
  TYPE,
  new RegExp(`^(?:${FIELD_NAMES.join('|')}):`),
  // A bugcheck's values, and the lines that lead to them.
  /^Arguments(?::$| +[0-9a-f]{8})|^\(0x[0-9a-f]+, ?0x|^Probably caused by :|^Bug ?Check String +:/i,
  // A trap frame's preamble and flags, and the second line of the unwinder's warning.
  /^(?:NOTE: The trap frame|Some register values|ErrCode = |iopl=|cr2=|(?:may )?be wrong\.$|wrong\.$)/,
  // An exception record.
  /^(?:Exception(?:Address|Flags)|NumberParameters|Parameter\[\d+\]|Subcode): |^Attempt to \w+ [a-z -]*address [0-9a-f]/,
  // `kettle!Boil+0x40:` above an instruction, and `ds:0023:00000010=????????` wrapped under one.
  /^[\w.-]+(?:![^ ].*|\+0x[0-9a-f]+)(?<=[\w\]]):$|^[cdefgs]s:[0-9a-f:`]+=\S+$/,
  // `[c:\src\boil.c @ 12]`, wrapped under a call site.
  /^\[[^[\]@]+@ \d+\]:?$/,
  // A thread's process, and complaints about symbols that name no folder.
  /^Owning Process +[0-9a-f]+ +Image:|^\*\*\* (?:ERROR|WARNING): [^\\/]*$|^\*+ Kernel symbols are WRONG/,
];
/** What `!analyze` puts on the line under a field's name: `kettle!Boil+40`, or an address. */
const VALUE = new RegExp(
  `^(?:[\\w.-]*(?:!\\S.*)?\\+[0-9a-f]+(?: \\[.*)?|${WORD}(?: [\\w ]{0,20}pool)?)$`,
  'i',
);
const PATH = /[A-Za-z]:\\|\\\\|\w\*/;

/** `isKnown` tells of lines that were read elsewhere, such as the rows of a stack. */
export function ownLines(
  pieces: Piece[],
  headline: Piece,
  isKnown: (line: number) => boolean,
): number[] {
  const own = pieces.map(
    (piece, at) => piece === headline || isKnown(piece.number) || hasOwnForm(pieces, at),
  );
  for (const [at, { number }] of pieces.entries()) {
    if (own[at] && !isKnown(number)) own.fill(true, at, at + 1 + continuationsOf(pieces, at));
  }
  const kept = pieces.filter(({ text, stamp }, at) => {
    if (stamp === 'other' && headline.stamp !== 'other') return false;
    const command = commandOf(text);
    return command === null ? own[at] : own[at + 1] && command !== '' && !PATH.test(command);
  });
  return sort(new Set([headline, ...kept].map(({ number }) => number)));
}

function hasOwnForm(pieces: Piece[], at: number): boolean {
  const text = pieces[at]?.text ?? '';
  return (
    FORMS.some((form) => form.test(text)) ||
    registersIn(text).length > 0 ||
    readException(text) !== null ||
    readStatement(pieces, at) !== null
  );
}

/** How many of the lines under an own line carry it on. */
function continuationsOf(pieces: Piece[], at: number): number {
  const [piece, next] = [pieces[at], pieces[at + 1]];
  if (!piece || !next) return 0;
  const { text } = piece;
  if (startsSection(text) || UNREADABLE.test(text)) return Number(VALUE.test(next.text));
  const following = pieces.slice(at + 1, at + DESCRIPTION_REACH);
  if (EXPLAINED.test(text)) return restOfArgument(piece, following);
  const form = readStatement(pieces, at)?.form;
  if (form === 'title') return linesUpTo(/^Arg(?:uments|1):/, following);
  if (form || text.startsWith('(0x')) {
    const isWhole = /[)}]/.test(text) || !/[({]|bugcheck\. /.test(text);
    return isWhole ? 0 : linesUpTo(/[)}]/, pieces.slice(at, at + VALUES_REACH));
  }
  const field = FIELD.exec(text)?.[0];
  const isProse = /\w \w+ \w/.test(next.text);
  if (field) return Number(!isProse && continuesField(text.slice(field.length).trim(), next.text));
  const columns = DISASSEMBLY.exec(text)?.[0];
  return columns ? Number(continuesInstruction(text.slice(columns.length), next.text)) : 0;
}

/** An argument's meaning goes on to the next argument, or as far as it is indented. */
function restOfArgument(argument: Piece, following: Piece[]): number {
  const end = following.findIndex(
    ({ text, number }, at) => number !== argument.number + at + 1 || EXPLAINED.test(text),
  );
  if (following[end]?.number === argument.number + end + 1) return end;
  const outdented = following.findIndex(
    ({ indent }, at) => at === end || indent <= argument.indent,
  );
  return outdented < 0 ? following.length : outdented;
}

/** The number of lines before one that matches, if they run on to it with no blank line between. */
function linesUpTo(pattern: RegExp, pieces: Piece[]): number {
  const end = pieces.findIndex(({ text }) => pattern.test(text));
  const isUnbroken = pieces[end]?.number === (pieces[0]?.number ?? 0) + end;
  return isUnbroken ? end : 0;
}
