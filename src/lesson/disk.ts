/** Reads the lessons' files from disk, for code that runs without Vite. */
import { globSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { EVERY_FOLDER, patternsFor, type Files } from './files.ts';

export function filesIn(root: string, patterns: string | string[]): string[] {
  return globSync(patterns, { cwd: root })
    .map((file) => file.replaceAll(sep, '/'))
    .sort();
}

export function filesOnDisk(root: string): Files {
  const { texts, modules } = patternsFor(EVERY_FOLDER);
  const each = <T>(patterns: string[], open: (file: string) => T): Record<string, T> =>
    Object.fromEntries(filesIn(root, patterns).map((file) => [file, open(join(root, file))]));
  return {
    texts: each(texts, (file) => readFileSync(file, 'utf8')),
    modules: each(modules, (file) => () => import(/* @vite-ignore */ pathToFileURL(file).href)),
  };
}
