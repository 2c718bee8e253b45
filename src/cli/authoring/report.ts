import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { counted } from '../../components/kit/words/counted.ts';
import { quoted } from '../../components/kit/words/quoted.ts';
import { CommandError } from '../io/errors.ts';
import { print, warn } from '../io/terminal.ts';
import { inspectCase } from './inspect.ts';

/** Verdicts go to standard output, and faults to standard error. Gives the number of faults. */
async function report(root: string, slug: string): Promise<number> {
  const { draft, verdicts, advice, prompts, faults } = await inspectCase(root, slug);
  print(draft ? `${slug} (a draft)` : slug);
  for (const line of [...verdicts, ...advice]) print(`  ${line}`);
  if (draft && prompts.length > 0) print(['  Still to write:', ...prompts].join('\n    '));
  const unwritten = draft
    ? []
    : prompts.map((prompt) => `${prompt}. Write this part, or set "draft: true" in index.mdx.`);
  for (const fault of [...faults, ...unwritten]) warn(fault);
  print('');
  return faults.length + unwritten.length;
}

export async function checkCases(root: string, only?: string): Promise<void> {
  const slugs = readdirSync(join(root, 'content/cases'), { withFileTypes: true })
    .filter((entry) => !entry.isFile() && !entry.name.startsWith('.'))
    .map(({ name }) => name);
  if (only !== undefined && !slugs.includes(only))
    throw new CommandError(`There is no case "${only}". The cases are ${quoted(slugs) || 'none'}.`);
  const chosen = only === undefined ? slugs : [only];
  let faults = 0;
  for (const slug of chosen) faults += await report(root, slug);
  const cases = counted(chosen.length, 'case');
  if (faults > 0) throw new CommandError(`Found ${counted(faults, 'fault')} in ${cases}.`);
  print(`Checked ${cases}, and found no fault.`);
}
