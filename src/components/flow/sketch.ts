/** Reads an author's C sketch, and finds the lines that steps name. */
import { refuse } from '../../model/faults.ts';
import { quoted } from '../kit/words/quoted.ts';
import type { FlowLine } from './scene.ts';

/** The largest sketch that fits on a phone, above the watched values. */
const MOST_LINES = 18;
const MOST_COLUMNS = 38;

/** Blank lines, braces, labels and comments: skipping only these does not count as a jump. */
const NO_STATEMENT = /^\s*([{}]|\w+:)?\s*(\/\/.*|\/\*.*\*\/)?$/;

export function isStatement({ code }: FlowLine): boolean {
  return !NO_STATEMENT.test(code);
}

/** A `+` or `-` in the first column stands in for a space, so the sketch stays aligned. */
export function linesOf(sketch: string, patched: boolean): FlowLine[] {
  return sketch
    .replace(/^\s*\n/, '')
    .trimEnd()
    .split('\n')
    .map((raw, id) => ({ raw: raw.trimEnd(), id }))
    .filter(({ raw }) => !raw.startsWith(patched ? '-' : '+'))
    .map(({ raw, id }) => ({ id, code: raw.replace(/^[+-]/, ' '), added: raw.startsWith('+') }));
}

export function checkSize(lines: readonly FlowLine[]): void {
  refuse([
    lines.length > MOST_LINES &&
      `The code has ${lines.length} lines, but only ${MOST_LINES} fit on a phone.`,
    ...lines.map(
      ({ code }) =>
        code.length > MOST_COLUMNS &&
        `The line "${code.trim()}" is ${code.length} characters long, but only ${MOST_COLUMNS} fit on a phone.`,
    ),
  ]);
}

/** `name` is part of a line. Where several lines have it, `name#2` is the second. */
export function rowOf(lines: readonly FlowLine[], name: string, where: string): number {
  const [, part = name, nth] = /^(.+)#(\d+)$/.exec(name) ?? [];
  const matches = lines.filter(({ code }) => code.includes(part));
  if (matches.length > 1 && !nth) {
    throw new Error(
      `${where} runs "${name}", which is on ${matches.length} lines: ${quoted(matches.map(({ code }) => code.trim()))}. Quote more of the line, or write "${name}#1" for the first.`,
    );
  }
  const line = matches[Number(nth ?? 1) - 1];
  if (line) return lines.indexOf(line);
  const reason = matches.length > 0 ? `only ${matches.length}` : 'none';
  throw new Error(`${where} runs "${name}", but "${part}" is on ${reason} of that view's lines.`);
}
