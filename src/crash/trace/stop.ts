/** Finds the place in a trace of the function in which the trouble showed. */
import { machineryOf } from '../base/machinery.ts';
import { anyOf, regex } from '../base/patterns.ts';
import type { CallSite } from '../base/types.ts';
import { isCrossing } from './crossings.ts';
import { isSamePlace } from './rows.ts';
import type { Level, Row } from './types.ts';

/** Functions that print a trace. One that starts in them was taken some calls after the stop. */
const PRINTER = anyOf(
  /dump_(?:stack|backtrace|trace)|show_(?:stack|trace)|unwind_backtrace|walk_stackframe/,
  /machine_kexec|crash_nmi_callback/, // The newest frame of each processor in a vmcore
);
const PRINTS_THE_TRACE = regex`^\.?_*${PRINTER}`; // __dump_stack

function isPrinter({ frame }: Level): boolean {
  return Boolean(frame?.reliable) && PRINTS_THE_TRACE.test(frame?.symbol ?? '');
}

function isResponse({ site }: Level): boolean {
  return ['report', 'trap', 'handler'].includes(machineryOf(site) ?? '');
}

/** 32-bit ARM's rows, and decoded ones, do not say how far a function had got. */
function hasOffset({ site, frame }: Level): boolean {
  return site.offset !== null && !frame?.returnAddress;
}

/** The level that is the stop itself. Another call of the same function is not. */
export function indexOfStop(levels: Level[], stop: CallSite, isLinux: boolean): number {
  const printed = (level: Level): boolean => !isLinux || level.frame?.reliable !== false;
  const same = levels.findIndex((level) => printed(level) && isSamePlace(level.site, stop));
  if (same >= 0 || stop.symbol === null) return same;
  const mayBe = (level: Level): boolean => !isLinux || stop.offset === null || !hasOffset(level);
  return levels.findIndex(
    (level) => printed(level) && level.site.symbol === stop.symbol && mayBe(level),
  );
}

/**
 * Where the stop belongs in a Linux trace that leaves it out: under the interrupt or exception that
 * stopped it if that is shown, and otherwise on top. Null if the text does not settle it.
 */
export function slotForStop(levels: Level[], rows: Row[], stop: CallSite): number | null {
  const [top] = levels;
  if (!top) return 0;
  const crossing = levels.findIndex(({ link }) => isCrossing(link));
  const below = levels[crossing];
  if (below && !below.exact && below.link !== 'switch') {
    const between = rows.slice(levels[crossing - 1]?.row, below.row);
    const isGuessed = between.some((row) => row.kind === 'guess' && isSamePlace(row.frame, stop));
    const above = levels.slice(0, crossing);
    const responds = below.link !== 'interrupt' && !isResponse({ ...top, site: stop });
    if (isGuessed || isPrinter(top) || (responds && above.every(isResponse))) return crossing;
  }
  return isPrinter(top) ? null : 0;
}

/** Where no fault is named: the level whose exception the newest frames are reporting, or -1. */
export function indexUnderException(levels: Level[]): number {
  const index = levels.findIndex(({ link }) => isCrossing(link));
  const [top, below] = [levels[0], levels[index]];
  if (!top || below?.link !== 'exception' || !below.exact) return -1;
  const isSystem = (level: Level): boolean =>
    isResponse(level) || /^(?:nt|hal)$/.test(level.site.module ?? '');
  const reports = ['report', 'trap'].includes(machineryOf(top.site) ?? '');
  return reports && levels.slice(0, index).every(isSystem) ? index : -1;
}
