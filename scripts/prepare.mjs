// Builds lib/ for `npm pack` and for an install from git, which runs no other hook.
// It is plain JavaScript because any Node may run it.
import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { join, sep } from 'node:path';

const root = realpathSync('.');
const { INIT_CWD = root, npm_command: command } = process.env;
const isPacking = command === 'pack' || command === 'publish';
// `npm ci` in a clone runs this hook too, and so does the first pass of an install from git.
const isOwnInstall = join(realpathSync(INIT_CWD), sep).startsWith(join(root, sep));

if (isPacking || !isOwnInstall) {
  const isUsable = spawnSync(process.execPath, ['scripts/node-version.mjs']).status === 0;
  const canBuild = isUsable && existsSync('node_modules/astro');
  const [program, ...args] = canBuild
    ? [process.execPath, 'scripts/package.ts']
    : ['sh', 'run', 'package'];
  // Standard output is for the tarball's name.
  const { status, error } = spawnSync(program, args, { stdio: ['ignore', 2, 2] });
  if (error) {
    spawnSync(process.execPath, ['scripts/node-version.mjs'], { stdio: 'inherit' });
    console.error(`Unwound could not be built. ${error.message}`);
  }
  process.exitCode = status ?? 1;
}
