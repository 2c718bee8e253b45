/** What the lines above a trace say of a bad access: its address, its kind and the error code. */
import { toHex } from '../base/hex.ts';
import { anyOf, regex } from '../base/patterns.ts';
import type { Incident } from '../base/types.ts';

const BAD_ACCESS = anyOf(
  /[Uu]nable to handle|[Kk]ernel NULL pointer|Unhandled fault|general protection fault/,
  /(?:Read|Write) of size/, // Read of size 8 at addr ffff888100a41000
  /(?:Out-of-bounds|Use-after-free|Invalid) (?:read|write)/, // Invalid read at 0xffff888100a41000
);
const POINTER = /((?:0x)?[0-9a-f]{8,16}|0x[0-9a-f]+)\b|\(null\)/;
/** `BUG: kernel NULL pointer dereference, address: 0000000000000010` */
const ADDRESS = regex`^(?:BUG: |Oops: |CPU \d+ )?${BAD_ACCESS}.{0,100}?\b(?:address:?|addr|at) +${POINTER}`;
/** The error code of a memory fault. Other traps print an unrelated number in the same position. */
const ERROR_CODE =
  /^(?:(?:Oops: |Internal error: )?Oops: |#PF: error_code\(|ESR = |Unhandled fault: .*\()((?:0x)?[0-9a-f]+)(?:\)| \[|$)/;

const ACCESSES: [Incident['access'], RegExp][] = [
  [
    'execute',
    /^#PF.*(?:instruction fetch|INSTR)|nable to handle.{0,40}(?:execute|instruction fetch)/,
  ],
  [
    'write',
    /^#PF.*(?:write access|WRITE)|^Write of size|\bWnR = 1|(?:handle kernel|when|on|^[\w-]+) write (?:to|at)\b|when write$/,
  ],
  [
    'read',
    /^#PF.*(?:read access|read fault)|^Read of size|\bWnR = 0|(?:handle kernel|when|on|^[\w-]+) read (?:from|at)\b|when read$/,
  ],
];

export function readCause(text: string, incident: Incident): void {
  if (incident.address === null) {
    const [found, address = '0'] = ADDRESS.exec(text) ?? [];
    if (found) incident.address = toHex(address);
  }
  const code = ERROR_CODE.exec(text)?.[1];
  if (code) incident.errorCode ??= toHex(code);
  incident.access ??= ACCESSES.find(([, pattern]) => pattern.test(text))?.[0] ?? null;
}

/** PowerPC, RISC-V and MIPS print the processor's reason among the registers. */
export function causeFromRegisters(incident: Incident): void {
  if (incident.kind !== 'oops') return;
  const { dsisr, cause, scause, cr2 } = incident.registers;
  // Only a page fault gives an x86 oops its error code, and a page fault leaves its address in CR2.
  if (incident.errorCode) incident.address ??= cr2 ?? null;
  incident.errorCode ??= dsisr ?? cause ?? scause ?? null;
}
