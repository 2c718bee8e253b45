/** The one account of a trace that every figure draws, so that none invents a call. */
import { ELIDED } from '../base/elision.ts';
import type { CallSite, Crash, Fault, Frame, Incident, Stack } from '../base/types.ts';
import { crossingAt, entryOf, guessedEntry, isCrossing, unnamedEntry } from './crossings.ts';
import { isSamePlace, levelAt, levelsOf, rowsOf } from './rows.ts';
import { scanOf } from './scan.ts';
import { indexOfStop, indexUnderException, slotForStop } from './stop.ts';
import type { Account, Level, Link, Row } from './types.ts';

export { isCrossing };
export type * from './types.ts';

/** Stacks that were recorded earlier, or that belong to something else. */
const BYSTANDER =
  /^likely |allocated|freed|work creation|-> +#\d|task\b.*\bstate|backtrace for cpu/i;
/** Windows x86 frames that replace the trap's own row, so that the faulting function may be missing. */
const HIDES_THE_FAULT = /^(?:KiExceptionExit|Kei386EoiHelper|\w*Dispatch\w*Exception)$/;
const LOOK_AHEAD = 4;

/** A lone report with no stack of its own, such as a panic, is about the stacks before it. */
function incidentOf({ incidents, stacks }: Crash, stack: Stack): Incident | null {
  const isLone = incidents.length === 1 && stacks.every(({ incident }) => incident === null);
  return incidents[stack.incident ?? (isLone ? 0 : -1)] ?? null;
}

function isHole(row: Row): boolean {
  return row.kind === 'unread' || (row.kind === 'mark' && row.boundary.mark === ELIDED);
}

function linkOf(crash: Crash, newer: Level, older: [Level, ...Level[]], between: Row[]): Link {
  const [level] = older;
  const isTorn = between.some(isHole);
  if (newer.inline && newer.sure) return isTorn ? 'gap' : 'inline';
  // The marks around a RIP line all tell of the crossing above it.
  const marks = between.flatMap((row) => (row.kind === 'mark' && newer.frame ? row.boundary : []));
  const guesses = between.flatMap((row) => (row.kind === 'guess' ? row.frame : []));
  const crossing =
    crossingAt(newer, marks, older) ??
    (crash.platform === 'windows'
      ? unnamedEntry(newer, level)
      : guessedEntry(newer, level, guesses));
  if (crossing) return crossing;
  if (!newer.sure || !level.sure) return 'unknown';
  return isTorn ? 'gap' : 'call';
}

function linked(crash: Crash, levels: Level[], rows: Row[]): Level[] {
  return levels.map((level, index) => {
    const newer = levels[index - 1];
    if (!newer) return level;
    const between = rows.slice(newer.row + 1, level.row + 1);
    const further = levels.slice(index + 1, index + LOOK_AHEAD);
    const link = linkOf(crash, newer, [level, ...further], between);
    const isUnwound =
      crash.platform === 'windows' && !HIDES_THE_FAULT.test(newer.site.symbol ?? '');
    const isNext = level.sure && between.length === 1;
    return { ...level, link, exact: level.exact || (isUnwound && isNext) };
  });
}

/** The rows of a trace, and the levels that point into them. */
type Walk = [Row[], Level[]];

/** Adds a function that the trace leaves out, as the level at `index` and as that level's row. */
function withLevel([rows, levels]: Walk, index: number, level: Level, row: Row): Walk {
  const moved = levels.map((each) =>
    each.row < level.row ? each : { ...each, row: each.row + 1 },
  );
  return [rows.toSpliced(level.row, 0, row), moved.toSpliced(index, 0, level)];
}

/** Adds the stop as a level at `slot`, and as the first row, where the report prints it. */
function withStop([rows, levels]: Walk, site: CallSite, slot: number): Walk {
  const below = levels[slot];
  const added = { ...levelAt(0, site), link: below?.link ?? null };
  if (below) {
    const isTorn = rows.slice(levels[slot - 1]?.row ?? 0, below.row + 1).some(isHole);
    below.link = !below.sure ? 'unknown' : isTorn ? 'gap' : (entryOf(site, below.site) ?? 'call');
  }
  return withLevel([rows, levels], slot, added, { kind: 'stop', site });
}

/** `stop` is where the processor was, which in another processor's trace is not the fault. */
function walked(crash: Crash, stack: Stack, scan: Account['scan'], stop: CallSite | null): Walk {
  const isLinux = crash.platform === 'linux';
  const start = stack.frames[0]?.line ?? 0;
  const headline = stop && isLinux ? crash.incidents[stack.incident ?? -1]?.line : undefined;
  // Only Linux's guesses are set aside. WinDbg's are often the only frames of the driver.
  const isSetAside = (frame: Frame): boolean =>
    isLinux && !frame.reliable && (!scan || (stop !== null && isSamePlace(frame, stop)));
  const rows = rowsOf(crash, stack, isSetAside, Math.min(headline ?? start, start));
  const levels = linked(crash, levelsOf(rows, scan !== null, stop), rows);
  if (!stop) return [rows, levels];

  const index = indexOfStop(levels, stop, isLinux);
  const level = levels[index];
  if (level) return [rows, levels.with(index, { ...level, exact: true })];
  const slot = isLinux ? slotForStop(levels, rows, stop) : null;
  return slot === null ? [rows, levels] : withStop([rows, levels], stop, slot);
}

/** Puts the caller that the trace skips under the function that stopped. */
function withCaller([rows, levels]: Walk, fault: Fault | null): Walk {
  const index = fault?.caller ? indexOfStop(levels, fault, true) : -1;
  const [site, callee] = [fault?.caller, levels[index]];
  if (!site || !callee) return [rows, levels];
  const added: Level = { ...levelAt(callee.row + 1, site), link: 'call' };
  return withLevel([rows, levels], index + 1, added, { kind: 'caller', site });
}

function unlinked(level: Level): Level {
  return { ...level, link: level.link && 'mixed' };
}

export function accountOf(crash: Crash, stack: Stack): Account {
  const incident = incidentOf(crash, stack);
  const isLinux = crash.platform === 'linux';
  const isBystander = BYSTANDER.test(stack.title ?? '');
  const reported = isBystander ? null : (incident?.fault ?? null);
  const opening = stack.boundaries.find(({ before, site }) => before === 0 && site)?.site;
  // Linux prints a report's own trace below its headline.
  const isFirst =
    crash.stacks.find((each) => each.incident === stack.incident) === stack &&
    (!isLinux || stack.incident !== null);
  const fault = isFirst ? reported : null;
  const stop = opening ?? fault;

  const scan = scanOf(crash, incident, stack.frames);
  const [rows, found] = withCaller(walked(crash, stack, scan, stop), fault);
  const levels = stack.mixed ? found.map(unlinked) : found;
  const named = fault
    ? indexOfStop(levels, fault, isLinux)
    : levels.findIndex(({ site }) => reported && isSamePlace(site, reported));
  const stopped = named < 0 && !isBystander && !fault ? indexUnderException(levels) : named;
  return { rows, levels, scan, fault, stopped: stopped < 0 ? null : stopped };
}
