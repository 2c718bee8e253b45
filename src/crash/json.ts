import type { Finding } from './base/finding.ts';
import type { Crash, Frame, Incident, Stack } from './base/types.ts';
import { findingsOf } from './findings/index.ts';

export interface CrashJson extends Omit<Crash, 'stacks' | 'incidents' | 'other'> {
  stacks: (Omit<Stack, 'frames'> & { frames: Omit<Frame, 'line'>[] })[];
  incidents: Omit<Incident, 'line' | 'lines' | 'time' | 'until'>[];
  findings: Finding[];
  other: CrashJson | null;
}

function unplaced<T extends { line: number }>({ line, ...rest }: T): Omit<T, 'line'> {
  return rest;
}

/** Leaves out where and when things were logged, so a crash reads the same however it was saved. */
export function toJson(crash: Crash): CrashJson {
  const { platform, bugcheck, stacks, incidents, other, ...rest } = crash;
  return {
    platform,
    bugcheck,
    stacks: stacks.map((stack) => ({ ...stack, frames: stack.frames.map(unplaced) })),
    incidents: incidents.map(({ line, lines, time, until, ...incident }) => incident),
    ...rest,
    findings: findingsOf(crash),
    other: other && toJson(other),
  };
}
