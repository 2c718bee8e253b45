/** The command on a machine with no programs and no kernel. `./run lab --verify` tries the rest. */
import { spawnSync } from 'node:child_process';
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { labNames } from './catalogue.ts';
import { checkHost } from './host.ts';

function lab(...args) {
  using empty = mkdtempDisposableSync(join(tmpdir(), 'lab-'));
  return spawnSync(process.execPath, [join(import.meta.dirname, 'main.ts'), ...args], {
    encoding: 'utf8',
    env: { PATH: empty.path, XDG_CACHE_HOME: empty.path },
  });
}

test('it lists every lab, as ours', () => {
  const { status, stdout } = lab();
  expect(status).toBe(0);
  expect(stdout.match(/(?<=^ {2})\S+/gm).sort()).toEqual(labNames().sort());
  expect(stdout).toContain('None is an original crash');
});

test.each([
  [['kettle'], 'There is no lab "kettle". Choose from: barometer'],
  [['../cases'], 'There is no lab "../cases"'],
  [['mixer', 'beacon'], 'Give one lab, not also "beacon"'],
  [['--gdb'], 'Name a lab'],
  [['mixer', '--gbd'], "Unknown option '--gbd'"],
  [['mixer', '--gdb', '--verify'], 'stand alone'],
  [['--verify', '--runs', '0'], '--runs takes a count'],
])('%j exits with 2, which is no verdict', (args, message) => {
  const { status, stderr } = lab(...args);
  expect(stderr).toContain(message);
  expect(status).toBe(2);
});

test.runIf(process.platform === 'linux' && process.arch === 'x64')(
  'one command installs all that is missing',
  () => {
    const { status, stderr } = lab('mixer', '--gdb');
    expect(stderr).toContain(
      'sudo apt-get install --no-install-recommends make gcc qemu-system-x86 gdb flex bison bc',
    );
    expect(status).toBe(2);
  },
);

test.each([
  ['darwin', 'arm64'],
  ['win32', 'x64'],
  ['linux', 'arm64'],
])('%s on %s is told what it needs', (platform, arch) => {
  expect(() => checkHost(platform, arch)).toThrow(/need Linux on x86-64.*Debian 12/s);
});
