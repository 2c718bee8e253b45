import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { foldersNamed } from '../../lesson/files.ts';
import { PACKAGE_ROOT } from '../../lesson/package-root.ts';
import { CommandError } from '../io/errors.ts';
import { fromFile } from '../io/input.ts';
import { print, warn } from '../io/terminal.ts';
import { scaffold } from './scaffold.ts';

/** "course" and "index" are taken in downloads/. The others are device names on Windows. */
const RESERVED = /^(?:course|index|con|prn|aux|nul|com\d|lpt\d)$/;

function checkIsFree(root: string, slug: string): void {
  if (RESERVED.test(slug)) throw new CommandError(`"${slug}" is reserved. Choose another slug.`);
  const taken = foldersNamed(slug).find((path) => existsSync(join(root, path)));
  if (taken) throw new CommandError(`"${slug}" is taken by ${taken}. Choose another slug.`);
}

/** The folder appears whole or not at all, also to a running dev server. */
function writeFolder(root: string, path: string, files: Record<string, string>): void {
  const staging = mkdtempSync(join(root, '.new-'));
  try {
    for (const [name, text] of Object.entries(files)) {
      const file = join(staging, 'case', name);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text);
    }
    mkdirSync(dirname(join(root, path)), { recursive: true });
    renameSync(join(staging, 'case'), join(root, path));
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

export async function createCase(
  root: string,
  slug: string,
  { from, note }: { from: string; note?: boolean },
): Promise<void> {
  checkIsFree(root, slug);
  const path = `content/cases/${slug}`;
  const { files, warnings } = await fromFile(from, (text) => scaffold(slug, text, { note }));
  try {
    writeFolder(root, path, files);
  } catch (error) {
    throw new CommandError(`Cannot write ${path}. ${(error as Error).message}`);
  }
  for (const warning of warnings) warn(`unwound: ${warning}`);
  const [dev, unwound, docs] =
    root === PACKAGE_ROOT
      ? ['./run dev', './run unwound', 'docs']
      : ['npm run dev', 'npx unwound', 'node_modules/unwound/docs'];
  print(`Made ${path}/ as a draft. Its prompts are marked TODO.

  ${dev}
      shows it at /cases/${slug}/, and reloads when you save
  ${unwound} check ${slug}
      lists its faults and what is still to write

${docs}/authoring.md takes it from here.`);
}
