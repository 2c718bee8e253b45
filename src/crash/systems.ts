/** Reads a text as each system's, and keeps both readings where it holds crashes of both. */
import { sum } from 'd3-array';
import type { Crash, Line } from './base/types.ts';
import { readLinux } from './linux/index.ts';
import { readWinDbg } from './windbg/index.ts';

function frameCount({ stacks }: Crash): number {
  return sum(stacks, ({ frames }) => frames.length);
}

/** The lines that announce a crash or hold a frame. */
function claimedLines({ incidents, stacks }: Crash): Set<number> {
  const frames = stacks.flatMap((stack) => stack.frames);
  return new Set([...incidents, ...frames].map(({ line }) => line));
}

function readLines(crash: Crash): Set<number> {
  return new Set([...claimedLines(crash), ...crash.incidents.flatMap(({ lines }) => lines)]);
}

function without(crash: Crash, read: Set<number>): Crash {
  return { ...crash, unreadLines: crash.unreadLines.filter(({ number }) => !read.has(number)) };
}

export function readSystems(lines: Line[]): Crash | null {
  const [fuller, other] = [readLinux(lines), readWinDbg(lines)]
    .filter((crash) => crash !== null)
    .sort((a, b) => frameCount(b) - frameCount(a) || b.incidents.length - a.incidents.length);
  if (!fuller || !other) return fuller ?? null;
  const taken = readLines(fuller);
  // A few rows of one system's output can pass for the other's.
  if ([...claimedLines(other)].every((line) => taken.has(line))) return fuller;
  return { ...without(fuller, readLines(other)), other: without(other, taken) };
}
