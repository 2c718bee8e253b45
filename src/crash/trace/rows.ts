/** Lays a stack out as it was printed, and picks the rows that name a running function. */
import { group } from 'd3-array';
import type { Boundary, CallSite, Crash, Frame, Stack } from '../base/types.ts';
import { entryOf, vectorOf } from './crossings.ts';
import type { Level, Row } from './types.ts';

export function isSamePlace(one: CallSite, other: CallSite): boolean {
  if (one.symbol === null) return other.symbol === null && one.site === other.site;
  const lines = [one.source?.line, other.source?.line];
  const isElsewhere = one.offset === null && lines.every(Boolean) && lines[0] !== lines[1];
  return one.symbol === other.symbol && one.offset === other.offset && !isElsewhere;
}

/** `after` is the line from which on an unread line may be one of this trace's frames. */
export function rowsOf(
  crash: Crash,
  stack: Stack,
  isSetAside: (frame: Frame) => boolean,
  after: number,
): Row[] {
  const inside = stack.boundaries.filter(({ before, site }) => before > 0 || !site);
  const marks = group(inside, ({ before }) => before);
  const marksBefore = (index: number): Row[] =>
    (marks.get(index) ?? []).map((boundary) => ({ kind: 'mark', boundary }));
  const unread = crash.unreadLines.map(({ number }) => number).filter((line) => line > after);
  unread.sort((a, b) => b - a);

  const rows: Row[] = [];
  stack.frames.forEach((frame, index) => {
    while ((unread.at(-1) ?? Infinity) < frame.line)
      rows.push({ kind: 'unread', line: unread.pop() ?? 0 });
    for (const row of marksBefore(index)) rows.push(row);
    rows.push({ kind: isSetAside(frame) ? 'guess' : 'frame', frame });
  });
  return rows.concat(marksBefore(stack.frames.length));
}

export function levelAt(row: number, site: CallSite): Level {
  return { site, frame: null, row, sure: true, inline: false, link: null, exact: true };
}

/** A report ends by repeating where it stopped. That line names nothing that was interrupted. */
function repeatsStop(mark: Boundary, site: CallSite, last: Level, stop: CallSite | null): boolean {
  if (vectorOf(mark)) return false;
  if (stop && isSamePlace(site, stop)) return true;
  const entry = last.frame && entryOf(last.site);
  return !entry || (entry === 'system call' && site.symbol !== null);
}

/** The frames that are not set aside, and each function that a line such as `RIP:` names. */
export function levelsOf(rows: Row[], isScan: boolean, stop: CallSite | null): Level[] {
  const end = rows.findLastIndex(({ kind }) => kind === 'frame');
  const levels: Level[] = [];
  rows.forEach((row, index) => {
    const last = levels.at(-1);
    if (row.kind === 'frame') {
      const { frame } = row;
      // The crash utility's rows have no offset, and the next one may be the interrupted function.
      const isNamed =
        frame.frameAddress && frame.offset === null && frame.symbol === last?.site.symbol;
      const exact = last?.frame === null && Boolean(isNamed || isSamePlace(last.site, frame));
      if (exact) levels.pop();
      const sure = frame.reliable && !isScan;
      levels.push({ ...levelAt(index, frame), frame, sure, inline: frame.inline, exact });
    } else if (row.kind === 'mark' && row.boundary.site) {
      const { site } = row.boundary;
      if (last && index > end && repeatsStop(row.boundary, site, last, stop)) return;
      levels.push(levelAt(index, site));
    }
  });
  return levels;
}
