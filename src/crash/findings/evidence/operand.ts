/** The address that an instruction's memory operand works out to. */
import { valueOf } from '../../base/numbers.ts';
import type { Hex } from '../../base/types.ts';

export interface Register {
  name: string;
  value: bigint;
}

export interface Operand {
  base: Register | null;
  index: (Register & { scale: bigint }) | null;
  displacement: bigint;
  address: bigint;
}

const LONGEST_TEXT = 120;
/** Instructions that use no memory, use two addresses, or add a base that the text does not give. */
const UNSUITABLE = /^(?:lea|nop|prefetch|rep)|\b[fg]s:|\b[er]ip\b/;
/** `[rax+rcx*8+10h]` in WinDbg, or `[x1, #0x10]` on ARM. */
const BRACKETS = /\[([^[\]]+)\]/g;
/** `0x10(%rax,%rcx,8)` in objdump, or `16(a0)` on RISC-V and powerpc. */
const PARENTHESES = /(-?(?:0x[0-9a-f]+|\d+))?\(%?(\w*)(?:,%(\w+)(?:,([1248]))?)?\)/g;

/** Null unless there is exactly one memory operand, and all its registers were printed. */
export function readOperand(
  instruction: string,
  registers: Record<string, Hex>,
  bits: number,
): Operand | null {
  const text = instruction.toLowerCase();
  if (text.length > LONGEST_TEXT || UNSUITABLE.test(text)) return null;
  const [terms, another] = termsOfOperands(text);
  if (!terms || another) return null;

  const operand: Operand = { base: null, index: null, displacement: 0n, address: 0n };
  for (const each of terms) {
    const number = numberIn(each);
    if (number !== null) {
      operand.displacement += number;
      continue;
    }
    const [, name = '', scale] = /^([a-z]\w*)(?:\*([1248]))?$/.exec(each) ?? [];
    const value = Object.hasOwn(registers, name) ? valueOf(registers[name]) : null;
    if (value === null || (operand.index && (scale || operand.base))) return null;
    if (scale || operand.base) operand.index = { name, value, scale: BigInt(scale ?? 1) };
    else operand.base = { name, value };
  }
  const { base, index, displacement } = operand;
  if (!base && !index) return null;
  const sum = (base?.value ?? 0n) + (index ? index.value * index.scale : 0n) + displacement;
  return { ...operand, address: BigInt.asUintN(bits, sum) };
}

function termsOfOperands(text: string): string[][] {
  const bracketed = [...text.matchAll(BRACKETS)].map(([, inside = '']) =>
    inside
      .replace(/[ #]/g, '')
      .split(/[+,]|(?<![+,])(?=-)/)
      .filter(Boolean),
  );
  if (bracketed.length > 0) return bracketed;
  return [...text.matchAll(PARENTHESES)].map(([, displacement, base, index, scale]) =>
    [displacement, base, index && `${index}*${scale ?? 1}`].flatMap((each) => each || []),
  );
}

function numberIn(text: string): bigint | null {
  const [, minus, plain, suffixed] = /^(-?)(?:(0x[0-9a-f]+|\d+)|(\d[0-9a-f]*)h)$/.exec(text) ?? [];
  if (minus === undefined) return null;
  return BigInt(plain ?? `0x${suffixed}`) * (minus ? -1n : 1n);
}
