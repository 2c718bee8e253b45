/** The instruction that the processor stopped on: where it is, and its bytes. */
import { toHex } from '../base/hex.ts';
import type { Fault } from '../base/types.ts';
import { bareSite, readSite, siteOnly, type PrintedSite } from './site.ts';

const LABEL =
  /^(?:\[exception RIP:|[RE]?IP(?::| is at| (?= ?\[?<))|PC is at|(?:pc|PC|s?epc|ERA) *:|NIP:?(?= \[)|Krnl PSW ?: \w+)/;
const AT_END_OF_HEADLINE = / RIP: /;
const ADDRESSES =
  /^ *(?:[0-9a-f]{4}:)?(?:(?:\[?<|\[)([0-9a-f]{8,16})>?\]? *|([0-9a-f]{8,16})(?:: | |$))*(?:\[[\w.:]+\+\d+\/\d+\] *)?[{[( ]*/;
const IN_HEADLINE =
  /^(?:BUG: K[A-Z]+: .*? in|WARNING: .*?\bat(?: \S+:\d+)?|Badness in|CFI failure at) (.+)/;
/** The lines with which an oops repeats its registers at its end. */
const RECAP = /^(?:CR2: \w+$|RSP <|RIP +\[?<|EIP: \[<)/;
const USER_SEGMENT = /^[RE]IP: (?:00[237]3|e033):/;

function toFault(place: PrintedSite, address?: string): Fault {
  const printed = address ?? (place.site.startsWith('0x') ? place.site : null);
  return {
    ...siteOnly(place),
    address: printed === null ? null : toHex(printed),
    bytes: [],
    code: null,
    instruction: null,
  };
}

/** Reads a RIP, EIP, pc, NIP, epc, ERA or PSW line. */
export function readFault(text: string): Fault | null {
  const label = LABEL.exec(text);
  if (!label) return null;
  const after = text.slice(label[0].length);
  const [lead = '', bracketed, address = bracketed] = ADDRESSES.exec(after) ?? [];
  const site = readSite(after.slice(lead.length))?.site;
  if (site && (site.certain || site.offset !== null || site.symbol === null)) {
    return toFault(site, address);
  }
  return address ? toFault(bareSite(address), address) : null;
}

/** Where a program called the kernel from, which is not where the kernel stopped. */
export function isInUserSpace(text: string): boolean {
  return USER_SEGMENT.test(text);
}

export function isRecap(text: string): boolean {
  return RECAP.test(text);
}

export function faultInHeadline(headline: string): Fault | null {
  const start = headline.search(AT_END_OF_HEADLINE);
  if (start >= 0) return readFault(headline.slice(start + 1));
  const site = readSite(IN_HEADLINE.exec(headline)?.[1] ?? '')?.site;
  return site?.certain ? toFault(site) : null;
}

/** Merges two lines about one fault. After inlined calls, the last line names the real function. */
export function mergeFaults(known: Fault | null, next: Fault): Fault {
  if (!known) return next;
  const named = known.offset === null && next.symbol !== null ? next : known;
  return { ...named, address: known.address ?? next.address, bytes: known.bytes, code: known.code };
}

const CODE_LINE = /^(?:Code: *|(?=(?:[0-9a-fX]{8} )*<[0-9a-f]{8}>(?: |$)))([0-9a-fX<>() ]+)/;

const OLD_CODE_BYTES = 20;

export type Code = Pick<Fault, 'bytes' | 'code'>;

/**
 * The bytes from the marked one on, in the order of memory. Old x86 kernels mark none and start at
 * the fault. Other processors' code is printed as words, which are little-endian but for PowerPC's.
 */
export function readCode(text: string, isBigEndian: boolean): Code | null {
  const printed = CODE_LINE.exec(text)?.[1];
  if (printed === undefined) return null;
  const mark = printed.search(/[<(]/);
  const words = printed.slice(Math.max(0, mark)).match(/\b(?:[0-9a-f]{2}){1,4}\b/g) ?? [];
  // Only an old kernel's short line has no mark. Any other was cut off before the faulting byte.
  const isOld = words[0]?.length === 2 && words.length <= OLD_CODE_BYTES && text.endsWith(printed);
  if (mark < 0 && !isOld) return null;
  const bytes = words.flatMap((word) => {
    const pairs = word.match(/../g) ?? [];
    return isBigEndian ? pairs : pairs.reverse();
  });
  return { bytes, code: printed.trim().replace(/ +/g, ' ') };
}

const TRAPPING =
  /^\*? *[0-9a-f]{1,4}:\*? +((?:(?:[0-9a-f]{2}){1,4} +)+)(\S.{0,120}?) +<-- trapping/;

/** A decoded trace marks the instruction. Its bytes must match, as a program's code is decoded too. */
export function readTrappingInstruction(text: string, { bytes }: Fault): string | null {
  const [, printed = '', instruction] = TRAPPING.exec(text) ?? [];
  const own = printed.split(' ').flatMap((word) => word.match(/../g)?.reverse() ?? []);
  const isOurs = own.every((byte, index) => byte === bytes[index]);
  return instruction && isOurs ? instruction.replace(/ +/g, ' ') : null;
}
