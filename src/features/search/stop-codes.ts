/** A stop code is written short, padded or by name, and the same digits may be only an offset. */
import { MINIDUMP_BIT } from '../../crash/windbg/bugcheck.ts';
import type { KnownStop } from './passage.ts';

const LABEL = /\b(?:bug ?check(?:_str|_code)?|stop(?: code)?|system error)\W+/.source;
/** Without its `0x`, a number needs a digit, or "stop dead" would be one. */
const LABELLED = new RegExp(`${LABEL}(?:0x|(?=[a-f]*\\d))([\\da-f]{1,8})\\b`, 'i');
const ALONE = /^0x([\da-f]{1,8})$/i;
const PADDED = /^[01]000[\da-f]{4}$/i;

/** A blue screen may print a name with spaces. WinDbg puts the number after it. */
function codeNamed(query: string, known: KnownStop[]): number | undefined {
  const name = query.replace(new RegExp(`^${LABEL}|\\(.*`, 'gi'), '').trim();
  return known.find((each) => each.name === name.toUpperCase().replaceAll(' ', '_'))?.code;
}

/** The code that a query asks about, if it does. */
export function stopCodeIn(query: string, known: KnownStop[]): number | undefined {
  const [, labelled] = LABELLED.exec(query) ?? [];
  const digits = labelled ?? ALONE.exec(query)?.[1];
  if (!digits) return codeNamed(query, known);
  const code = parseInt(digits, 16) & ~MINIDUMP_BIT;
  const isMeant = labelled ?? (PADDED.test(digits) || known.some((each) => each.code === code));
  return isMeant ? code : undefined;
}

/** Where a text speaks of a stop code, the word that does so. */
export function mentionOf(code: number, text: string, known: KnownStop[]): string | undefined {
  const name = known.find((each) => each.code === code)?.name;
  const labelled = new RegExp(`(?<=${LABEL})0x0*${code.toString(16)}\\b`, 'i').exec(text);
  return (labelled ?? (name ? new RegExp(`\\b${name}\\b`).exec(text) : null))?.[0];
}
