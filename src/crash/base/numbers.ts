import type { Hex } from './types.ts';

export function valueOf(printed: Hex | null | undefined): bigint | null {
  return printed && /^0x[0-9a-f]{1,16}$/.test(printed) ? BigInt(printed) : null;
}

export function hex(value: bigint | number): string {
  return `0x${value.toString(16)}`;
}

/** A term of a sum, such as `+ 0x18` or `- 0x8`. */
export function term(value: bigint): string {
  return value < 0n ? `- ${hex(-value)}` : `+ ${hex(value)}`;
}

export function magnitude(value: bigint): bigint {
  return value < 0n ? -value : value;
}

/** The `width` bits that start at bit `lowest`. */
export function bitsAt(value: bigint, lowest: number, width = 1): number {
  return Number(BigInt.asUintN(width, value >> BigInt(lowest)));
}

export function counted(number: number | bigint, noun: string): string {
  return `${number} ${noun}${Number(number) === 1 ? '' : 's'}`;
}
