import { globSync } from 'node:fs';
import { sep } from 'node:path';

/** Sorted, from `root`, and with forward slashes. */
export function filesIn(root: string, patterns: string | string[]): string[] {
  return globSync(patterns, { cwd: root })
    .map((file) => file.replaceAll(sep, '/'))
    .sort();
}
