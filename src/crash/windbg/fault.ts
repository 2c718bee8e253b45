import { toHex, WORD } from '../base/hex.ts';
import { unnamedSite } from '../base/names.ts';
import type { BugcheckArgument, CallSite, Fault, Hex, Incident } from '../base/types.ts';
import { readCallSite } from './call-site.ts';
import type { Piece } from './pieces.ts';
import { instructionPointer, readRegisterDumps, type RegisterDump } from './registers.ts';
import { startsSection } from './syntax.ts';

type Instruction = Pick<Fault, 'address' | 'bytes' | 'instruction'>;

const LABEL = 'FAULTING_IP:';
export const DISASSEMBLY = new RegExp(
  `^(?:[0-9a-f]{4}:)?(${WORD}) +((?:[0-9a-f]{2}){1,15}|\\?\\?)(?: +|$)`,
  'i',
);
/** The debugger adds the operand's address and content, as in `ds:0023:00000010=????????`. */
const OPERAND_NOTE = / [cdefgs]s:[0-9a-f:`]+=/i;
/** The most lines that a wrapped call site and its instruction take up. */
const REACH = 12;

/** Where the processor stands once Windows has stopped, long after any fault. */
const STOPPING = /^(?:KeBugCheck|DbgBreakPointWithStatus|RtlpBreakWithStatus)/;
const NOT_IN_DUMP = /^Page \w+ not present/;

const NO_INSTRUCTION: Instruction = { address: null, bytes: [], instruction: null };

/** Of several sets of registers, takes the one from the moment of the fault. */
export function readProcessorState(
  pieces: Piece[],
  values: BugcheckArgument[],
): Pick<Incident, 'registers' | 'fault'> {
  const labelled = readLabelledFault(pieces);
  const dumps = readRegisterDumps(pieces).filter(
    (each) => !STOPPING.test(readFaultAfter(each, pieces)?.symbol ?? '') || values.length === 0,
  );
  const stoppedAt = (address: Hex | null | undefined): RegisterDump | undefined =>
    dumps.find((each) => address && instructionPointer(each) === address);
  const dump =
    stoppedAt(labelled?.address) ??
    values.map(({ value }) => (BigInt(value) ? stoppedAt(value) : undefined)).find(Boolean) ??
    dumps.find((each) => each.saved) ??
    // After a stop, any others are from some later moment of the session.
    (values.length === 0 ? dumps[0] : undefined);
  const fault = labelled ?? (dump ? readFaultAfter(dump, pieces) : null);
  return { registers: dump?.registers ?? {}, fault };
}

function textsFrom(pieces: Piece[], start: number): string[] {
  return pieces
    .slice(start, start + REACH)
    .map(({ text }) => text)
    .filter((text) => !NOT_IN_DUMP.test(text));
}

/** The instruction that `!analyze` names as `FAULTING_IP`. */
function readLabelledFault(pieces: Piece[]): Fault | null {
  const start = pieces.findIndex(({ text }) => text.startsWith(LABEL));
  if (start < 0) return null;
  const [label = '', ...following] = textsFrom(pieces, start);
  const { before, instruction } = splitAtInstruction([label.slice(LABEL.length), ...following]);
  const site = readCallSite(joinSite(before)) ?? readCallSite(joinSite(before.slice(0, 2)));
  return toFault(site, instruction);
}

/** The instruction that the debugger prints under a set of registers. */
function readFaultAfter(dump: RegisterDump, pieces: Piece[]): Fault | null {
  const { before, instruction } = splitAtInstruction(textsFrom(pieces, dump.end));
  if (!instruction || instruction.address !== instructionPointer(dump)) return null;
  // The flags may come first.
  const start = before.findIndex((text) => /[!+]/.test(text));
  const label = start < 0 ? '' : joinSite(before.slice(start));
  const fault = toFault(readCallSite(label.replace(/:$/, '')), instruction);
  return fault && label.includes('[inlined in') ? { ...fault, inline: true } : fault;
}

function toFault(site: CallSite | null, instruction: Instruction | null): Fault | null {
  if (!site && !instruction) return null;
  return {
    ...(site ?? unnamedSite(instruction?.address ?? '')),
    ...(instruction ?? NO_INSTRUCTION),
    code: null,
  };
}

function joinSite(texts: string[]): string {
  return texts.join(' ').trim();
}

function splitAtInstruction(texts: string[]): {
  before: string[];
  instruction: Instruction | null;
} {
  const end = texts.findIndex(startsSection);
  const section = end < 0 ? texts : texts.slice(0, end);
  const at = section.findIndex((text) => DISASSEMBLY.test(text));
  if (at < 0) return { before: section, instruction: null };
  return { before: section.slice(0, at), instruction: readInstruction(section.slice(at)) };
}

function readInstruction([first = '', ...following]: string[]): Instruction {
  const [columns = '', address = '', bytes = ''] = DISASSEMBLY.exec(first) ?? [];
  let text = first.slice(columns.length);
  for (const next of following) {
    if (!continuesInstruction(text, next)) break;
    text += ` ${next}`;
  }
  const instruction = (text.split(OPERAND_NOTE, 1)[0] ?? '').replace(/ +/g, ' ').trim();
  return {
    address: toHex(address),
    bytes: bytes.toLowerCase().match(/[0-9a-f]{2}/g) ?? [],
    instruction: /^\?*$/.test(instruction) ? null : instruction,
  };
}

export function continuesInstruction(text: string, next: string): boolean {
  const wantsMore = text === '' || /(?:,|\bptr|word|\bbyte)$/.test(text);
  const isOperand = /^(?:ptr\b|\[\w|(?:\w+,)?(?:[a-z]*word|byte)(?: ptr|$))/.test(next);
  const lacksOperands = !text.includes(' ') && /^\w+,\S/.test(next);
  return wantsMore || isOperand || lacksOperands;
}
