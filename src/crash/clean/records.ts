/** Reads logs that keep each message in a record: JSON, and the journal's `export` and `verbose`. */
import { regex } from '../base/patterns.ts';
import { timeIn } from './clock.ts';
import { KERNEL } from './draft.ts';
import { secondsOf } from './kernel-prefix.ts';
import { landmarkIn } from './landmarks.ts';

export interface LogRecord {
  /** As it stands in the text. */
  source: string;
  /** The message's index in `source`. */
  index: number;
  message: string;
  /** Whether the message's own lines are lines of the text too. */
  isVerbatim: boolean;
  writer: string;
  time: string | null;
}

type Fields = Record<string, unknown>;

/** The journal's name for it, then those of `dmesg --json` and LAVA, Docker, and other shippers. */
const MESSAGE_KEYS = ['MESSAGE', 'msg', 'log', 'message'];
const WRITER_KEYS = ['SYSLOG_IDENTIFIER', '_COMM', '_TRANSPORT', 'lvl'];
const LONGEST_RECORD = 100_000;

function textOf(value: unknown): string | null {
  if (typeof value === 'string') return value;
  if (!Array.isArray(value)) return null;
  // The journal gives a message that it cannot print as bytes, and a repeated field as a list.
  const isBytes = value.every((each) => typeof each === 'number');
  return isBytes ? new TextDecoder().decode(Uint8Array.from(value)) : textOf(value.flat().at(0));
}

function writerOf(fields: Fields): string {
  const named = WRITER_KEYS.map((key) => textOf(fields[key])).find(Boolean);
  const isKernel = Object.values(fields).some((value) => value === KERNEL || value === 'kern');
  return named ?? (isKernel ? KERNEL : '');
}

function timeOf(fields: Fields, messageKey: string): string | null {
  const { __REALTIME_TIMESTAMP: since1970, __MONOTONIC_TIMESTAMP: sinceBoot } = fields;
  const date = new Date(Number(textOf(since1970) ?? NaN) / 1000);
  if (!Number.isNaN(date.getTime())) return date.toISOString();
  if (typeof sinceBoot === 'string' && /^\d+$/.test(sinceBoot)) return secondsOf(sinceBoot);
  for (const [key, value] of Object.entries(fields)) {
    const time = key !== messageKey && typeof value === 'string' && timeIn(value.slice(0, 60));
    if (time) return time;
  }
  return typeof fields.time === 'number' ? String(fields.time) : null;
}

const STRING = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"`;
const FLAT = String.raw`(?:[^{}"]|${STRING})`;
/** `data: `, a list's `- ` or `[`, mail quoting, or the separator of `json-seq`. */
const BEFORE_JSON = String.raw`[ \t>\x1e\ufeff[,-]{0,24}(?:data: )?`;
/** An object up to two deep. */
const JSON_RECORD = regex`^${BEFORE_JSON}(\{(?:${FLAT}|\{${FLAT}*\})*\})[\],]*`;

/** A pager cuts long lines. What is left has no sure writer, and matters only if it shows a crash. */
function brokenRecord(text: string): LogRecord | null {
  const [source = ''] = /^.*/.exec(text) ?? [];
  if (!/"(?:MESSAGE|_[A-Z_]+)" ?:/.test(source)) return null;
  if (landmarkIn(source.split('"MESSAGE"').at(-1) ?? '')) return null;
  return { source, index: 0, message: source, isVerbatim: true, writer: '', time: null };
}

/** Throws if the text is not valid JSON after all. */
function jsonRecord(text: string): LogRecord | null {
  const [source = '', json = ''] = JSON_RECORD.exec(text) ?? [];
  const key = MESSAGE_KEYS.find((each) => json.includes(`"${each}"`));
  const fields = (key ? JSON.parse(json) : {}) as Fields;
  if (!key || !(key in fields)) return brokenRecord(text);
  return {
    source,
    index: source.indexOf(`"${key}"`),
    message: textOf(fields[key]) ?? '',
    isVerbatim: false,
    writer: writerOf(fields),
    time: timeOf(fields, key),
  };
}

/** An entry of `export` runs to the next one, since a message in it may hold blank lines. */
const EXPORTED = /^__CURSOR=(?:[^]*?(?=\n__CURSOR=)|[^]*?(?=\n\r?\n|$))/;
/** `Tue 2025-03-04 10:11:12.001000 UTC [s=96b2…;i=2;…]`, and the indented fields below it. */
const VERBOSE = /^(.{0,80}) \[s=[0-9a-f]{32};.*(?:\r?\n .*)*/;
const FIELD = /^(?: {4})?([A-Z_][A-Z0-9_]*)=(.*)/gm;
/** A value of several lines follows its length, of which one byte is left once NULs are gone. */
const EXPORTED_MESSAGE = /^MESSAGE(?:=(.*)|\r?\n[^]([^]*?)(?=\n[A-Z_][A-Z0-9_]*=|(?![^])))/dm;
const VERBOSE_MESSAGE = /^ {4}MESSAGE=(.*(?:\r?\n {12}.*)*)/dm;

function journalRecord(text: string): LogRecord | null {
  const [source, heading] = EXPORTED.exec(text) ?? VERBOSE.exec(text) ?? [];
  if (!source) return null;
  const fields = Object.fromEntries(
    Array.from(source.matchAll(FIELD), ([, key, value]) => [key, value]),
  );
  const found = (heading ? VERBOSE_MESSAGE : EXPORTED_MESSAGE).exec(source);
  const message = found?.[1] ?? found?.[2] ?? '';
  return {
    source,
    index: (found?.indices?.[1] ?? found?.indices?.[2])?.[0] ?? 0,
    message: heading ? message.replace(/\n {12}/g, '\n') : message,
    isVerbatim: true,
    writer: writerOf(fields),
    time: heading ? timeIn(heading) : timeOf(fields, 'MESSAGE'),
  };
}

const OPENS_JSON = String.raw`\{\s{0,24}"`;
const CURSOR = String.raw` \[s=[0-9a-f]{32};`;
const ANY_JSON = new RegExp(OPENS_JSON);
const STARTS_JSON = new RegExp(BEFORE_JSON + OPENS_JSON, 'y');
const STARTS_JOURNAL = new RegExp(`__CURSOR=|.{0,80}${CURSOR}`, 'y');
/** JSON is not tried again after this many parse errors, since each one throws, which is slow. */
const MOST_FAILURES = 1000;

export class Records {
  private readonly text: string;
  private readonly mayHoldAny: boolean;
  private failures = 0;

  constructor(text: string) {
    this.text = text;
    this.mayHoldAny = (text.includes('{') && ANY_JSON.test(text)) || text.includes(';i=');
  }

  /** The record that starts at this index of the text, if one does. */
  at(start: number): LogRecord | null {
    if (!this.mayHoldAny) return null;
    STARTS_JSON.lastIndex = STARTS_JOURNAL.lastIndex = start;
    const isJson = STARTS_JSON.test(this.text);
    if (!isJson && !STARTS_JOURNAL.test(this.text)) return null;
    const rest = this.text.slice(start, start + LONGEST_RECORD);
    return isJson ? this.json(rest) : journalRecord(rest);
  }

  /** An entry of the journal that had colours, odd spaces or a margin of its own. */
  within(plainLine: string): LogRecord | null {
    const start = plainLine.indexOf('{"');
    return start >= 0 && plainLine.includes('"MESSAGE"') ? this.json(plainLine.slice(start)) : null;
  }

  private json(text: string): LogRecord | null {
    try {
      return this.failures < MOST_FAILURES ? jsonRecord(text) : brokenRecord(text);
    } catch {
      this.failures++;
      return brokenRecord(text);
    }
  }
}
