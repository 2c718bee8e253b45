import type { CallSite } from '../base/types.ts';
import { measureName, measureParameters } from './names.ts';

export interface SiteReading {
  site: CallSite;
  /** What stands after the offset: the debugger's notes, or someone's remark. */
  tail: string;
  /** The text ran out inside this part of the call site. */
  open: 'name' | 'parameters' | null;
}

const BARE_ADDRESS = /^\+?0x[0-9a-f]+(?:`[0-9a-f]{8})?(?= |$)/i;
const MODULE = /^(?:<Unloaded_[^<>]+>|[\p{L}\w$~][\p{L}\w.$~#-]*)/u;
const NAME_START = /^ ?[\w`'<?$~@.([#]/;
/** The offset is hex even where `!analyze` leaves out the 0x. */
const OFFSET = /^\+(?:0x)?([0-9a-f]+(?:`[0-9a-f]{8})?)(?= |$)/i;
const NAME_LIMIT = /\+(?:0x)?[0-9a-f]+(?= |$)| \((?:FPO|CONV):| \[[^[\]]+@/i;
const CUT_OFFSET = /\+0x|(?<!operator\+?)\+$/;
const SOURCE = /\[([^[\]@]+)@ ?(\d+)\]/;
const NOTE = /^ *(?:\((?:FPO|CONV|TrapFrame|Inline)|\[|<PERF>)/;
const REMARK = /^ *(?:<+[-=< ]|[-=]+>|\/[/*]|[;#←]|\*\*|-- )/;

/** Reads `module!symbol(parameters)+0x12 (FPO: …) [file @ 34]`, or any of its shorter forms. */
export function parseSite(text: string): SiteReading | null {
  const address = BARE_ADDRESS.exec(text)?.[0];
  const module = address ? null : MODULE.exec(text)?.[0];
  if (module === undefined) return null;
  let at = (address ?? module ?? '').length;
  let symbol: string | null = null;
  let open: SiteReading['open'] = null;

  if (module && text[at] === '!') {
    const after = text.slice(at + 1);
    if (!NAME_START.test(after) || (after[0] === ' ' && after[1] !== '?')) return null;
    const rest = after.trimStart();
    const limit = rest.search(NAME_LIMIT);
    const name = measureName(limit < 0 ? rest : rest.slice(0, limit));
    symbol = rest.slice(0, name.length);
    at = text.length - rest.length + name.length;
    if (name.open && limit < 0) open = 'name';
    // `kp` puts its list at a name's first bracket, even one inside a template's arguments.
    else if (name.open && / = .*\)$/.test(symbol)) symbol = symbol.replace(/ ?\(.*/, '');
    if (text[at] === '(') {
      const length = measureParameters(text.slice(at));
      if (length === null) open = 'parameters';
      at = length === null ? text.length : at + length;
    }
  }

  const [printed = '', digits] = OFFSET.exec(text.slice(at)) ?? [];
  at += printed.length;
  const tail = text.slice(at);
  if (CUT_OFFSET.test(symbol ?? '') || (tail !== '' && !tail.startsWith(' '))) return null;
  const [, file, line] = (tail && SOURCE.exec(tail)) || [];
  const offset = digits ? parseInt(digits.replace('`', ''), 16) : null;
  const source = file ? { file: file.trim(), line: Number(line) } : null;
  return { site: { symbol, module, offset, site: text.slice(0, at), source }, tail, open };
}

/** Tells what may follow a call site from the rest of a sentence that starts with one. */
export function isAside(tail: string): boolean {
  return tail === '' || (NOTE.test(tail) && !tail.endsWith(']:')) || REMARK.test(tail);
}

export function readCallSite(text: string): CallSite | null {
  const reading = parseSite(text);
  return reading && isAside(reading.tail) ? reading.site : null;
}
