/** Decodes the reason that each processor gives for a fault. */
import { bitsAt, hex } from '../../base/numbers.ts';

export interface Decoded {
  /** Completes "The code means …". */
  meaning: string;
  working: string[];
}

const UNMAPPED = 'an address that is not mapped';
const FORBIDDEN = 'a page that does not allow it';
const MISALIGNED = 'an address that is not aligned';
const NO_ANSWER = 'an address where the bus or device gave an error';
const FETCH = 'an instruction fetch from';

function operation(writes: number): string {
  return writes ? 'a write to' : 'a read from';
}

function writeBit(value: bigint, bit: number): string {
  return `bit ${bit} is ${bitsAt(value, bit) ? '1: a write' : '0: a read'}`;
}

const X86_RARE_BITS: [number, string][] = [
  [3, 'a reserved bit was set in a page table'],
  [4, 'an instruction fetch'],
  [5, 'a protection key forbade it'],
  [6, 'a shadow stack access'],
];

export function x86PageFault(code: bigint): Decoded {
  const fetches = bitsAt(code, 4);
  const presentBit = bitsAt(code, 0);
  const mode = bitsAt(code, 2) ? 'user' : 'kernel';
  const refusal = bitsAt(code, 3) ? 'a page whose table entry is invalid' : FORBIDDEN;
  return {
    meaning: `${fetches ? FETCH : operation(bitsAt(code, 1))} ${presentBit ? refusal : 'a page that is not present'}, in ${mode} mode`,
    working: [
      `\`${hex(code)}\` is \`${code.toString(2).padStart(3, '0')}\` in binary, with bit 0 on the right`,
      `bit 0 is ${presentBit}: the page is ${presentBit ? '' : 'not '}present`,
      ...(fetches ? [] : [writeBit(code, 1)]),
      `bit 2 is ${bitsAt(code, 2)}: ${mode} mode`,
      ...X86_RARE_BITS.filter(([bit]) => bitsAt(code, bit)).map(
        ([bit, says]) => `bit ${bit} is 1: ${says}`,
      ),
    ],
  };
}

/** The status field that arm64 shares with 32-bit ARM's long page tables. */
function longStatus(status: number): [name: string, target: string] | null {
  const level = `at level ${status & 3} of the page tables`;
  if (status < 4) return [`an address size fault ${level}`, 'an address that is out of range'];
  if (status < 8) return [`a translation fault ${level}`, UNMAPPED];
  if (status < 12) return [`an access flag fault ${level}`, 'a page not marked as accessed'];
  if (status < 16) return [`a permission fault ${level}`, FORBIDDEN];
  if (status === 0x10) return ['an external abort', NO_ANSWER];
  if (status === 0x11) return ['a tag check fault', 'memory whose tag differs from the pointer'];
  return status === 0x21 ? ['an alignment fault', MISALIGNED] : null;
}

const ARM64_CLASSES: Record<number, string> = {
  0x0d: 'a branch to an instruction that is not marked as a target',
  0x1c: 'a pointer that failed authentication',
  0x22: 'a misaligned program counter',
  0x26: 'a misaligned stack pointer',
  0x2f: 'an error reported by the hardware, perhaps some time after its cause',
  0x3c: 'a `brk` instruction, which is how `BUG()` and compiler checks stop the kernel',
};

export function arm64Syndrome(esr: bigint): Decoded | null {
  const kind = bitsAt(esr, 26, 6);
  const classLine = `bits 31 to 26 are \`${hex(kind)}\``;
  const other = ARM64_CLASSES[kind];
  if (other) return { meaning: other, working: [`${classLine}, the class of the exception`] };
  const fetches = kind === 0x20 || kind === 0x21;
  const status = bitsAt(esr, 0, 6);
  const [name, target] = longStatus(status) ?? [];
  if (!name || (!fetches && kind !== 0x24 && kind !== 0x25)) return null;
  // Cache maintenance sets the write bit whatever it does.
  const maintains = !fetches && bitsAt(esr, 8) === 1;
  const data = maintains ? 'a cache operation on' : operation(bitsAt(esr, 6));
  return {
    meaning: `${fetches ? FETCH : data} ${target}`,
    working: [
      `${classLine}: ${fetches ? 'an instruction' : 'a data'} abort in ${kind & 1 ? 'kernel' : 'user'} mode`,
      ...(fetches ? [] : [maintains ? 'bit 8 is 1: a cache operation' : writeBit(esr, 6)]),
      `bits 5 to 0 are \`${hex(status)}\`: ${name}`,
    ],
  };
}

const ARM_SHORT_STATUS: Record<number, [name: string, target: string]> = {
  0x1: ['an alignment fault', MISALIGNED],
  0x5: ['a translation fault in the first-level page table', UNMAPPED],
  0x7: ['a translation fault in the second-level page table', UNMAPPED],
  0x8: ['an external abort', NO_ANSWER],
  0x9: ['a domain fault on a section', FORBIDDEN],
  0xb: ['a domain fault on a page', FORBIDDEN],
  0xd: ['a permission fault on a section', FORBIDDEN],
  0xf: ['a permission fault on a page', FORBIDDEN],
};

export function armFaultStatus(fsr: bigint): Decoded | null {
  const isLong = bitsAt(fsr, 9) === 1;
  const status = isLong ? bitsAt(fsr, 0, 6) : bitsAt(fsr, 10) * 16 + bitsAt(fsr, 0, 4);
  const [name, target] = (isLong ? longStatus(status) : ARM_SHORT_STATUS[status]) ?? [];
  if (!name) return null;
  const fetches = bitsAt(fsr, 31);
  // Cache maintenance sets the write bit whatever it does.
  if (!fetches && bitsAt(fsr, 13)) return null;
  return {
    meaning: `${fetches ? FETCH : operation(bitsAt(fsr, 11))} ${target}`,
    working: [
      fetches ? 'bit 31 is 1: Linux marks an instruction fetch so' : writeBit(fsr, 11),
      `bits ${isLong ? 5 : 3} to 0 are \`${hex(status)}\`: ${name}`,
    ],
  };
}

const RISCV_CAUSES: Record<number, string> = {
  0: `${FETCH} ${MISALIGNED}`,
  1: 'an instruction fetch that the hardware refused',
  2: 'an illegal instruction',
  3: 'a breakpoint, which is how `BUG()` stops the kernel',
  4: `a read from ${MISALIGNED}`,
  5: 'a read that the hardware refused',
  6: `a write to ${MISALIGNED}`,
  7: 'a write that the hardware refused',
  12: 'a page fault on an instruction fetch',
  13: 'a page fault on a read',
  15: 'a page fault on a write',
};

export function riscvCause(cause: bigint): Decoded | null {
  const meaning = RISCV_CAUSES[Number(cause)];
  return meaning
    ? { meaning, working: [`\`${hex(cause)}\` is exception ${cause} in the RISC-V list`] }
    : null;
}

export function powerpcStatus(dsisr: bigint): Decoded | null {
  const unmapped = bitsAt(dsisr, 30);
  if (!unmapped && !bitsAt(dsisr, 27)) return null;
  const writes = bitsAt(dsisr, 25);
  return {
    meaning: `${operation(writes)} ${unmapped ? UNMAPPED : FORBIDDEN}`,
    working: [
      unmapped ? '`0x40000000` is set: no translation' : '`0x08000000` is set: a protection fault',
      `\`0x02000000\` is ${writes ? 'set: a write' : 'clear: a read'}`,
    ],
  };
}
