/** A bugcheck's four values, where they stand one to a line. */
import { toHex, WORD } from '../base/hex.ts';
import type { BugcheckArgument } from '../base/types.ts';
import type { Piece } from './pieces.ts';
import { startsSection } from './syntax.ts';

export const EXPLAINED = new RegExp(`^Arg([1-4]): +(${WORD})(?:,|$)`, 'i');
export const LABELLED =
  /^(?:BUGCHECK_P|BCP|Parameter |(?:<Data Name=")?BugcheckParameter)([1-4])(?:">| *: *| +)((?:0x)?[0-9a-fA-F`]{1,17})(?:<|$)/;
/** The most lines that one meaning can take up. */
const REACH = 8;

export function readExplainedArguments(pieces: Piece[]): BugcheckArgument[] {
  const found: BugcheckArgument[] = [];
  for (const [index, { text }] of pieces.entries()) {
    const [label, position, value] = EXPLAINED.exec(text) ?? [];
    if (!label || !value || Number(position) !== found.length + 1) continue;
    const meaning = [
      text.slice(label.length),
      ...restOfMeaning(pieces.slice(index, index + REACH)),
    ];
    found.push({ value: toHex(value), meaning: meaning.join(' ').trim() || null });
    if (found.length === 4) break;
  }
  return found;
}

export function readLabelledArguments(pieces: Piece[]): BugcheckArgument[] {
  const found: BugcheckArgument[] = [];
  for (const { text } of pieces) {
    const [, position, value] = LABELLED.exec(text) ?? [];
    if (!value || Number(position) !== found.length + 1) continue;
    found.push({ value: toHex(value), meaning: null });
  }
  return found;
}

function restOfMeaning([first, ...following]: Piece[]): string[] {
  const end = following.findIndex(
    ({ text, number }, at) =>
      number !== (first?.number ?? 0) + at + 1 ||
      EXPLAINED.test(text) ||
      text.startsWith('Debugging Details') ||
      startsSection(text),
  );
  return following.slice(0, end < 0 ? undefined : end).map(({ text }) => text);
}
