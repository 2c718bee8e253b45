/** Reads one row of a trace. A row holds one frame, or several in an early 2.6 kernel. */
import { toHex } from '../base/hex.ts';
import { regex } from '../base/patterns.ts';
import type { Boundary, Frame } from '../base/types.ts';
import { takeMarks } from './boundaries.ts';
import { isNumbered, readNumbered, readUnnumbered, type NumberedRow } from './numbered.ts';
import { bareSite, readSite, wholeSite, type PrintedSite } from './site.ts';

export interface FrameRow {
  frames: Frame[];
  /** False for a lone name or address, which is a frame only inside a trace. */
  certain: boolean;
  hasRemark: boolean;
  /** Their indices count from this row's first frame. */
  boundaries: Boundary[];
  numbered: NumberedRow | null;
}

interface FrameReading {
  site: PrintedSite;
  rest: string;
  frameAddress?: string | undefined;
  returnAddress?: string | undefined;
}

const WORD = '[0-9a-fA-F]{8,16}';
/** The `>` is optional because, wrapped to the start of a line, it passes for mail quoting. */
const ADDRESS = String.raw`\[?< *([0-9a-f]{1,16}(?=[>\]{])|inline|none|\(_*ptrval_*\)) *>?\]? *`;
const KLOGD_NOTE = String.raw`\[[\w.:]+\+\d+\/\d+\] *`;
const POWERPC_LEAD = regex`\[(${WORD})\] *(?:\[${WORD}\]|${WORD} ) *`;
const LEAD = regex`^(?:=> *)?(?:${ADDRESS}|\[\] *|${KLOGD_NOTE}|${POWERPC_LEAD})?(\? *)?`;
const ARM_CALLEE = regex`${ADDRESS}\( *([^()]+)\)|Function entered at ${ADDRESS}`;
/** `[<c0101234>] (pour) from [<c0105678>] (boil+0x10/0x40)` */
const ARM_OLD = regex`^${ARM_CALLEE} *from *${ADDRESS}(?:\((?:[^()]|\([^()]*\))*\))?$`;
const ARM_NEW = /^(?![Cc]alled )(\S+(?: ?\[[\w -]+\])?) from (.+)/;
/** A web page may take the address before `{f+1}` for a tag, and drop it. */
const STARTS_ADDRESS = /^(?:\[?<|\{)/;
/** `[c000000001001000] 0000000000002000 (unreliable)`, from powerpc's debugger. */
const XMON_GUESS = regex`^\[(${WORD})\] (${WORD}) \(unreliable\)$`;
/** s390 puts a guess in brackets. */
const S390_GUESS = /^\((\[<.*)\)$/;

/** What people write beside a frame to point at it. */
const REMARK = /^(?:<[-=<]|\/[/*]|#+ |-+>|←|\*+$|\.{3}$)/;

/** `f from g+0x10` is the frame of `f`. The next row is that of `g`. */
function readArm(text: string): FrameReading | null {
  const [, , name, entry, returnAddress] = ARM_OLD.exec(text) ?? [];
  const [, callee = name, caller] = (returnAddress ? null : ARM_NEW.exec(text)) ?? [];
  const from = caller === undefined ? null : wholeSite(caller);
  if (caller !== undefined && !from?.certain && from?.symbol !== null) return null;
  const site = entry ? bareSite(entry) : callee && wholeSite(callee);
  return site ? { site: { ...site, certain: true }, rest: '', returnAddress } : null;
}

function readBraced(text: string): FrameReading | null {
  const end = text.indexOf('}');
  const site = end > 0 ? wholeSite(text.slice(1, end)) : null;
  return site && site.offset !== null
    ? { site: { ...site, certain: true }, rest: text.slice(end + 1).trimStart() }
    : null;
}

function readPlain(text: string): FrameReading | null {
  const [lead = '', address, frameAddress, guess] = LEAD.exec(text) ?? [];
  const after = text.slice(lead.length);
  if (after.startsWith('{')) return readBraced(after);
  const found = readSite(after);
  if (!found) return address ? { site: bareSite(address), rest: after } : null;
  const { site, rest } = found;
  if (guess) site.unreliable = true;
  if (address === 'inline') site.inline = true;
  if ((address ?? frameAddress) && (site.offset !== null || site.symbol === null)) {
    site.certain = true;
  }
  return { site, rest, frameAddress };
}

function readOne(text: string): FrameReading | null {
  const unnumbered = readUnnumbered(text);
  if (unnumbered) return { site: unnumbered, rest: '' };
  const [, frameAddress, address] = XMON_GUESS.exec(text) ?? [];
  if (address) {
    const site = { ...bareSite(address), certain: true, unreliable: true };
    return { site, rest: '', frameAddress };
  }
  const guess = S390_GUESS.exec(text)?.[1];
  const found = (text.includes('from') ? readArm(text) : null) ?? readPlain(guess ?? text);
  if (found && guess) found.site.unreliable = true;
  // gdb wraps a long row before its source line.
  return found?.site.symbol === 'at' ? null : found;
}

function toFrame({ site, frameAddress, returnAddress }: FrameReading, line: number): Frame {
  return {
    symbol: site.symbol,
    module: site.module,
    offset: site.offset,
    site: site.site,
    source: site.source,
    reliable: !site.unreliable,
    inline: site.inline,
    line,
    frameAddress: frameAddress ? toHex(frameAddress) : null,
    returnAddress: returnAddress ? toHex(returnAddress) : null,
    args: [],
  };
}

function readNumberedRow(text: string, line: number): FrameRow | null {
  const numbered = readNumbered(text);
  if (!numbered) return null;
  const { site, frameAddress } = numbered;
  const frames = site ? [toFrame({ site, rest: '', frameAddress }, line)] : [];
  const boundaries = site ? [] : [{ before: 0, mark: text.replace(/^\S+ +/, ''), site }];
  return { frames, certain: site?.certain ?? false, hasRemark: false, boundaries, numbered };
}

/** Null unless the whole of the trimmed `text` is frames. */
export function readFrameRow(text: string, line: number): FrameRow | null {
  if (isNumbered(text)) return readNumberedRow(text, line);
  const row: FrameRow = {
    frames: [],
    certain: false,
    hasRemark: false,
    boundaries: [],
    numbered: null,
  };
  const afterMarks = (marked: string): string => {
    const { marks, rest } = takeMarks(marked);
    for (const mark of marks) row.boundaries.push({ before: row.frames.length, ...mark });
    return rest;
  };
  let rest = afterMarks(text);
  const isAddressed = STARTS_ADDRESS.test(rest);
  while (rest !== '') {
    if (row.certain && REMARK.test(rest)) return { ...row, hasRemark: true };
    // faddr2line prints such a line too, so it is a frame only inside a trace.
    if (row.certain && rest === ':') return { ...row, certain: false, hasRemark: true };
    // Only an address parts two frames on a line.
    if (row.frames.length > 0 && !(isAddressed && STARTS_ADDRESS.test(rest))) return null;
    const found = readOne(rest);
    if (!found) return null;
    row.frames.push(toFrame(found, line));
    row.certain ||= found.site.certain;
    rest = afterMarks(found.rest);
  }
  return row.frames.length > 0 ? row : null;
}
