/** What this machine must have, and how to get what it lacks. */
import { spawnSync } from 'node:child_process';

export interface Need {
  /** As the message names it. */
  what: string;
  debianPackage: string;
  isMet(): boolean;
}

function succeeds(command: string, args: string[], input?: string): boolean {
  return spawnSync(command, args, { input }).status === 0;
}

function program(name: string, debianPackage = name): Need {
  return { what: name, debianPackage, isMet: () => succeeds(name, ['--version']) };
}

function header(name: string, debianPackage: string): Need {
  const isMet = (): boolean => succeeds('gcc', ['-fsyntax-only', '-xc', '-'], `#include <${name}>`);
  return { what: name, debianPackage, isMet };
}

export const TO_RUN = [
  program('make'),
  program('gcc'),
  program('qemu-system-x86_64', 'qemu-system-x86'),
];

export const TO_BUILD_KERNEL = [
  program('flex'),
  program('bison'),
  program('bc'),
  program('perl'),
  program('xz', 'xz-utils'),
  header('stdio.h', 'libc6-dev'),
  header('gelf.h', 'libelf-dev'),
];

export const TO_DEBUG: Need = {
  what: 'gdb with Python',
  debianPackage: 'gdb',
  isMet: () => succeeds('gdb', ['-nx', '-batch', '-ex', 'python import gdb.unwinder']),
};

export function checkHost(platform: string = process.platform, arch: string = process.arch): void {
  if (platform === 'linux' && arch === 'x64') return;
  throw new Error(
    `Labs build and boot an x86-64 Linux kernel, so they need Linux on x86-64, and this is ${platform} on ${arch}.
Run them in Debian 12 on x86-64: a virtual machine or a container will do, and KVM is not needed.
Or use the recorded debugger in each lab's lesson, which needs only a browser.`,
  );
}

/** Names all that is missing at once. */
export function checkNeeds(needs: Need[]): void {
  const missing = needs.filter((need) => !need.isMet());
  if (missing.length === 0) return;
  throw new Error(
    `This lab needs ${missing.map(({ what }) => what).join(', ')}. On Debian 12, run:

  sudo apt-get install --no-install-recommends ${missing.map((need) => need.debianPackage).join(' ')}

On another Linux, see "Other systems" in docs/labs.md.`,
  );
}
