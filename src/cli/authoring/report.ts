import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { counted } from '../../components/kit/words/counted.ts';
import { quoted } from '../../components/kit/words/quoted.ts';
import { filesOnDisk } from '../../lesson/disk.ts';
import type { Files } from '../../lesson/files.ts';
import { unwritten } from '../../lesson/prompts.ts';
import { CommandError } from '../io/errors.ts';
import { print, warn } from '../io/terminal.ts';
import { inspectCase } from './inspect.ts';
import { optionsIn } from './options.ts';

/** Verdicts go to standard output, and faults to standard error. Gives the number of faults. */
async function report(root: string, files: Files, slug: string): Promise<number> {
  const { draft, verdicts, advice, prompts, faults } = await inspectCase(root, files, slug);
  print(draft ? `${slug} (a draft)` : slug);
  for (const line of verdicts) print(`  ${line}`);
  if (advice.length > 0) print(['  Advice, which is no fault:', ...advice].join('\n    '));
  if (draft && prompts.length > 0) print(['  Still to write:', ...prompts].join('\n    '));
  const all = [...faults, ...(draft ? [] : unwritten(prompts))];
  for (const fault of all) warn(fault);
  print('');
  return all.length;
}

async function filesOf(root: string): Promise<Files> {
  const options = await optionsIn(root);
  try {
    return filesOnDisk(root, options);
  } catch (error) {
    throw new CommandError((error as Error).message);
  }
}

export async function checkCases(
  root: string,
  only?: string,
  browse?: (slugs: string[]) => Promise<Map<string, string[]>>,
): Promise<void> {
  const files = await filesOf(root);
  const folder = join(root, 'content/cases');
  const slugs = (existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [])
    .filter((entry) => !entry.isFile() && !entry.name.startsWith('.'))
    .map(({ name }) => name);
  if (only !== undefined && !slugs.includes(only))
    throw new CommandError(`There is no case "${only}". The cases are ${quoted(slugs) || 'none'}.`);
  const chosen = only === undefined ? slugs : [only];
  let faults = 0;
  for (const slug of chosen) faults += await report(root, files, slug);
  if (browse && faults > 0) warn('The browser checks wait until these faults are mended.');
  else if (browse && chosen.length > 0) {
    for (const [slug, found] of await browse(chosen)) {
      for (const fault of found) warn(`content/cases/${slug}: ${fault}`);
      faults += found.length;
    }
  }
  const cases = counted(chosen.length, 'case');
  if (faults > 0) throw new CommandError(`Found ${counted(faults, 'fault')} in ${cases}.`);
  print(`Checked ${cases}, and found no fault.`);
}
