import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isClone, PACKED_SITE, PROJECT_ROOT } from './clone.ts';
import { CommandError } from './io/errors.ts';
import { warn } from './io/terminal.ts';
import { PLACEHOLDER_BASE } from './relocate.ts';

/** Builds a clone's site with these extra settings, and throws Astro's output if that fails. */
export function buildSite(env: Record<string, string> = {}): void {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['scripts/astro.ts', 'build'], {
    cwd: PROJECT_ROOT,
    env: { ...process.env, ...env },
    encoding: 'utf8',
  });
  if (status !== 0) throw new CommandError(`The build failed.\n${stdout}${stderr}`);
}

/** Builds a site that `relocate` can move to any address. Its downloads link to none. */
export function buildPortableSite(folder: string): void {
  buildSite({ BASE_PATH: PLACEHOLDER_BASE, OUT_DIR: folder, SITE_URL: '', DRAFTS: '' });
}

/** A clone builds afresh, since its lessons may have changed. */
export async function withPortableSite<T>(use: (source: string) => T | Promise<T>): Promise<T> {
  if (!isClone()) return use(PACKED_SITE);
  warn('Building the site.');
  // Astro renames files into its output folder, so that must be on the project's file system.
  const source = mkdtempSync(join(PROJECT_ROOT, 'node_modules', '.export-'));
  try {
    buildPortableSite(source);
    return await use(source);
  } finally {
    rmSync(source, { recursive: true, force: true });
  }
}
