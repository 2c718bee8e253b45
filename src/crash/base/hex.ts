import type { Hex } from './types.ts';

/** A pattern for a 32-bit or 64-bit word as WinDbg prints it. Use it with the `i` flag. */
export const WORD = '[0-9a-f]{8}(?:`?[0-9a-f]{8})?';

/** Takes hex as debuggers print it: either case, with or without `0x` and WinDbg's backtick. */
export function toHex(printed: string): Hex {
  return `0x${printed.toLowerCase().replace(/^0x/, '').replace('`', '')}`;
}

export function bitsOf(value: Hex): number {
  return (value.length - '0x'.length) * 4;
}
