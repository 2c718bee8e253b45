/** A learner often works out one address from another. No recording can hold every such sum. */
import type { Note } from './lab.ts';
import type { Command } from './spelling.ts';

/** A decimal with a leading zero is left out, since gdb would read it as octal. */
const NUMBER = String.raw`(0x[\da-f]+|[1-9]\d*|0)`;
const SUM = new RegExp(`^${NUMBER} ?([-+*/%]) ?${NUMBER}$`, 'i');

const OPERATORS: Record<string, (a: bigint, b: bigint) => bigint | undefined> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => (b ? a / b : undefined),
  '%': (a, b) => (b ? a % b : undefined),
};

/** In our own words, and never as gdb's answer. */
export function workedOut({ verb, rest }: Command): Note | undefined {
  const [, a = '', operator = '', b = ''] = SUM.exec(rest) ?? [];
  const result = verb === 'print' ? OPERATORS[operator]?.(BigInt(a), BigInt(b)) : undefined;
  if (result === undefined) return undefined;
  const hex = result.toString(16).replace(/^-?/, '$&0x');
  return { words: `That command was not recorded. We work it out as ${result}, or ${hex}.` };
}
