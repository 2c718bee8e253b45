/** The many ways in which Windows and its tools state a stop code. */
import { toHex, WORD } from '../base/hex.ts';
import type { BugcheckArgument, Hex } from '../base/types.ts';
import { readExplainedArguments, readLabelledArguments } from './arguments.ts';
import type { Piece } from './pieces.ts';

export interface Statement {
  /** One crash is stated in several forms, but in each only once. */
  form: 'title' | 'stop' | 'summary' | 'command' | 'report' | 'code label' | 'string label';
  code: number;
  name: string | null;
  /** All four, or none. */
  values: Hex[];
}

/** Codes such as 0x1000007E mean the same as those without this bit. Labels leave it out. */
export const MINIDUMP_BIT = 0x10000000;
export const KMODE_EXCEPTION = 0x1e;

const TITLE = /^([A-Z][A-Z0-9]*_[A-Za-z0-9_]+|Unknown bugcheck code) \(([0-9a-f]{1,8})\)$/;
const NEXT_STOP = new RegExp(`${TITLE.source}|^BUGCHECK_CODE:|^$`);
const STOP_CODE = '([0-9a-f]{1,8})\\b';
const FORMS: [Statement['form'], RegExp][] = [
  ['stop', new RegExp(`(?:Fatal System Error|\\*\\*\\* ?STOP|^STOP):? +0x${STOP_CODE}`, 'i')],
  ['stop', new RegExp(`\\bSTOP:? +0x${STOP_CODE}(?= ?\\(0x)`, 'i')],
  ['summary', new RegExp(`^BugCheck +${STOP_CODE}(?=, *(?:\\{|$))`, 'i')],
  ['command', /^Bugcheck code +([0-9A-Fa-f]{8})\b/],
  // The event log, Windows Error Reporting, and programs that list minidumps.
  ['report', new RegExp(`(?:\\bbugcheck was:|^Bug ?check code *:) +0x${STOP_CODE}`, 'i')],
  ['report', new RegExp(`^BCCode: +${STOP_CODE}`, 'i')],
  // A row of BlueScreenView's table: `BAD_POOL_CALLER 0x000000c2 00000000`00000007 …`
  ['report', new RegExp(`\\b[A-Z]+_[A-Z_]+ +0x([0-9a-f]{8})(?=(?: +(?:0x)?${WORD}){4})`)],
  ['code label', new RegExp(`^BUGCHECK_CODE: +(?:0x)?${STOP_CODE}`, 'i')],
  ['string label', /^BUGCHECK_STR: +0x([0-9a-fA-F]{1,8})(?:[_ ]|$)/],
];
/** The event log's Kernel-Power entry is alone in printing the code in decimal. */
const DECIMAL = /(?:^|Name=")BugcheckCode(?:">|:? +)(\d{1,10})\b/;
/** The event log's sentence is translated, and only this part of it stays the same. */
const EVENT = /\b0x([0-9a-f]{8})(?= \((?:0x[0-9a-f]{8,16}, ){3}0x[0-9a-f]{8,16}\))/;
/** A problem signature's `Code: 3b`, on the line under `BlueScreen`. */
const SIGNATURE = /^Code: +([0-9a-f]{1,8})$/;
const MAY_STATE = /bug ?check|stop|fatal system|bccode|\([0-9a-f]{1,8}\)$|\b0x[0-9a-f]{8} |^Code:/i;
const VALUE = /^(?:0x)?[0-9a-f`]{1,17}$/i;
const NARROWEST_VALUE = 8;
/** The most lines that the four values can take up. */
export const VALUES_REACH = 6;
/** The most lines of description between a title and its arguments. */
export const DESCRIPTION_REACH = 60;

/** A code of zero means that the debugger stopped for some other reason. */
export function readStatement(pieces: Piece[], index: number): Statement | null {
  const text = pieces[index]?.text ?? '';
  const statement = MAY_STATE.test(text) ? statementAt(pieces, index, text) : null;
  return statement?.code ? statement : null;
}

function statementAt(pieces: Piece[], index: number, text: string): Statement | null {
  const [, name, digits] = TITLE.exec(text) ?? [];
  if (name && digits) {
    const known = name.includes('_') ? name : null;
    const values = valuesUnder(pieces, index, readExplainedArguments);
    return { form: 'title', code: parseInt(digits, 16), name: known, values };
  }
  const decimal = DECIMAL.exec(text)?.[1];
  if (decimal) return { form: 'report', code: Number(decimal), name: null, values: [] };
  // The event log's sentence is long enough to be wrapped before its code.
  const isWrapped = /bugcheck\. +The/.test(text) && !/was: 0x\w{8}/.test(text);
  const following = (): string[] =>
    pieces.slice(index + 1, index + VALUES_REACH).map((each) => each.text);
  const line = isWrapped ? unwrapEvent(text, following()) : text;
  for (const [form, pattern] of FORMS) {
    if (!pattern.test(line)) continue;
    const whole = isWrapped ? line : [text, ...following()].join(' ');
    const found = pattern.exec(whole);
    if (!found) continue;
    const values =
      form === 'code label'
        ? valuesUnder(pieces, index, readLabelledArguments)
        : readValues(whole.slice(found.index + found[0].length));
    return { form, code: parseInt(found[1] ?? '', 16), name: null, values };
  }
  return reportByShape(pieces, index, text);
}

function reportByShape(pieces: Piece[], index: number, text: string): Statement | null {
  const above = pieces.slice(Math.max(0, index - 2), index).map((piece) => piece.text);
  const signed = above.at(-1)?.endsWith('BlueScreen') ? SIGNATURE.exec(text) : null;
  // An English sentence that was wrapped before its code has been read already.
  const isWrapped = above.some((line) => /bugcheck|stop:?$/i.test(line) && !EVENT.test(line));
  const found = signed ?? (isWrapped ? null : EVENT.exec(text));
  if (!found) return null;
  const values = readValues(text.slice(found.index + found[0].length));
  return { form: 'report', code: parseInt(found[1] ?? '', 16), name: null, values };
}

/** The arguments that stand one to a line, before any other stop's. */
function valuesUnder(
  pieces: Piece[],
  index: number,
  read: (pieces: Piece[]) => BugcheckArgument[],
): Hex[] {
  let end = index + 1;
  while (end < index + DESCRIPTION_REACH && !NEXT_STOP.test(pieces[end]?.text ?? '')) end++;
  const found = read(pieces.slice(index + 1, end));
  return found.length === 4 ? found.map(({ value }) => value) : [];
}

function unwrapEvent(text: string, following: string[]): string {
  const squeezed = [text, ...following].join('').replaceAll(' ', '');
  return squeezed.replace('bugcheckwas:', ' bugcheck was: ');
}

function readValues(after: string): Hex[] {
  // Inside brackets commas part the values, so a line break may fall anywhere.
  const bracketed = /^[, ]*[({]([^)}]*)[)}]/.exec(after)?.[1]?.replaceAll(' ', '').split(',');
  const listed = /^ *(?:Arguments|Parameters *:)? *(.*)/.exec(after)?.[1]?.split(/[ ,]+/, 4) ?? [];
  const values = bracketed ?? listed.filter((value) => value.length >= NARROWEST_VALUE);
  return values.length === 4 && values.every((value) => VALUE.test(value)) ? values.map(toHex) : [];
}

/** Prose such as `STATUS_BUSY (6)` looks like a title, but has no banner or arguments by it. */
export function isSureTitle(pieces: Piece[], index: number): boolean {
  const before = pieces.slice(Math.max(0, index - 8), index).map(({ text }) => text);
  const banner = before.findLastIndex((text) => text.includes('Bugcheck Analysis'));
  if (banner >= 0 && before.slice(banner + 1).every((text) => text.startsWith('*'))) return true;
  if (/!analyze(?: -\w+)*$/.test(before.at(-1) ?? '')) return true;
  for (let at = index + 1; at < index + DESCRIPTION_REACH; at++) {
    const text = pieces[at]?.text;
    if (text === undefined || TITLE.test(text)) break;
    if (/^(?:Arg1:|Arguments:)/.test(text)) return true;
  }
  return false;
}
