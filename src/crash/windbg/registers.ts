import { toHex, WORD } from '../base/hex.ts';
import type { Hex } from '../base/types.ts';
import type { Piece } from './pieces.ts';
import { startsSection } from './syntax.ts';

export interface RegisterDump {
  registers: Record<string, Hex>;
  /** The index of the line after the last register. */
  end: number;
  /** Saved when the fault happened, rather than taken when the debugger stopped. */
  saved: boolean;
}

const GENERAL = '[er](?:[abcd]x|[sd]i|[sbi]p)|[rx]\\d{1,2}|fp|lr|sp|pc|efl|psr';
const REGISTER = new RegExp(
  `(?<![^ ])(?:(${GENERAL})=(${WORD})|([cdefgs]s)=([0-9a-f]{4}))(?![^ ])`,
  'gi',
);
const SAVED_CONTEXT =
  /^(?:TRAP_FRAME:|CONTEXT:|NOTE: The trap frame|ErrCode = |Last set context)|> ?\.(?:trap|e?cxr)\b/;
/** Commands that print the registers of some caller or other thread, where nothing faulted. */
const ELSEWHERE = /> ?\.(?:frame|thread)\b/;
/** The fewest registers that make a dump. Prose may quote one or two. */
const FEWEST_REGISTERS = 3;

/** Each set of registers is kept apart: a mix of two would describe no real moment. */
export function readRegisterDumps(pieces: Piece[]): RegisterDump[] {
  const dumps: RegisterDump[] = [];
  let dump: RegisterDump | null = null;
  let saved = false;
  let isElsewhere = false;
  for (const [index, { text }] of pieces.entries()) {
    if (startsSection(text) || SAVED_CONTEXT.test(text)) {
      dump = null;
      saved = SAVED_CONTEXT.test(text);
      isElsewhere = ELSEWHERE.test(text);
    }
    const found = registersIn(text);
    if (found.length === 0 || isElsewhere) continue;
    if (!dump || found.some(([name]) => dump?.registers[name] !== undefined)) {
      dump = { registers: {}, end: index, saved };
      dumps.push(dump);
    }
    Object.assign(dump.registers, Object.fromEntries(found));
    dump.end = index + 1;
  }
  return dumps.filter(({ registers }) => Object.keys(registers).length >= FEWEST_REGISTERS);
}

export function instructionPointer({ registers }: RegisterDump): Hex | null {
  return registers.rip ?? registers.eip ?? registers.pc ?? null;
}

export function registersIn(text: string): [string, Hex][] {
  if (!text.includes('=')) return [];
  if (!/^\w+=/.test(text) && !/^[a-z]{2} /.test(text)) return [];
  return [...text.matchAll(REGISTER)].map((found) => [
    (found[1] ?? found[3] ?? '').toLowerCase(),
    toHex(found[2] ?? found[4] ?? ''),
  ]);
}
