import { leadUnless } from '../../base/finding.ts';
import { hex } from '../../base/numbers.ts';
import { showCode } from '../commands/index.ts';
import { nearestRegister, type Access } from '../evidence/access.ts';
import type { Rule } from '../evidence/index.ts';
import { fieldValues, inRegister, type HeldValue } from '../evidence/struct-values.ts';
import { isNearFill } from '../tables/poisons.ts';

/** The characters that count as text. Not all printable ones: one random word in fifty would pass. */
const WORDLIKE = /^[\w ./\\:=,-]{4,}$/;
const FEWEST_LETTERS = 2;

export const asciiPointer: Rule = (evidence) => {
  const { access, structs, platform, architecture } = evidence;
  // s390 stores the highest byte first. The other two may, and the text does not say which way.
  if (architecture === 's390' || architecture === 'powerpc' || architecture === 'mips') return null;
  for (const { subject, value, memory } of access ? pointers(access) : fieldValues(structs)) {
    const text = textIn(value);
    if (!text || isNearFill(value, platform)) continue;
    const inMemory = bytesOf(value).map((byte) => byte.toString(16).padStart(2, '0'));
    return {
      kind: 'ascii-pointer',
      statement: `${subject} holds bytes that read as the text \`"${text}"\`.`,
      working: [`\`${hex(value)}\` is stored lowest byte first: \`${inMemory.join(' ')}\``],
      next: memory
        ? {
            command: `db ${hex(memory.address)} L${memory.bytes}`,
            why: 'prints that memory as bytes and as text',
          }
        : showCode(evidence),
      // Four letters can be chance, and with no address any register may be a bystander.
      ...leadUnless(value >> 32n > 0n && access?.address !== null),
    };
  }
  return null;
};

/** The values to test. A register is first, since an offset may have changed the address's letters. */
function pointers(access: Access): HeldValue[] {
  const { address, operand, registers } = access;
  const register = operand ? operand.base : nearestRegister(access);
  // With no address to go by, four letters in some register could be chance.
  const held =
    address === null ? registers.filter(({ value }) => value >> 48n) : [register ?? []].flat();
  const itself = address === null || operand ? [] : { subject: 'The bad address', value: address };
  return held.map(inRegister).concat(itself);
}

function bytesOf(value: bigint): number[] {
  const bytes: number[] = [];
  for (let rest = value; rest > 0n; rest >>= 8n) bytes.push(Number(rest & 0xffn));
  return bytes;
}

function textIn(value: bigint): string | null {
  const bytes = bytesOf(value);
  const isUtf16 = bytes.length === 7 && bytes.every((byte, at) => at % 2 === 0 || byte === 0);
  // Five or six bytes is the shape of an ordinary user address.
  if (bytes.length === 5 || bytes.length === 6) return null;
  const text = String.fromCharCode(...(isUtf16 ? bytes.filter((_, at) => at % 2 === 0) : bytes));
  const letters = text.replace(/[^a-z]/gi, '').length;
  return WORDLIKE.test(text) && (letters >= FEWEST_LETTERS || text.length > 6) ? text : null;
}
