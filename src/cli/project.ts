/** Finds the project that a command works on: a team's casebook, or a clone of Unwound. */
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { PACKAGE_ROOT } from '../lesson/package-root.ts';
import { CommandError } from './io/errors.ts';

export const LEAST_NODE = 24;

/** The built site that an installed package carries, since it has no Astro. */
export const PACKED_SITE = join(PACKAGE_ROOT, 'lib', 'site');

/** Where a project's built site is. */
export function siteDirOf(root: string): string {
  return resolve(root, process.env.OUT_DIR || 'dist');
}

export function isClone(): boolean {
  return existsSync(join(PACKAGE_ROOT, 'astro.config.ts'));
}

export interface Manifest {
  version: string;
  peerDependencies: Record<string, string>;
  devDependencies: Record<string, string>;
}

export function manifestIn(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
}

/** A project that holds lessons is known by the `#figures` that they import. */
function holdsLessons(folder: string): boolean {
  const file = join(folder, 'package.json');
  return existsSync(file) && readFileSync(file, 'utf8').includes('"#figures"');
}

/** The one around the working folder, or else the clone that this command is part of. */
export function findProject(folder = process.cwd()): string | undefined {
  if (holdsLessons(folder) && (folder !== PACKAGE_ROOT || isClone())) return folder;
  if (dirname(folder) !== folder) return findProject(dirname(folder));
  return isClone() ? PACKAGE_ROOT : undefined;
}

/** The project's `astro` command. It throws if this Node or this project cannot run it. */
export function astroIn(root: string): string {
  if (parseInt(process.versions.node) < LEAST_NODE) {
    throw new CommandError(
      `Writing and building lessons needs Node.js ${LEAST_NODE} or later, and this is ${process.version}. Get it from https://nodejs.org/, and run "npm install" again.`,
    );
  }
  try {
    const manifest = createRequire(join(root, 'package.json')).resolve('astro/package.json');
    return join(dirname(manifest), 'bin/astro.mjs');
  } catch {
    throw new CommandError(`Astro is not installed in "${root}". Run "npm install" there.`);
  }
}

/** For a command that needs lessons and Astro. */
export function requireProject(command: string): string {
  const root = findProject();
  if (!root) {
    throw new CommandError(
      `"${command}" works inside a casebook, and this folder is in none. Make one with "unwound init DIR".`,
    );
  }
  astroIn(root);
  return root;
}
