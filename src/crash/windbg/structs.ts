import { toHex, WORD } from '../base/hex.ts';
import { checkCount } from '../base/limits.ts';
import type { Struct } from '../base/types.ts';
import type { Piece } from './pieces.ts';
import { commandOf, startsSection } from './syntax.ts';

type Heading = Pick<Struct, 'type' | 'address'>;

export const FIELD = /^\+0x([0-9a-f]{3,}) +([\w$]+) *:/i;
export const TYPE = /^(?:struct|class|union) +([\w:<>,]+)(?: \*+)?(?: +(0x[0-9a-f`]+))?$/i;
const ADDRESS = new RegExp(`^(?:0x)?${WORD}$`, 'i');
const NO_HEADING: Heading = { type: null, address: null };

/** Reads the top-level fields of what `??` and `dt` print. */
export function readStructs(pieces: Piece[]): Struct[] {
  const structs: Struct[] = [];
  let fields = 0;
  let heading = NO_HEADING;
  let open: { struct: Struct; indent: number } | null = null;
  for (const [index, { text, indent }] of pieces.entries()) {
    const [label, offset, name] = FIELD.exec(text) ?? [];
    if (label && offset && name) {
      checkCount('fields of structures', ++fields);
      if (!open) {
        open = { struct: { ...heading, fields: [] }, indent };
        structs.push(open.struct);
      }
      // A nested field's offset counts from its own structure, not from this one.
      if (indent >= open.indent + 3) continue;
      const value = withWrappedPart(text.slice(label.length).trim(), pieces[index + 1]);
      open.struct.fields.push({ offset: parseInt(offset, 16), name, value });
    } else if (startsSection(text) || TYPE.test(text)) {
      heading = readHeading(text);
      open = null;
    }
  }
  return structs;
}

function readHeading(text: string): Heading {
  const [, type, pointer] = TYPE.exec(text) ?? [];
  if (type) return { type, address: pointer ? toHex(pointer) : null };
  const [verb, ...words] = commandOf(text)?.split(/ +/) ?? [];
  if (verb !== 'dt') return NO_HEADING;
  const address = words.find((word) => ADDRESS.test(word));
  return {
    type: words.find((word) => word !== address && !word.startsWith('-')) ?? null,
    address: address ? toHex(address) : null,
  };
}

function withWrappedPart(value: string, following: Piece | undefined): string {
  return following && continuesField(value, following.text)
    ? `${value} ${following.text}`.trim()
    : value;
}

export function continuesField(value: string, next: string): boolean {
  if (FIELD.test(next) || startsSection(next) || TYPE.test(next)) return false;
  const closes = (open: string, close: string): boolean =>
    value.lastIndexOf(open) > value.lastIndexOf(close) && next.endsWith(close);
  const unclosed = closes('(', ')') || closes('[', ']');
  return value === '' || unclosed || /^(?:[([] |_[A-Z_]+$|')/.test(next);
}
