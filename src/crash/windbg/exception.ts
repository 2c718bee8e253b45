/** What the debugger prints about an exception, and about the access that raised it. */
import { toHex, WORD } from '../base/hex.ts';
import type { Hex, Incident } from '../base/types.ts';
import type { Piece } from './pieces.ts';
import { startsSection } from './syntax.ts';

type PrintedAccess = Pick<Incident, 'address' | 'access'>;

export interface ExceptionMention {
  code: Hex;
  /** The debugger stopped for it just then, as opposed to printing a record of it. */
  stopped: boolean;
  firstChance: boolean;
}

const STOPPED =
  /\w - code ([0-9a-f]{8}) \((?:first|!!!|second)|^\([0-9a-f.]+\): .* - code ([0-9a-f]{8})\b/i;
const RECORDED = /^(?:ExceptionCode: +|EXCEPTION_CODE: +\(\w+\) 0x)([0-9a-f]{8})\b/;
const ATTEMPT = new RegExp(`^Attempt to (read|write|execute) [a-z -]*address (${WORD})`, 'i');
const ADDRESS_LABEL = /^(READ|WRITE|EXECUTE)_ADDRESS: */;
const ADDRESS = new RegExp(
  `^(?:Target machine operating system not supported +)?(${WORD})\\b`,
  'i',
);
/** The debugger adds the operand's address and content, as in `ds:0023:00000010=????????`. */
const UNREADABLE_OPERAND = new RegExp(`\\b[cdefgs]s:(?:[0-9a-f]{4}:)?(${WORD})=\\?\\?`, 'i');
/** Complaints about missing symbols can stand between the label and its address. */
const REACH = 12;
const ACCESSES = ['read', 'write', 'execute'] as const;

/** A breakpoint, in native and in WOW64 code, and the break that wakes a debugger. */
export const BREAKS = ['0x80000003', '0x4000001f', '0x80000007'];

export function readException(text: string): ExceptionMention | null {
  const stopped = text.includes(' - code ') ? STOPPED.exec(text) : null;
  const code = stopped?.[1] ?? stopped?.[2] ?? RECORDED.exec(text)?.[1];
  if (!code) return null;
  return { code: toHex(code), stopped: stopped !== null, firstChance: text.includes('(first') };
}

function toAccess(verb: string, address: string): PrintedAccess {
  const access = ACCESSES.find((each) => each === verb.toLowerCase()) ?? null;
  return { address: toHex(address), access };
}

/** The exception record's own account: `Attempt to write to address 00000010`. */
export function readAttempt(pieces: Piece[]): PrintedAccess | null {
  const piece = pieces.find(({ text }) => ATTEMPT.test(text));
  const [, verb, address] = ATTEMPT.exec(piece?.text ?? '') ?? [];
  return verb && address ? toAccess(verb, address) : null;
}

/** The field of `!analyze`: `WRITE_ADDRESS:  00000010`. */
export function readAccessLabel(pieces: Piece[]): (PrintedAccess & { piece: Piece }) | null {
  for (const [index, piece] of pieces.entries()) {
    const [label, verb] = ADDRESS_LABEL.exec(piece.text) ?? [];
    if (!label || !verb) continue;
    const following = pieces.slice(index + 1, index + REACH).map(({ text }) => text);
    const section = [piece.text.slice(label.length), ...following];
    const first = section.find((each) => ADDRESS.test(each) || startsSection(each));
    const address = ADDRESS.exec(first ?? '')?.[1];
    if (address) return { ...toAccess(verb, address), piece };
  }
  return null;
}

/** In a live session, the address of an access violation stands only beside the instruction. */
export function readUnreadableOperand(pieces: Piece[]): Hex | null {
  const piece = pieces.find(({ text }) => text.includes('=??'));
  const address = UNREADABLE_OPERAND.exec(piece?.text ?? '')?.[1];
  return address ? toHex(address) : null;
}
