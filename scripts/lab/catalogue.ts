/** The labs in `content/labs/`. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'astro/zod';
import { applyPatch } from 'diff';
import { parsed, words } from '../../src/components/kit/define/fields.ts';
import { blaming } from '../../src/components/kit/define/lesson-error.ts';
import { LABS_FOLDER } from '../../src/components/kit/labs/recording.ts';
import { decodeText } from '../../src/crash/index.ts';

export const ROOT = join(import.meta.dirname, '../..');

const schema = z.strictObject({
  module: z.string().regex(/^[a-z][a-z0-9_]*$/, 'use lower-case letters, digits and underscores'),
  /** Its line in the list of labs. */
  about: words,
  /** Text that the unfixed driver's report holds. */
  fails: words,
  /** False builds it without KASAN and the list checks, so that a bad pointer gives a plain oops. */
  checked: z.boolean().default(true),
  /** More commands to record, by the function in whose frames they are typed, or `*` for any frame. */
  record: z.record(z.string(), z.array(words)).default({}),
});

export interface Lab extends z.output<typeof schema> {
  name: string;
  folder: string;
}

export function textOf(file: string): string {
  return decodeText(readFileSync(file)).replaceAll('\r\n', '\n');
}

export function labNames(): string[] {
  const labs = join(ROOT, LABS_FOLDER);
  return readdirSync(labs).filter((name) => existsSync(join(labs, name, 'lab.json')));
}

export function labNamed(name: string): Lab {
  if (!labNames().includes(name))
    throw new Error(`There is no lab "${name}". Choose from: ${labNames().join(', ')}.`);
  const folder = join(ROOT, LABS_FOLDER, name);
  const facts = blaming(`${LABS_FOLDER}/${name}/lab.json`, () =>
    parsed(schema, JSON.parse(textOf(join(folder, 'lab.json')))),
  );
  return { name, folder, ...facts };
}

export function driverOf({ folder }: Lab): string {
  return textOf(join(folder, 'driver.c'));
}

export function patchOf({ folder }: Lab, patch = 'fix.patch'): string {
  return textOf(join(folder, patch));
}

export function patchedDriverOf(lab: Lab, patch = 'fix.patch'): string {
  const patched = applyPatch(driverOf(lab), patchOf(lab, patch));
  if (patched !== false) return patched;
  throw new Error(`${LABS_FOLDER}/${lab.name}/${patch} does not apply to driver.c. Make it again.`);
}
