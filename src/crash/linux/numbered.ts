/** The rows that debuggers print, each under its frame's number: crash's `bt`, gdb's and drgn's. */
import { regex } from '../base/patterns.ts';
import { bareSite, readSite, sourceAt, wholeSite, type PrintedSite } from './site.ts';

export interface NumberedRow {
  number: number;
  /** Null for gdb's row for a signal, which is no frame. */
  site: PrintedSite | null;
  frameAddress?: string | undefined;
  /** gdb prints no address for a function that the frame above it was inlined into. */
  holdsInlined?: boolean;
}

type Reading = Omit<NumberedRow, 'number'> | null;

const FRAME_NUMBER = /^(?:#(\d{1,4})(?![\d:]) *|(\d{1,4}) +(?=\[))/;
const ADDRESS = '0x[0-9a-f]+';
const NAME = String.raw`[A-Za-z_.$][\w.$]*(?:::\S+)?`;
const PLACE = String.raw`(\S+?):(\d+)(?::\d+)?`;
const ARGUMENTS = /\((?:[\w.]+ ?=.*|\.{3})?\)/; // (cups=2)

const FRAME_ADDRESS = /\[ *([0-9a-f]{1,16})\] */; // [ffff88001000bd00]
const CODE_ADDRESS = /(?:[0-9a-fA-F]{8,16}|0)(?![0-9a-f])/; // ffffffffa0001041
const REMARK = / *(?:\[exception |<[-=<]|\/[/*]|-+>|-{3}).*/; // <-- stuck here
/** `[ffff88001000bd00] boil at ffffffffa0001041 [kettle]` */
const CRASH = regex`^${FRAME_ADDRESS}?(\S+) +at +${CODE_ADDRESS}(.*?)${REMARK}?$`;
/** `0xffffffffa0001041 in boil (cups=2) at drivers/kettle.c:41` */
const GDB = regex`^(?:(${ADDRESS}) +in +)?(${NAME}|\?\?) ?${ARGUMENTS}(?: *at +${PLACE}| *from +\S+)?$`;
/** `at 0xffffffffa0001041 (pour+0x41/0x90) in boil at drivers/kettle.c:41:2 (inlined)` */
const DRGN_FRAME = regex`^at ${ADDRESS} \((\S+)\)(?: in (${NAME}))?(?: at ${PLACE})?( \(inlined\))?$`;
const NO_FRAME = /^<(?:signal handler called|function called from gdb)>$/;

function named(symbol: string, source: PrintedSite['source']): PrintedSite {
  return { ...bareSite(symbol), symbol, source };
}

function readCrashUtility(text: string): Reading {
  const [, frameAddress, name, notes] = CRASH.exec(text) ?? [];
  const site = name ? wholeSite(`${name}${notes}`) : null;
  return site && { site, frameAddress };
}

function readGdb(text: string): Reading {
  if (NO_FRAME.test(text)) return { site: null };
  const [, address, name, file, line] = GDB.exec(text) ?? [];
  if (!name) return null;
  const site = name === '??' ? bareSite(address ?? name) : named(name, sourceAt(file, line));
  return { site, holdsInlined: !address };
}

function readDrgnFrame(text: string): Reading {
  const [, symbol, name, file, line, inlined] = DRGN_FRAME.exec(text) ?? [];
  const outer = symbol ? readSite(symbol)?.site : null;
  if (!outer) return null;
  const source = sourceAt(file, line);
  return {
    site: name && inlined ? { ...named(name, source), inline: true } : { ...outer, source },
  };
}

/** drgn's rows, and those of `bt` with their addresses trimmed off, hold just a site. */
function readSiteAlone(text: string): Reading {
  if (text === '???') return { site: bareSite(text) };
  const site = wholeSite(text.replace(/^\[\w+\] +/, '').replace(/ at (?=\S+:\d+$)/, ' '));
  return site && { site };
}

/** A row of `bt` whose number was trimmed off. Prose says "fault at 00001000" too. */
export function readUnnumbered(text: string): PrintedSite | null {
  const site = text.includes(' at ') ? readCrashUtility(text)?.site : null;
  return site ? { ...site, certain: /^\w*_\w+(?:\.\w+)* at f[0-9a-f]{15}/.test(text) } : null;
}

export function isNumbered(text: string): boolean {
  return FRAME_NUMBER.test(text);
}

export function readNumbered(text: string): NumberedRow | null {
  const [lead, marked, number = marked] = FRAME_NUMBER.exec(text) ?? [];
  if (!lead) return null;
  const rest = text.slice(lead.length);
  const found = readCrashUtility(rest) ?? readGdb(rest) ?? readDrgnFrame(rest);
  const row = found ?? readSiteAlone(rest);
  if (!row) return null;
  // A list in prose has numbers too, so a lone word needs other frames round it.
  if (row.site) row.site.certain ||= found !== null || row.site.offset !== null;
  return { ...row, number: Number(number) };
}
