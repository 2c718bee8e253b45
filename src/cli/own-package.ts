/** How a new casebook depends on the package that made it, which is in no registry. */
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../lesson/package-root.ts';
import { CommandError } from './io/errors.ts';
import { warn } from './io/terminal.ts';
import { isClone, manifestIn } from './project.ts';

/** The git URL, with its commit, if npm's record says that the package came from one. */
function gitSource(): string | undefined {
  const record = join(PACKAGE_ROOT, '..', '.package-lock.json');
  if (isClone() || !fs.existsSync(record)) return undefined;
  const { packages } = JSON.parse(fs.readFileSync(record, 'utf8')) as {
    packages: Record<string, { resolved?: string } | undefined>;
  };
  const source = packages['node_modules/unwound']?.resolved;
  return source?.startsWith('git+') ? source : undefined;
}

/** An installed package is built already, and lacks the scripts that would build it again. */
function withoutScripts(staging: string): string {
  const copy = join(staging, 'package');
  fs.cpSync(PACKAGE_ROOT, copy, { recursive: true });
  const manifest = { ...manifestIn(copy), scripts: {} };
  fs.writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest, null, 2));
  return copy;
}

/** A git URL, or else a tarball inside the casebook, so that a colleague's checkout installs too. */
export function dependencyFor(folder: string): string {
  const source = gitSource();
  if (source) return source;
  const tarball = `unwound-${manifestIn(PACKAGE_ROOT).version}.tgz`;
  fs.mkdirSync(join(folder, 'vendor'), { recursive: true });
  warn(`Packing Unwound into vendor/${tarball}.`);
  const staging = fs.mkdtempSync(join(tmpdir(), 'unwound-'));
  try {
    // On Windows npm is a shell script. The folder goes by the environment, so no shell reads it.
    const { status, stderr } = spawnSync('npm pack', {
      cwd: isClone() ? PACKAGE_ROOT : withoutScripts(staging),
      env: { ...process.env, npm_config_pack_destination: staging, npm_config_loglevel: 'error' },
      shell: true,
      encoding: 'utf8',
    });
    if (status !== 0) throw new CommandError(`"npm pack" failed.\n${stderr}`);
    fs.copyFileSync(
      join(staging, tarball),
      join(folder, 'vendor', tarball),
      fs.constants.COPYFILE_EXCL,
    );
  } finally {
    fs.rmSync(staging, { recursive: true, force: true });
  }
  return `file:vendor/${tarball}`;
}
