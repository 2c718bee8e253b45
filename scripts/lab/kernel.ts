/** The one kernel that all labs boot. It is built at the first use, and kept. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { digestOf } from './digest.ts';
import { checkHost, checkNeeds, TO_BUILD_KERNEL, TO_RUN, type Need } from './host.ts';

export const GUEST = join(import.meta.dirname, 'guest');

const RECIPE = ['build-kernel.sh', 'kernel.config', 'init.c'].map((file) => join(GUEST, file));
const DEBIAN_SOURCE = '/usr/src/linux-source-6.1.tar.xz';
/** About how many files the build compiles. It only scales the progress. */
const FILES = 700;
const LIMIT_SECONDS = 2 * 60 * 60;

/** A change to the recipe gives a new folder, and so a new build. */
function kernelFolder(): string {
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
  return resolve(cache, 'unwound', `kernel-${digestOf(RECIPE)}`);
}

async function showProgress(output: NodeJS.ReadableStream): Promise<void> {
  const step = process.stderr.isTTY ? 1 : 10;
  let [compiled, shown] = [0, 0];
  for await (const line of createInterface(output)) {
    if (/^ {2}(CC|AS) /.test(line)) compiled++;
    const percent = Math.min(99, Math.floor((100 * compiled) / FILES));
    if (percent < shown + step) continue;
    shown = percent;
    process.stderr.write(`  Compiling: ${percent}%${process.stderr.isTTY ? '\r' : '\n'}`);
  }
}

async function build(folder: string, source: string): Promise<void> {
  if (/[\s:]/.test(folder))
    throw new Error(
      `The kernel's build cannot use a path with a space or a colon, such as "${folder}". Set XDG_CACHE_HOME to another folder.`,
    );
  console.error(`Building the labs' kernel in ${folder}.
This happens once, takes about five minutes on two cores, and needs 2 GB.
  Unpacking and configuring`);
  mkdirSync(folder, { recursive: true });
  const log = join(folder, 'errors.log');
  // The lock makes a second first use wait for this one.
  const command = ['flock', '.', 'sh', join(GUEST, 'build-kernel.sh'), source];
  const child = spawn('timeout', ['--foreground', String(LIMIT_SECONDS), ...command], {
    cwd: folder,
    stdio: ['ignore', 'pipe', openSync(log, 'a')],
  });
  await Promise.all([once(child, 'close'), child.stdout && showProgress(child.stdout)]);
  if (child.exitCode !== 0) {
    const end = readFileSync(log, 'utf8').trimEnd().split('\n').slice(-15).join('\n');
    throw new Error(`The kernel did not build. ${log} ends:\n\n${end}`);
  }
  console.error('  The kernel is ready.\n');
}

/** The built kernel's folder. It first checks for every program that this run will need. */
export async function readyKernel(alsoNeeded: Need[]): Promise<string> {
  checkHost();
  const folder = kernelFolder();
  const isBuilt = existsSync(join(folder, 'ready'));
  const source = process.env.KERNEL_SOURCE || DEBIAN_SOURCE;
  const sourceNeed = {
    what: source,
    debianPackage: 'linux-source-6.1',
    isMet: () => existsSync(source),
  };
  if (!isBuilt && source !== DEBIAN_SOURCE && !sourceNeed.isMet())
    throw new Error(`KERNEL_SOURCE is "${source}", and there is no such file.`);
  checkNeeds([...TO_RUN, ...alsoNeeded, ...(isBuilt ? [] : [...TO_BUILD_KERNEL, sourceNeed])]);
  if (!isBuilt) await build(folder, resolve(source));
  return folder;
}
