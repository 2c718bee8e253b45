/** The fields that descriptions share, and the error messages for a wrong one. */
import { z } from 'astro/zod';
import { HUES } from '../../../drawing/hues.ts';
import { CLAIMS, type Claim } from '../words/claims.ts';
import { inline } from '../words/inline.ts';

export const CRASH_FILE = 'crash.txt';

export const words = z.string().trim().min(1);
/** Text that may use `code`, **bold** and [words]{hue}, as `inline` reads them. */
export const prose = words.superRefine((text, context) => {
  try {
    inline(text);
  } catch (error) {
    context.addIssue({ code: 'custom', message: (error as Error).message });
  }
});
export const claim = z.enum(Object.keys(CLAIMS) as [Claim, ...Claim[]]).optional();
export const hue = z.enum(HUES);
export const stepFields = { caption: prose, claim };
export const plainId = z
  .string()
  .regex(/^[a-z][a-z0-9-]*$/, 'use lower-case letters, digits and hyphens');

function problemOf(issue: z.core.$ZodIssue): string {
  // For a record's invalid key, zod puts the useful message in a nested issue.
  const { message } = (issue.code === 'invalid_key' && issue.issues[0]) || issue;
  const cause = message.replace(
    /^Invalid input: expected (\w+), received undefined$/,
    'add this $1',
  );
  return issue.path.length > 0 ? `${issue.path.join('.')}: ${cause}` : cause;
}

/** Throws an error that lists each wrong field. */
export function parsed<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new Error(result.error.issues.map(problemOf).join('; '));
}

/** The player finds a view by its id, so two with one id would merge. */
export function checkViewIds(views: readonly { id: string }[]): void {
  const ids = views.map(({ id }) => id);
  const repeated = ids.find((id, index) => ids.indexOf(id) < index);
  if (repeated) throw new Error(`Two views have the id "${repeated}". Rename one.`);
}
