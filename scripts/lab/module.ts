/** Builds a lab's module, and the guest's only disk, in a folder of their own. */
import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempDisposableSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Lab } from './catalogue.ts';
import { GUEST } from './kernel.ts';

const KIT = ['Kbuild', 'lab.c', 'lab.h', 'race.c', 'steps.h'];
const LIMIT_MS = 120_000;

/** It holds `linux` (a link to the kernel), the sources, the module and `initrd`, and goes when it is disposed. */
export type Build = ReturnType<typeof mkdtempDisposableSync>;

function compile(folder: string, kernel: string, { module, checked }: Lab): void {
  const settings = [`LAB_MODULE=${module}`, ...(checked ? [] : ['KASAN_SANITIZE=n'])];
  const { status, stderr, error } = spawnSync(
    'make',
    ['-s', '-j2', '-C', kernel, `M=${folder}`, ...settings, 'modules'],
    { encoding: 'utf8', timeout: LIMIT_MS },
  );
  const messages = stderr.replaceAll(`${folder}/`, '').replace(/^make.* \*\*\* \[.*\n/gm, '');
  if (status !== 0)
    throw new Error(`${messages}\nThe driver does not build.${error ? ` ${error.message}` : ''}`);
  process.stderr.write(messages);
}

export function buildModule(kernel: string, lab: Lab, driver: string): Build {
  const build = mkdtempDisposableSync(join(tmpdir(), 'unwound-lab-'));
  const at = (file: string): string => join(build.path, file);
  try {
    for (const file of KIT) copyFileSync(join(GUEST, file), at(file));
    copyFileSync(join(lab.folder, 'trigger.c'), at('trigger.c'));
    writeFileSync(at('driver.c'), driver);
    symlinkSync(kernel, at('linux'));
    compile(build.path, kernel, lab);
    const input = `file /init linux/lab-init 755 0 0\nfile /lab.ko ${lab.module}.ko 644 0 0\n`;
    const options = { cwd: build.path, input, maxBuffer: Infinity };
    writeFileSync(at('initrd'), execFileSync('linux/usr/gen_init_cpio', ['-'], options));
    return build;
  } catch (error) {
    build.remove();
    throw error;
  }
}
