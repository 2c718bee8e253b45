/** The parts of a long report that a new note shows: where the crash reader has most to say. */
import { sum } from 'd3-array';
import { linesOf } from '../../components/dump/lines.ts';
import { readersNotes } from '../../components/dump/readers-notes.ts';
import type { Crash } from '../../crash/index.ts';
import type { FirstEvidence } from './first-evidence.ts';
import type { MainTrace } from './main-trace.ts';

const SHOWN_WHOLE = 16;
const SESSION_SHOWN_WHOLE = 60;
/** Marked lines that are this far apart, or nearer, share an excerpt. */
const NEAR = 4;
const MOST_EXCERPTS = 3;
/** Enough of a line to find it by. */
const QUOTED = 34;
/** Mail quoting and time stamps, which say nothing of the line. */
const MARGIN = /^(?:[>\s]|\[[^\]]*\d\])+/;

export function firstExcerpts(
  text: string,
  crash: Crash,
  main?: MainTrace,
): FirstEvidence['excerpts'] {
  const lines = linesOf(text);
  if (lines.length <= SHOWN_WHOLE) return undefined;
  const stack = crash.stacks[main?.trace ?? -1];
  const own = crash.incidents[stack?.incident ?? 0]?.lines;
  // With no report, the text is a debugger's session, and any of it may matter.
  if (!own && lines.length <= SESSION_SHOWN_WHOLE) return undefined;
  const frames = new Set(crash.stacks.flatMap((each) => each.frames.map(({ line }) => line)));
  // The stack has a figure of its own, so only the frame that the note is about is shown here.
  const rows = readersNotes(text, lines)
    .map(({ row }) => row)
    .filter((row) => (own?.includes(row + 1) ?? true) && !frames.has(row + 1));
  const frame = main?.level.frame;

  const runs: [first: number, last: number][] = [];
  for (const row of rows.sort((a, b) => a - b)) {
    const run = runs.at(-1);
    const length = sum(runs, ([first, last]) => last - first + 1);
    if (length >= SHOWN_WHOLE) break;
    if (run && row - run[1] <= NEAR) run[1] = row;
    else runs.push([row, row]);
  }
  const head = runs.slice(0, MOST_EXCERPTS);
  if (frame && head.every(([, last]) => last < frame.line - 1))
    head.push([frame.line - 1, frame.line - 1]);
  if (head.length === 0) return undefined;

  let next = 0;
  /** A short part of a line that finds it from `start` on, or else all of it. */
  const quote = (row: number, start: number): string => {
    const line = lines[row]?.trim() ?? '';
    const finds = (part: string): boolean =>
      lines.findIndex((each, at) => at >= start && each.includes(part)) === row;
    const words = line.replace(MARGIN, '');
    return [words.slice(0, QUOTED).trim(), words.slice(-QUOTED).trim()].find(finds) ?? line;
  };
  return head.map(([first, last]) => {
    const from = quote(first, next);
    next = last + 1;
    return { from, to: (last > first && quote(last, first)) || undefined };
  });
}
