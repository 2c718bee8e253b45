/** Runs Astro's own command line on a project. */
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CommandError } from './io/errors.ts';
import { warn } from './io/terminal.ts';
import { astroIn } from './project.ts';

export type Settings = Partial<Record<'SITE_URL' | 'BASE_PATH' | 'OUT_DIR' | 'DRAFTS', string>>;

/** A casebook is private, so Astro makes none of its calls home. */
const QUIET = { ASTRO_TELEMETRY_DISABLED: '1', ASTRO_DISABLE_UPDATE_CHECK: 'true' };

function flagsFor({ SITE_URL, BASE_PATH, OUT_DIR }: Settings): string[] {
  const flags = { '--site': SITE_URL, '--base': BASE_PATH, '--outDir': OUT_DIR };
  return Object.entries(flags).flatMap(([flag, value]) => (value ? [flag, value] : []));
}

/** This process becomes Astro's, so that ending it ends a dev server too. */
export async function becomeAstro(root: string, args: string[]): Promise<void> {
  const astro = astroIn(root);
  Object.assign(process.env, QUIET);
  process.chdir(root);
  process.argv = [process.execPath, astro, ...flagsFor(process.env), ...args];
  await import(pathToFileURL(astro).href);
}

/** Builds quietly, and throws Astro's output if that fails. */
export function buildSite(root: string, settings: Settings = {}): void {
  const env = { ...process.env, ...QUIET, ...settings };
  const args = [astroIn(root), 'build', ...flagsFor(env)];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: root,
    env,
    encoding: 'utf8',
  });
  if (status !== 0) throw new CommandError(`The build failed.\n${stdout}${stderr}`);
}

/** Builds into a folder that lasts as long as `use` takes. */
export async function withBuild<T>(
  root: string,
  settings: Settings,
  use: (folder: string) => T | Promise<T>,
): Promise<T> {
  // Fails on an old Node before anything is said or made.
  astroIn(root);
  warn('Building the site.');
  // Astro renames files into its output folder, so that must be on the project's file system.
  mkdirSync(join(root, '.astro'), { recursive: true });
  const folder = mkdtempSync(join(root, '.astro', 'site-'));
  try {
    buildSite(root, { ...settings, OUT_DIR: folder });
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
