/** Everything that an author can write, found from the exports, by the name of its marker. */
import { z } from 'astro/zod';
import { plainId } from '../../src/components/kit/define/fields.ts';
import { definition } from '../../src/components/prose/terms.ts';
import * as authoring from '../../src/lesson/authoring.ts';
import { SCHEMAS } from '../../src/lesson/front-matter.ts';
import { notesSchema } from '../../src/lesson/teaching-schema.ts';
import { fieldsOfType } from './model-fields.ts';
import { fieldsOf } from './schema-fields.ts';
import { checker, exportsOf, typeAt } from './sources.ts';
import type { Field } from './table.ts';

type Section = [name: string, fields: Field[]];

/** A kind of figure carries its schema. These two only pass their argument on. */
const OTHER_SCHEMAS: Record<string, z.ZodType> = {
  teaching: notesSchema,
  terms: z.record(plainId, definition),
};

function figures(): Section[] {
  return Object.entries(authoring).map(([name, describe]) => {
    const schema = 'schema' in describe ? describe.schema : OTHER_SCHEMAS[name];
    const symbol = exportsOf('figures').find((each) => each.name === name);
    const [signature] = symbol ? checker.getTypeOfSymbol(symbol).getCallSignatures() : [];
    const [description] = signature?.parameters ?? [];
    if (!schema || !description) throw new Error(`"${name}" has no schema. Use defineKind.`);
    return [name, fieldsOf(schema, checker.getTypeOfSymbol(description))];
  });
}

function frontMatter(): Section[] {
  const all = exportsOf('frontMatter').find(({ name }) => name === 'SCHEMAS');
  if (!all) throw new Error('The front matter has no SCHEMAS.');
  return Object.entries(SCHEMAS).map(([name, schema]) => [
    `front-matter.${name}`,
    fieldsOf(schema, typeAt(checker.getTypeOfSymbol(all), name, '_zod', 'input')),
  ]);
}

function model(): Section[] {
  return exportsOf('model').map((symbol) => [`model.${symbol.name}`, fieldsOfType(symbol)]);
}

export const SECTIONS = new Map([...frontMatter(), ...model(), ...figures()]);
