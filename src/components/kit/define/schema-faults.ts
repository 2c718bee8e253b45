/** What a schema finds wrong with a description, in an author's words. */
import { z } from 'astro/zod';
import { counted } from '../words/counted.ts';
import { quoted } from '../words/quoted.ts';
import { nearest } from '../words/nearest.ts';

type Issue = z.core.$ZodIssue;
type Path = PropertyKey[];

const TYPES: Record<string, string> = {
  string: 'text in quotes',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list in [ ]',
  tuple: 'a list in [ ]',
  object: 'fields in { }',
  record: 'entries in { }',
  RegExp: 'a pattern in / /',
};

function shown(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'function') return 'a function';
  return value && typeof value === 'object' ? 'fields in { }' : JSON.stringify(value);
}

function wanted(what: string, input: unknown): string {
  return input === undefined
    ? `this is missing. Give ${what}`
    : `give ${what}, not ${shown(input)}`;
}

function bound(side: 'at least' | 'at most', limit: number, input: unknown): string {
  if (Array.isArray(input)) return `list ${side} ${limit}, not ${input.length}`;
  if (typeof input !== 'string') return `give ${side} ${limit}, not ${shown(input)}`;
  return input
    ? `use ${side} ${counted(limit, 'character')}, not ${input.length}`
    : 'write something';
}

/** Zod asks this only where a schema has no words of its own. */
function wording(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input === undefined && issue.inst instanceof z.ZodObject)
        return wanted(`fields in { }, from ${quoted(Object.keys(issue.inst.shape))}`, undefined);
      return wanted(TYPES[issue.expected] ?? issue.expected, issue.input);
    case 'invalid_value':
      return wanted(`one of ${quoted(issue.values.map(String))}`, issue.input);
    case 'too_big':
      return bound('at most', Number(issue.maximum), issue.input);
    case 'too_small':
      if (issue.inclusive === false) return wanted(`more than ${issue.minimum}`, issue.input);
      return bound('at least', Number(issue.minimum), issue.input);
    case 'invalid_format':
      return issue.format === 'url' ? wanted('a whole web address', issue.input) : undefined;
    // Only here are an object's fields at hand, so the message carries them to `examine`.
    case 'unrecognized_keys':
      return issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape).join(' ') : '';
    default:
      return undefined;
  }
}

/** Of a union's forms, the one with the value's own type has the useful complaints. */
function unfolded(issue: Issue): Issue[] {
  const { path } = issue;
  if (issue.code === 'invalid_key') return [{ ...issue, message: issue.issues[0]?.message ?? '' }];
  if (issue.code !== 'invalid_union') return [issue];
  const forms = issue.errors.map((issues) => issues.flatMap(unfolded));
  const isOtherForm = ({ code, path }: Issue): boolean =>
    path.length === 0 && ['invalid_type', 'invalid_value', 'invalid_union'].includes(code);
  const meant = forms.find((issues) => !issues.some(isOtherForm));
  if (meant) return meant.map((each) => ({ ...each, path: [...path, ...each.path] }));
  const types = forms.flat().map(({ message }) => /[Gg]ive (.*?)(, not .*)?$/.exec(message)?.[1]);
  return [{ ...issue, message: wanted([...new Set(types)].join(', or '), issue.input) }];
}

/** A copy of `value`, with `change` made at `path`. */
function changed(value: unknown, [key, ...rest]: Path, change: (old: never) => unknown): unknown {
  if (key === undefined) return change(value as never);
  const old = value as Record<PropertyKey, unknown>;
  const copy = Array.isArray(value) ? [...(value as unknown[])] : { ...old };
  return Object.assign(copy, { [key]: changed(old[key], rest, change) });
}

/** A harmless value in place of a wrong one, where no other check can tell the two apart. */
function standIn(issue: Issue): ((old: string) => unknown) | undefined {
  const field = issue.path.at(-1);
  if (issue.code === 'invalid_value' && (field === 'claim' || field === 'hue'))
    return () => undefined;
  if (field === 'caption') return () => '…';
  if (issue.code === 'too_big' && issue.origin === 'string')
    return (old) => old.slice(0, Number(issue.maximum));
  if (issue.code === 'custom' && issue.params?.plain) return () => issue.params?.plain as string;
  return undefined;
}

/**
 * Every fault, and the description as the schema gives it. A stray field, a text that is too long
 * and a bad mark are put right in a copy, so that they hide nothing. Other faults leave no `data`.
 */
export function examine<Schema extends z.ZodType>(
  schema: Schema,
  description: unknown,
): { faults: string[]; data?: z.output<Schema> } {
  const faults = new Set<string>();
  const note = (path: Path, words: string): void =>
    void faults.add(path.length > 0 ? `${path.join('.')}: ${words}` : words);
  let value = description;

  /** A misspelt field is renamed, or it would also be reported as missing. */
  function mendFields(path: Path, strays: string[], known: string[]): void {
    value = changed(value, path, (old: object) => {
      const absent = known.filter((field) => !(field in old));
      const entries = Object.entries(old).flatMap(([key, part]: [string, unknown]) => {
        if (!strays.includes(key)) return [[key, part]];
        const meant = nearest(key, absent);
        const help = meant ? `Did you mean "${meant}"?` : `The fields here are ${quoted(known)}.`;
        note(path, `"${key}" is not a field. ${help}`);
        return meant ? [[meant, part]] : [];
      });
      return Object.fromEntries(entries) as object;
    });
  }

  for (let before = -1; before < faults.size;) {
    before = faults.size;
    const result = schema.safeParse(value, { error: wording, reportInput: true });
    if (result.success) return { faults: [...faults], data: result.data };
    const issues = result.error.issues.flatMap(unfolded);
    const strays = issues.filter((issue) => issue.code === 'unrecognized_keys');
    for (const { path, keys, message } of strays) mendFields(path, keys, message.split(' '));
    for (const issue of strays.length > 0 ? [] : issues) {
      note(issue.path, issue.message);
      const mend = issue.code !== 'invalid_key' && standIn(issue);
      if (mend) value = changed(value, issue.path, mend);
    }
  }
  return { faults: [...faults] };
}
