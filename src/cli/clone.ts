import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { CommandError } from './io/errors.ts';

/** The clone or the installed package that this program is part of. */
export const PROJECT_ROOT = join(import.meta.dirname, '../..');

/** The built site that an installed package carries, since it has no Astro. */
export const PACKED_SITE = join(PROJECT_ROOT, 'lib', 'site');

/** Where a clone's built site is. */
export const SITE_DIR = resolve(PROJECT_ROOT, process.env.OUT_DIR || 'dist');

export function isClone(): boolean {
  return ['astro.config.ts', 'content'].every((name) => existsSync(join(PROJECT_ROOT, name)));
}

/** Cases live in a clone, and need its packages. */
export function cloneRoot(command: string): string {
  if (isClone()) return PROJECT_ROOT;
  throw new CommandError(
    `"${command}" needs a clone of Unwound, since a case is part of the site. Clone the project, and run "./run unwound ${command}" there.`,
  );
}
