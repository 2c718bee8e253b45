import { hex, valueOf } from '../../base/numbers.ts';
import type { Struct } from '../../base/types.ts';
import type { Register } from './operand.ts';

const WORD = /^0x([0-9a-f]{8}`?[0-9a-f]{8}|[0-9a-f]{8})(?![\w`])/i;

/** A value, and where the text shows it. */
export interface HeldValue {
  /** Fit to begin a sentence. */
  subject: string;
  value: bigint;
  /** Only for a field of a structure whose own address was printed. */
  memory?: { address: bigint; bytes: number };
}

export function inRegister({ name, value }: Register): HeldValue {
  return { subject: `Register \`${name}\``, value };
}

/** The fields that the debugger printed as a whole word of hex. */
export function fieldValues(structs: Struct[]): HeldValue[] {
  return structs.flatMap(({ address, fields }) =>
    fields.flatMap(({ name, offset, value }) => {
      const digits = WORD.exec(value)?.[1]?.replace('`', '');
      if (!digits) return [];
      const start = valueOf(address);
      const held = {
        subject: `The field ${/^\w{1,80}$/.test(name) ? `\`${name}\`` : `at \`${hex(offset)}\``}`,
        value: BigInt(`0x${digits}`),
      };
      if (start === null) return held;
      return { ...held, memory: { address: start + BigInt(offset), bytes: digits.length / 2 } };
    }),
  );
}
