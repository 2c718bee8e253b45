import { z } from 'astro/zod';
import { NARROW_HEIGHT } from '../../drawing/picture.ts';
import { checkAll, checkEach, refuse } from '../../model/faults.ts';
import { stepFields, words } from '../kit/define/fields.ts';
import type { Steps } from '../kit/player/scene.ts';
import { quoted } from '../kit/words/quoted.ts';
import { namesOf, narrowHeight } from './geometry.ts';
import type { MemoryData, MemoryField, MemoryObject, Pointer } from './scene.ts';

const objectState = z.enum(['plain', 'inferred', 'freed', 'foreign', 'hidden']);
const fieldState = z.enum(['plain', 'lit', 'fault', 'dim']);

const field = z.strictObject({
  /** In bytes. Leave it out where it is unknown. */
  offset: z.int().min(0).optional(),
  /** It lies in the same bytes as the field before it. An offset alone may be a bit-field's. */
  union: z.boolean().optional(),
  /** Defaults to the field's key. */
  name: words.optional(),
  /** What it holds at the start. */
  value: z.string().default(''),
  /** How it looks at the start. */
  state: fieldState.default('plain'),
});

const object = z.strictObject({
  /** Its heading. */
  label: words,
  /** Its address or size, or where it lives. */
  note: z.string().default(''),
  /** From the left on a wide screen. A narrow one lists the objects in order. */
  column: z.int().min(0).max(2),
  /** It starts where the object before it ends, so that an overrun lands in it. */
  adjacent: z.boolean().default(false),
  /** `inferred` is dashed, `freed` is hatched, and `foreign` is someone else's memory. */
  state: objectState.default('plain'),
  /** Its rows in order, by id. */
  fields: z.record(words, field),
});

const step = z.strictObject({
  ...stepFields,
  /** Changes to objects, by id. They last until another step changes them. */
  objects: z.record(words, objectState).default({}),
  /** Changes to fields, by `object.field`. They last too. */
  fields: z
    .record(
      words,
      z.strictObject({
        /** The field's new value. */
        value: z.string().optional(),
        /** Its new look. */
        state: fieldState.optional(),
      }),
    )
    .default({}),
  /** Replaces the pointers. Without it they stay. */
  pointers: z
    .array(
      z.strictObject({
        /** The `object.field` that holds the pointer. */
        from: words,
        /** The `object` or `object.field` that it points at. */
        to: words,
        /** Draws it dashed. */
        dashed: z.boolean().optional(),
      }),
    )
    .optional(),
  /** A read or a write, for this step only. */
  access: z
    .strictObject({
      /** The `object` or `object.field` that is touched. */
      at: words,
      /** Where its offset is measured from. An arrow leads from there. */
      from: words.optional(),
      /** A word or two, such as "read". */
      label: words,
      /** Draws it in red, as the fault. */
      bad: z.boolean().optional(),
    })
    .optional(),
});

export const schema = z.strictObject({
  /** The figure's heading. */
  title: words,
  /** The structs and other blocks of memory, by id. */
  objects: z.record(words, object),
  /** One picture each. */
  steps: z.array(step).min(1),
});

type Description = z.output<typeof schema>;
type Changes = z.output<typeof step>['fields'];

function declareFields(owner: string, fields: z.output<typeof object>['fields']): MemoryField[] {
  const declared: MemoryField[] = [];
  checkEach(Object.entries(fields), ([key, { offset: at, name = key, value, state, union }]) => {
    const id = `${owner}.${key}`;
    const offset = at === undefined ? '' : `+0x${at.toString(16).padStart(2, '0')}`;
    const before = declared.at(-1);
    const bytes = union && before ? before.bytes : id;
    declared.push({ id, offset, name, value, state, bytes });
    if (union && offset !== before?.offset)
      throw new Error(`"${id}" is in a union, so it must follow a field with the same offset.`);
  });
  return declared;
}

function declare(objects: Description['objects']): MemoryObject[] {
  return checkEach(Object.entries(objects), ([id, { fields, ...rest }]) => ({
    id,
    ...rest,
    fields: declareFields(id, fields),
  }));
}

/** A value that is given to any name in a union is read through all of them. */
function afterStep(fields: MemoryField[], changes: Changes): MemoryField[] {
  return fields.map((field) => {
    const names = namesOf(field, fields);
    const written = names.flatMap(({ id }) => changes[id]?.value ?? []);
    const values = new Set(
      written.length > 0 ? written : names.flatMap(({ value }) => value || []),
    );
    if (values.size > 1)
      throw new Error(`"${field.id}" is in a union, which cannot hold ${quoted(values)} at once.`);
    const [value = ''] = values;
    return { ...field, ...changes[field.id], value };
  });
}

function checkNames({ objects, steps }: Description): void {
  const known = Object.entries(objects).flatMap(([id, { fields }]) => [
    id,
    ...Object.keys(fields).map((key) => `${id}.${key}`),
  ]);
  const named = steps.flatMap(({ objects: changed, fields, pointers = [], access }) => [
    ...Object.keys({ ...changed, ...fields }),
    ...pointers.flatMap(({ from, to }) => [from, to]),
    ...(access ? [access.at, access.from ?? access.at] : []),
  ]);
  const isObject = (name: string): boolean => Object.hasOwn(objects, name);
  const isField = (name: string): boolean => known.includes(name) && !isObject(name);
  refuse([
    ...named
      .filter((name) => !known.includes(name))
      .map((name) => `"${name}" is not an object or a field. There are ${quoted(known)}.`),
    ...steps
      .flatMap((each) => Object.keys(each.objects).filter(isField))
      .map((name) => `"${name}" is a field. Change it in "fields", not in "objects".`),
    ...steps
      .flatMap((each) => Object.keys(each.fields).filter(isObject))
      .map((name) => `"${name}" is an object. Change it in "objects", not in "fields".`),
  ]);
}

function picturesOf({ objects: declared, steps }: Description): MemoryData['steps'] {
  let objects = declare(declared);
  let pointers: Pointer[] = [];
  return checkEach(steps, (each) => {
    objects = checkEach(objects, (old) => ({
      ...old,
      state: each.objects[old.id] ?? old.state,
      fields: afterStep(old.fields, each.fields),
    }));
    pointers = each.pointers ?? pointers;
    return { objects, pointers, access: each.access };
  });
}

/** Steps in a row that are too tall share their cause, so only the first is named. */
function checkHeights(pictures: MemoryData['steps']): void {
  const heights = pictures.map(({ objects }) => narrowHeight(objects));
  refuse(
    heights.map(
      (height, index) =>
        height > NARROW_HEIGHT &&
        (heights[index - 1] ?? 0) <= NARROW_HEIGHT &&
        `Step ${index + 1} needs ${height} px on a phone, and has ${NARROW_HEIGHT}. Hide an object in it, or show fewer fields.`,
    ),
  );
}

export function compile(description: Description): Steps<MemoryData> {
  const { title, steps } = description;
  const [, pictures] = checkAll(
    () => checkNames(description),
    () => picturesOf(description),
  );
  // A mistyped name may be that of an object which a step hides.
  checkHeights(pictures);
  return { title, views: [{ id: 'memory', label: title, steps }], data: { steps: pictures } };
}
