import type { Hex } from '../base/types.ts';

/** `!stacks` names a thread so, and puts its newest call on the same line. */
export const LISTED_THREAD =
  /^([0-9a-f]+\.[0-9a-f]{6}) +([0-9a-f]{8,16}) +(?:[-0-9a-f]+ +)?[A-Z][A-Za-z]+\b/;

/** A row of `!running`: a processor, its control block, its thread, and its queued spin locks. */
export const LISTED_PROCESSOR =
  /^(\d{1,4}) +[0-9a-f`]{8,17} +([0-9a-f`]{8,17})(?: \( ?\d+\)| [ 0-9a-f`]{0,60}[.OW]{16})/;

const PROMPT = /^(?:\|\|\d+:)?(?:(?:\d+: ?)?l?kd(?::\w+)?|\d+:\d{3,4}(?::\w+)?) ?>/;
const LABEL = /^(?:[A-Z][A-Z0-9]*_[A-Z0-9_]+|CONTEXT):(?!:)/;

/** What was typed, if the line starts with a prompt such as `0: kd>`. */
export function commandOf(text: string): string | null {
  const prompt = PROMPT.exec(text)?.[0];
  return prompt ? text.slice(prompt.length).trim() : null;
}

/** A prompt, or a label of `!analyze` such as `FOLLOWUP_IP:`, ends the output before it. */
export function startsSection(text: string): boolean {
  return PROMPT.test(text) || LABEL.test(text);
}

/** Compares the low 32 bits, since only some forms of a stop code extend a value's sign. */
export function isSameValue(one: Hex, other: Hex): boolean {
  return BigInt.asUintN(32, BigInt(one)) === BigInt.asUintN(32, BigInt(other));
}
