/* eslint-disable no-control-regex -- terminals put control characters in a log */
/** Undoes what terminals, web pages and editors do to the characters of a line. */
import { anyOf, regex } from '../base/patterns.ts';

/** Escape itself, and the ways in which `cat -v`, syslog and browsers spell it. */
const ESCAPE = String.raw`(?:\x1b|\^\[|#033|\\033|\\x1[bB]|\\u001[bB]|\\e|␛)`;
/** A replacement character may be a lost escape, but before `[kettle]` it is a lost space. */
const LOST_ESCAPE = regex`\ufffd\[(?:[\d;]+[mKJH]|[mK](?![\w-]*(?:\]|:\\)))`;
const COMMAND = regex`${ESCAPE}\[[0-?]{0,40}[ -/]{0,4}[A-Za-z]`; // ^[[1;31m
const TITLE = /\x1b\][^\x07\x1b]{0,2000}(?:\x07|\x1b\\)/; // ESC ]0;root@box BEL
const CHARSET = /\x1b[()][0-B]/; // ESC (B
const BARE_COLOUR = /\[[01]?\d?(?:;\d{1,3}){0,5}m(?<=\dm)/; // [0;32m
const TERMINAL_CODE = new RegExp(anyOf(COMMAND, LOST_ESCAPE, TITLE, CHARSET, BARE_COLOUR), 'g');
const TAG = /<\/?(?:br|pre|code|span|div|p|font|tt|b|i|a)(?: [^<>]{0,300})?\/?>/g;
const ENTITY =
  /&(?:amp;)*(?:(lt|gt|amp|quot|apos|nbsp|grave|plus)|#(\d{1,5})|#x([0-9a-f]{1,4}));/gi;
const NAMED: Record<string, string> = {
  lt: '<',
  gt: '>',
  amp: '&',
  quot: '"',
  apos: "'",
  nbsp: ' ',
  grave: '`',
  plus: '+',
};
/** In Windows' own code page, a no-break space is not valid UTF-8, and nor is a curly quote. */
const LOST_TICK = /(?<=\b(?:0x)?[0-9a-f]{8})\ufffd(?=[0-9a-f]{8}\b)/g;
/** A blog may set the `x` between two digits as a times sign. */
const TYPESET_HEX = /\b0×(?=\d)/g;
const ODD_SPACE = /[\t\u00a0\u2000-\u200a\u202f\u3000\ufffd]|#011|(?:\^M|#015)$/g;
/** Control characters, and marks that hide or reorder text. */
const UNSEEN = /[\0-\x1f\x7f-\x9f\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
/** Any line that `plainCharacters` would change matches this, so most lines skip that work. */
const NOT_PLAIN = /[^ -%'-;=-[\]_-~]|#0|\dm/;

function character(_: string, name?: string, decimal?: string, hex?: string): string {
  if (name) return NAMED[name.toLowerCase()] ?? '';
  return String.fromCharCode(decimal ? Number(decimal) : parseInt(hex ?? '', 16));
}

export function plainCharacters(raw: string): string {
  if (!NOT_PLAIN.test(raw)) return raw;
  const text = raw.replace(TERMINAL_CODE, '');
  const hasPlainSpaces = /\w \w/.test(text);
  return text
    .replace(LOST_TICK, hasPlainSpaces ? '`' : ' ')
    .replace(TAG, '')
    .replace(ENTITY, character)
    .replace(TYPESET_HEX, '0x')
    .replace(ODD_SPACE, ' ')
    .replace(UNSEEN, '');
}

/** NULs are removed from this many characters at a time: one call for millions takes a gigabyte. */
const PART = 10_000;

/** A power cut leaves runs of NULs, and UTF-16 without a byte-order mark has one beside each letter. */
export function withoutNuls(text: string): string {
  if (!text.includes('\0')) return text;
  const parts: string[] = [];
  for (let start = 0; start < text.length; start += PART) {
    const part = text.slice(start, start + PART);
    parts.push(part.split('\0').join(''));
  }
  return parts.join('');
}
