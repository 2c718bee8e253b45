/** Gathers the repeats of each report, and picks the crash to open on. */
import { isHangsPanic, kindOf } from '../../../components/kit/reading/kinds.ts';
import type { LogPart, Reading } from '../../../components/kit/reading/reading.ts';

export interface Group {
  file: string | null;
  /** In the text's order, and never empty. */
  parts: LogPart[];
}

/** What changes each time that the same report is printed. */
const OCCASION = new RegExp(
  [
    // WARNING: CPU: 1 PID: 7 at …
    String.raw`\b(?:CPU|PID|UID): \d+`,
    // … at pour+0x12/0x40, CPU#1: tea/7, and soft lockup - CPU#1 stuck …
    String.raw`\bCPU#\d+(?:: .*\/\d+$)?`,
    // Oops: 0000 [#2]
    String.raw`\[#\d+\]`,
    // blocked for more than 240 seconds, stuck for 26s, timed out 5004 ms
    String.raw`\b\d+ ?(?:seconds|s|ms)\b`,
  ].join('|'),
  'gm',
);

/** Guessed frames are left out, since stale words on a stack differ from one run to the next. */
function identityOf(part: LogPart): string {
  const { crash, incident, stacks, lines } = part;
  if (!incident && stacks.length === 0) return JSON.stringify(lines);
  const calls = stacks.map(({ frames }) => {
    const sure = frames.filter(({ reliable }) => reliable);
    return (sure.length > 0 ? sure : frames).map(({ module, site }) => `${module} ${site}`);
  });
  const words = [incident?.headline, incident?.reason].map((text) => text?.replace(OCCASION, ''));
  const { kind, release, address, access, errorCode } = incident ?? {};
  const values = [crash.bugcheck, crash.arguments.map(({ value }) => value), crash.fault?.site];
  const whose = kind === 'inspection' ? stacks.map(({ runner }) => runner?.id) : [];
  const waits = [whose, incident?.blocked?.map(({ runner }) => runner.id), incident?.locks];
  return JSON.stringify([kind, release, address, access, errorCode, words, values, calls, waits]);
}

export function groupsOf(readings: Reading[]): Group[] {
  return readings.flatMap(({ file, parts }) =>
    [...Map.groupBy(parts, identityOf).values()].map((repeats) => ({ file, parts: repeats })),
  );
}

const WORTH_OPENING: ((part: LogPart) => unknown)[] = [
  (part) => kindOf(part)?.fatal && !isHangsPanic(part),
  ({ incident, stacks }) => incident?.kind === 'exception' && stacks.length > 0,
  ({ incident }) => incident?.kind === 'exception',
  ({ incident, stacks }) => incident && stacks.length > 0,
  ({ stacks }) => stacks.length > 0,
];

/** The index of the first fatal crash, or else of the first with something to show. */
export function openingOf(groups: Group[]): number {
  const indexes = WORTH_OPENING.map((test) => groups.findIndex(({ parts }) => parts.some(test)));
  return indexes.find((index) => index >= 0) ?? 0;
}
