/** The fields that descriptions share, and how a description is checked against its schema. */
import { z } from 'astro/zod';
import { HUES } from '../../../drawing/hues.ts';
import { checkAll, refuse } from '../../../model/faults.ts';
import { ID, ID_RULE } from '../../../model/validate.ts';
import { CLAIMS, type Claim } from '../words/claims.ts';
import { inline, plain } from '../words/inline.ts';
import { examine } from './schema-faults.ts';

export const CRASH_FILE = 'crash.txt';

export const words = z.string().trim().min(1);
/** Text that may use `code`, **bold** and [words]{hue}, as `inline` reads them. */
export const prose = words.superRefine((text, context) => {
  try {
    inline(text);
  } catch (error) {
    const { message } = error as Error;
    context.addIssue({ code: 'custom', message, params: { plain: plain(text) } });
  }
});
/** How we know it. */
export const claim = z.enum(Object.keys(CLAIMS) as [Claim, ...Claim[]]).optional();
export const hue = z.enum(HUES);
export const stepFields = {
  /** The words over the step's picture. */
  caption: prose,
  claim,
};
/** The rule for a model's own ids, which suits any id that goes into a link. */
export const linkId = z.string().regex(ID, `an id ${ID_RULE}`);
/** An id that the progress record and an LMS can hold as it is. A number would lose its place in an object. */
export const storedId = z
  .string()
  .regex(/^[A-Za-z_][\w-]*$/, 'use letters, digits, "_" and "-", and start with a letter');
/** A folder's name, or an anchor. */
export const plainId = z
  .string()
  .regex(/^[a-z][a-z0-9-]*$/, 'use lower-case letters, digits and hyphens');

/** Throws with every fault of `value`: the schema's and, where it can still be run, those of `use`. */
export function withParsed<Schema extends z.ZodType, Result>(
  schema: Schema,
  value: unknown,
  use: (data: z.output<Schema>) => Result,
): Result {
  const found = examine(schema, value);
  const report = (): void => refuse(found.faults);
  if (!('data' in found)) report();
  return checkAll(report, () => use(found.data as z.output<Schema>))[1];
}

/** Throws an error that lists each wrong field. */
export function parsed<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  return withParsed(schema, value, (data) => data);
}

/** The player finds a view by its id, so two with one id would merge. */
export function checkViewIds(views: readonly { id: string }[]): void {
  const ids = views.map(({ id }) => id);
  refuse(
    ids.map((id, index) => ids.indexOf(id) < index && `Two views have the id "${id}". Rename one.`),
  );
}
