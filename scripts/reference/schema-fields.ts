/** The fields of a schema. Its rules come from zod, and its meanings from the comments on its type. */
import { z } from 'astro/zod';
import type ts from 'typescript';
import { hue, linkId, plainId, prose, storedId } from '../../src/components/kit/define/fields.ts';
import { checker, fieldIn, meaningOf } from './sources.ts';
import { code, type Field } from './table.ts';

type Schema = z.core.$ZodType;

/** The reference explains these once, at its top. */
const NAMED = new Map<Schema, string>([
  [prose, 'prose'],
  [hue, 'hue'],
  [linkId, 'id'],
  [storedId, 'stored id'],
  [plainId, 'plain id'],
]);

/** What an author writes, without what is optional about it or is made of it. */
function bare(schema: Schema): Schema {
  if (schema instanceof z.ZodPipe) return bare(schema.in);
  return schema instanceof z.ZodOptional || schema instanceof z.ZodDefault
    ? bare(schema.unwrap())
    : schema;
}

/** `prose.max(110)` is a copy of `prose`, and remembers it. */
function nameOf(schema: Schema | undefined): string | undefined {
  return schema && (NAMED.get(schema) ?? nameOf(schema._zod.parent));
}

function limitsOf(schema: Schema): { least?: number; most?: number } {
  const { minimum, exclusiveMinimum, maximum, minItems, maxItems, maxLength } = z.toJSONSchema(
    schema,
    { io: 'input', unrepresentable: 'any' },
  );
  // A whole number is also given the limits of what JavaScript can count.
  const stated = (limit?: number): number | undefined =>
    Math.abs(limit ?? 0) === Number.MAX_SAFE_INTEGER ? undefined : limit;
  return {
    least:
      typeof exclusiveMinimum === 'number' ? exclusiveMinimum + 1 : stated(minimum ?? minItems),
    most: stated(maximum ?? maxItems ?? maxLength),
  };
}

function typeOf(wrapped: Schema, type: ts.Type): string {
  const schema = bare(wrapped);
  const of = (part: Schema): string => typeOf(part, type);
  const { least, most } = limitsOf(schema);
  const range = most === undefined ? `${least} or more` : `${least ?? 0} to ${most}`;
  const counted = (least ?? most) !== undefined;
  const name = nameOf(schema);
  if (schema instanceof z.ZodURL) return 'web address';
  if (schema instanceof z.ZodString) return `${name ?? 'text'}${most ? ` (up to ${most})` : ''}`;
  if (name) return name;
  if (schema instanceof z.ZodNumber) return counted ? `number (${range})` : 'number';
  if (schema instanceof z.ZodBoolean) return 'boolean';
  if (schema instanceof z.ZodObject) return 'object';
  if (schema instanceof z.ZodEnum) return schema.options.map(String).map(code).join(', ');
  if (schema instanceof z.ZodLiteral) return [...schema.values].map(String).map(code).join(', ');
  if (schema instanceof z.ZodNullable) return `${of(schema.unwrap())} or ${code('null')}`;
  if (schema instanceof z.ZodUnion) return schema.options.map(of).join(', or ');
  if (schema instanceof z.ZodTuple) return `\\[${schema.def.items.map(of).join(', ')}\\]`;
  if (schema instanceof z.ZodRecord) return `${of(schema.keyType)} → ${of(schema.valueType)}`;
  if (schema instanceof z.ZodArray) {
    const item = of(schema.element);
    return `list${counted ? ` (${range})` : ''} of ${item.includes(', or ') ? `(${item})` : item}`;
  }
  if (z.safeParse(schema, /./).success && !z.safeParse(schema, '').success) return 'pattern';
  // Only its TypeScript type says what any other schema takes.
  return code(checker.typeToString(type));
}

function needOf(schema: Schema): string {
  const { success, data } = z.safeParse(schema, undefined);
  if (schema._zod.optin === undefined || !success) return 'required';
  const text = JSON.stringify(data) as string | undefined;
  return text === undefined || ['[]', '{}', 'false', '""'].includes(text) ? '' : code(text);
}

/** Each object inside a schema, with what leads to it: `[]` for a list's items, `.*` for a record's. */
function objectsIn(wrapped: Schema, path: string): [z.ZodObject, string][] {
  const schema = bare(wrapped);
  if (schema instanceof z.ZodObject) return [[schema, path]];
  if (schema instanceof z.ZodArray) return objectsIn(schema.element, `${path}[]`);
  if (schema instanceof z.ZodRecord) return objectsIn(schema.valueType, `${path}.*`);
  if (schema instanceof z.ZodNullable) return objectsIn(schema.unwrap(), path);
  return schema instanceof z.ZodUnion
    ? schema.options.flatMap((each) => objectsIn(each, path))
    : [];
}

/** `type` is the schema's input. An object that is used twice is listed once. */
export function fieldsOf(root: Schema, type: ts.Type): Field[] {
  const listed = new Map<z.ZodObject, string>();
  function within(schema: Schema, holder: ts.Type, path: string): Field[] {
    return objectsIn(schema, path).flatMap(([object, at]) => {
      if (listed.has(object)) return [];
      listed.set(object, at);
      return Object.entries<Schema>(object.shape).flatMap(([name, field]) => {
        const symbol = fieldIn(holder, name);
        const own = symbol ? checker.getTypeOfSymbol(symbol) : holder;
        const path = `${at}.${name}`.replace(/^\./, '');
        const twin = objectsIn(field, '')
          .map(([each]) => listed.get(each))
          .find(Boolean);
        const kind = typeOf(field, own) + (twin ? `, as in ${code(twin)}` : '');
        const row = { path, type: kind, need: needOf(field), meaning: meaningOf(symbol) };
        return [row, ...within(field, own, path)];
      });
    });
  }
  return within(root, type, '');
}
