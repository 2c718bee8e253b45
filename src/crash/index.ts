import { CrashError } from './base/error.ts';
import type { Crash, Line } from './base/types.ts';
import { cleanLines } from './clean/index.ts';
import { checkIsText, checkSize } from './decode.ts';
import { readSystems } from './systems.ts';

export { decodeText, LARGEST_INPUT } from './decode.ts';
export { findingsOf } from './findings/index.ts';
export { FINDING_KINDS } from './base/finding.ts';
export { toJson } from './json.ts';
export { LINE_END } from './base/lines.ts';
export { machineryOf, type Machinery } from './base/machinery.ts';
export { nameOf, PLATFORM_NAMES } from './base/names.ts';
export { labelOf } from './base/runners.ts';
export { hangOf, type Hang, type Party, type Wait } from './waits/hang.ts';
export { CrashError };
export type * from './base/finding.ts';
export type * from './base/types.ts';

const QUOTED_LENGTH = 60;
const ADVICE = 'Give the output of "!analyze -v" or "k" in WinDbg, or of "dmesg" on Linux.';

function whyNoCrash(lines: Line[]): string {
  const first = lines.find((line) => line.text !== '');
  if (!first) return `The text is empty. ${ADVICE}`;
  const start = JSON.stringify(first.text.trim().slice(0, QUOTED_LENGTH));
  return `The text that starts ${start} holds no crash: no stack, oops, bugcheck, registers or structure. ${ADVICE}`;
}

/** The first half of `readCrash`: the text's lines without their quoting and prefixes. */
export function linesOf(text: string): Line[] {
  checkIsText(text);
  checkSize(text.length);
  return cleanLines(text);
}

/** The second half of `readCrash`. */
export function crashIn(lines: Line[]): Crash {
  const crash = readSystems(lines);
  if (!crash) throw new CrashError(whyNoCrash(lines));
  return crash;
}

/** Reads a crash, with any prose or log around it. Throws a `CrashError` if there is none. */
export function readCrash(text: string): Crash {
  return crashIn(linesOf(text));
}
