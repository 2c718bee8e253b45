/** When a crash happened, and in which process. */
import { regex, startingWith } from '../base/patterns.ts';
import type { Piece } from './pieces.ts';

/** A dump holds the time of its crash. In a live session this is only the time of connecting. */
const SESSION_TIME = /^(?:Debug session time|TARGET_TIME): +(.+)/;
const LIVE_SESSION = /^(?:Connected to Windows|Kernel Debugger connection established)/;
const TIME_LABEL = startingWith(
  /(?:Date|TimeCreated|Crash Time|Crash date and time) *: +/, // Date: 3/4/2025 9:15:02 AM
  /<TimeCreated SystemTime=["']/, // <TimeCreated SystemTime="2025-03-04T09:15:02Z" />
  /On (?=.* your computer crashed)/, // On Tue 3/4/2025 9:15:02 AM your computer crashed
);
const ENTRY_TIME = regex`${TIME_LABEL}([^"']*?\d:\d\d[^"']*?)(?:["']| your computer|$)`;
/** What shows that a date is an event's, and not that of the mail which quotes it. */
const ENTRY = /^(?:Log Name:|Event ID:|Source:|ProviderName +:|<TimeCreated|Crash |On .* crashed)/;
/** An event copied as one row: `Error,3/4/2025 9:15:02 AM,BugCheck,1001,…`. */
const ROW_TIME = /\b\d{1,4}[-/.]\d\d?[-/.]\d{1,4}[ T]\d\d?:\d\d:\d\d(?: [AP]M)?/;
/** The most lines between an event's date and its stop code. */
const REACH = 24;

const PROCESS_NAME = /^PROCESS_NAME: +(?!.*wrong\.symbols)(\S.*)/;
const IMAGE = /^(?:Owning Process .* )?Image: +(?!N\/A|<Unknown>)(\S.*)/;

export function readTime(pieces: Piece[], headline: Piece): { text: string; line: number } | null {
  const at = pieces.indexOf(headline);
  const above = pieces.slice(Math.max(0, at - REACH), at);
  const isEntry = above.some(({ text }) => ENTRY.test(text));
  const isLive = pieces.some(({ text }) => LIVE_SESSION.test(text));
  const inHeadline = ROW_TIME.exec(headline.text)?.[0] ?? headline.time;
  const dump = isLive ? [] : [...pieces.slice(0, at).reverse(), ...pieces.slice(at)];
  return (
    firstMatch(SESSION_TIME, dump) ??
    (inHeadline ? { text: inHeadline, line: headline.number } : null) ??
    (isEntry ? firstMatch(ENTRY_TIME, above.reverse()) : null)
  );
}

/** A listing of several processes does not say which of them crashed. */
export function readTask(pieces: Piece[]): string | null {
  const named = firstMatch(PROCESS_NAME, pieces);
  if (named) return named.text;
  const [image, another] = new Set(pieces.flatMap(({ text }) => IMAGE.exec(text)?.[1] ?? []));
  return another ? null : (image ?? null);
}

function firstMatch(pattern: RegExp, pieces: Piece[]): { text: string; line: number } | null {
  for (const { text, number } of pieces) {
    const found = pattern.exec(text)?.[1];
    if (found) return { text: found, line: number };
  }
  return null;
}
