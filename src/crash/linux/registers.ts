import { toHex } from '../base/hex.ts';
import type { Hex } from '../base/types.ts';

const NAME = [
  '[re](?:[a-d]x|[sd]i|[bsi]p)|orig_[re]ax|eflags|cr[0234]',
  String.raw`[rxast]\d\d?|pc|lr|sp|fp|ip|psr|pstate`,
  'nip|ctr|msr|xer|dar|dear|dsisr|esr|trap',
  'epc|sepc|ra|gp|tp|s?status|s?badaddr|s?cause',
].join('|');
/** A segment may stand before the value, and brackets round it. */
const REGISTER = new RegExp(
  String.raw`(?<![\w.-])(${NAME})(?: ?: *(?:[0-9a-f]{4}:)?\[?<?| +\[?<| = )([0-9a-f]{16}|[0-9a-f]{8})(?![\w+])`,
  'gi',
);
/** Registers whose values no finding needs. Their names still show that a row is a report's. */
const OTHER_NAME = String.raw`[c-gs]s|dr\d|pkru|gpr\d\d|cfar|pmr\w*|\$ ?\d+|hi|lo|badva|prid|crmd|prmd|euen|ecfg|estat|badv`;
const REGISTER_ROW = new RegExp(
  String.raw`^(?:${NAME}|${OTHER_NAME})(?: *: *| +)\[?<?[0-9a-f]{4,16}\b`,
  'i',
);
const HAS_VALUE = /[0-9a-f]{8}/i;
const POWERPC_ROW = /^GPR(\d\d): ((?:[0-9a-f]{8,16} *)+)/;

export function startsWithRegister(text: string): boolean {
  return REGISTER_ROW.test(text);
}

/** Adds the registers on a row. A value that is already there stays. */
export function readRegisters(text: string, registers: Record<string, Hex>): void {
  if (!HAS_VALUE.test(text)) return;
  const [, first, values] = POWERPC_ROW.exec(text) ?? [];
  values?.match(/\w+/g)?.forEach((value, index) => {
    registers[`r${Number(first) + index}`] ??= toHex(value);
  });
  for (const [, name = '', value = ''] of text.matchAll(REGISTER)) {
    registers[name.toLowerCase().replace(/^r0(?=\d)/, 'r')] ??= toHex(value);
  }
}
