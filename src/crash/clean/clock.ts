/** Finds the time in a margin. A date is whatever stands beside a clock, in any language. */
import { regex } from '../base/patterns.ts';

/** `10:11:12.345`, but no part of a hardware address or of a PCI slot. */
export const CLOCK = String.raw`(?<!\d|\b\w\w:)[0-2]?\d:[0-5]\d:[0-6]\d(?!\d|:\w\w:)(?:[.,]\d+)?`;
/** `1741083072.000000` */
export const SECONDS = String.raw`(?<![\d.])\d{1,10}\.\d{6}(?!\.)`;
/** `Mar`, `sept.`, `3月`, `4,` */
export const DATE_WORD = String.raw`[^\s:,;|"()<=>[\]]+,?`;

/** `2025-03-04T`, `4.3.2025 `, `03-04 ` */
const NUMERIC_DATE = String.raw`\d{1,4}(?:[-/.]\d{1,4}){1,2}(?:\.?,? +|[T_-])`;
/** ` PM`, `Z`, ` +01:00`, ` CET 2025` */
const AFTER_CLOCK = String.raw`(?: ?[AP]M\b)?(?:Z| ?[+-]\d\d:?\d\d\b)?(?: (?:UTC|[A-Z]{1,2}[DEMS]T)\b)?(?: (?:19|20)\d\d\b)?`;
const TIME = regex`(?=${CLOCK})(?<=(${NUMERIC_DATE}|(?:${DATE_WORD} +){0,5}))${CLOCK}${AFTER_CLOCK}`;
const HAS_CLOCK = new RegExp(CLOCK);
const FIRST_SECONDS = new RegExp(SECONDS);

export interface TimeSpan {
  start: number;
  /** Where the date ends and the clock starts. */
  clock: number;
  end: number;
}

export function hasClock(text: string): boolean {
  return HAS_CLOCK.test(text);
}

export function timeSpan(margin: string): TimeSpan | null {
  const found = TIME.exec(margin);
  if (!found) return null;
  const { 0: clock, 1: date = '', index } = found;
  // The words before the clock are a date only if they hold a digit. Otherwise they are a name.
  const start = /\d/.test(date) ? index - date.length : index;
  return { start, clock: index, end: index + clock.length };
}

/** The date and time as printed, or else a count of seconds. */
export function timeIn(margin: string): string | null {
  const span = timeSpan(margin);
  return span ? margin.slice(span.start, span.end) : (FIRST_SECONDS.exec(margin)?.[0] ?? null);
}
