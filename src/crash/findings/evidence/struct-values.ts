import { hex, valueOf } from '../../base/numbers.ts';
import type { Struct } from '../../base/types.ts';

const WORD = /^0x([0-9a-f]{8}`?[0-9a-f]{8}|[0-9a-f]{8})(?![\w`])/i;

export interface FieldValue {
  /** Fit to begin a sentence. */
  subject: string;
  value: bigint;
  /** Null unless the structure's own address was printed. */
  address: bigint | null;
  bytes: number;
}

/** The fields that the debugger printed as a whole word of hex. */
export function fieldValues(structs: Struct[]): FieldValue[] {
  return structs.flatMap(({ address, fields }) =>
    fields.flatMap(({ name, offset, value }) => {
      const digits = WORD.exec(value)?.[1]?.replace('`', '');
      if (!digits) return [];
      const start = valueOf(address);
      return {
        subject: /^\w{1,80}$/.test(name)
          ? `The field \`${name}\``
          : `The field at \`${hex(offset)}\``,
        value: BigInt(`0x${digits}`),
        address: start === null ? null : start + BigInt(offset),
        bytes: digits.length / 2,
      };
    }),
  );
}
