import type { Finding, FindingKind } from './base/finding.ts';
import type { Architecture, Crash, Fault, Frame, Incident } from './base/types.ts';
import { findingsOf } from './findings/index.ts';
import { readCrash } from './index.ts';

const SITE = { symbol: 'boil', module: 'kettle', offset: 0x10, site: 'boil+0x10', source: null };

export function fault(instruction: string | null, more: Partial<Fault> = {}): Fault {
  return { ...SITE, address: null, bytes: [], code: null, instruction, ...more };
}

export function frame(symbol: string | null, more: Partial<Frame> = {}): Frame {
  const row = { line: 1, frameAddress: null, returnAddress: null, args: [] };
  return { ...SITE, ...row, symbol, reliable: true, inline: false, ...more };
}

/** A page fault on x64 Linux, unless told otherwise. */
export function crashWith(given: Partial<Incident>, more: Partial<Crash> = {}): Crash {
  const shared = { bugcheck: null, bugcheckName: null, arguments: [], registers: {}, fault: null };
  const incident: Incident = {
    ...shared,
    kind: 'oops',
    headline: 'BUG: unable to handle page fault',
    line: 1,
    address: null,
    access: null,
    errorCode: null,
    lines: [1],
    reason: null,
    time: null,
    task: null,
    release: null,
    ...given,
  };
  return {
    ...shared,
    platform: 'linux',
    architecture: 'x64',
    incidents: [incident],
    stacks: [],
    structs: [],
    unreadLines: [],
    other: null,
    ...more,
  };
}

export function bugcheck(
  code: number,
  values: string[],
  given: Partial<Incident> = {},
  architecture: Architecture = 'x64',
): Crash {
  const printed = values.map((value) => ({ value, meaning: null }));
  return crashWith(
    { kind: 'bugcheck', headline: 'BugCheck', bugcheck: code, arguments: printed, ...given },
    { platform: 'windows', architecture },
  );
}

export function withFrames(crash: Crash, frames: Frame[]): Crash {
  return { ...crash, stacks: [{ title: null, runner: null, incident: 0, frames, boundaries: [] }] };
}

export function kindsIn(crash: Crash): FindingKind[] {
  return findingsOf(crash).map(({ kind }) => kind);
}

export function findingIn(crash: Crash, kind: FindingKind): Finding | undefined {
  return findingsOf(crash).find((finding) => finding.kind === kind);
}

/** A finding's sentence and working, or nothing if there is none of that kind. */
export function wordsOf(crash: Crash, kind: FindingKind): string {
  const finding = findingIn(crash, kind);
  return finding ? [finding.statement, ...finding.working].join('\n') : '';
}

export const TRACE = `Call Trace:
 dump_stack_lvl+0x44/0x70
 lamp_dim+0x2c/0x80
 lamp_write+0x10/0x40
`;

export function oops(address: string, release: string, registers: string, more = ''): string {
  return `BUG: unable to handle page fault for address: ${address}
Oops: 0000 [#1] SMP
CPU: 0 PID: 9 Comm: glow Not tainted ${release} #1
RIP: 0010:lamp_dim+0x2c/0x80
${more}
${registers}`;
}

export function findings(text: string): Finding[] {
  return findingsOf(readCrash(text));
}
