/** gdb on a lab's guest. It starts QEMU itself and talks to it over a pipe, so no port is opened. */
import { spawnSync, type SpawnSyncOptions, type SpawnSyncReturns } from 'node:child_process';
import { join } from 'node:path';
import { QEMU } from './machine.ts';
import type { Build } from './module.ts';

export const GDB_SCRIPTS = join(import.meta.dirname, 'gdb');

/** Runs the lab to its fault, and then the commands. `flags` are gdb's. */
export function debug(
  { path }: Build,
  { seconds, flags, commands }: { seconds: number; flags: string[]; commands: string[] },
  stdio: SpawnSyncOptions['stdio'],
): SpawnSyncReturns<string> {
  const qemu = QEMU.map((word) => `'${word}'`).join(' ');
  const start = [
    `target remote | exec timeout --signal=KILL ${seconds} ${qemu} -S -gdb stdio 2>qemu.log`,
    'python import fault; fault.stop_at_fault()',
  ];
  const args = [
    ...['-nx', '-quiet', '-iex', 'set auto-load off', ...flags, 'linux/vmlinux'],
    ...['-x', join(GDB_SCRIPTS, 'settings.gdb')],
    ...[...start, ...commands].flatMap((command) => ['-ex', command]),
  ];
  return spawnSync('gdb', args, {
    cwd: path,
    env: { ...process.env, PYTHONPATH: GDB_SCRIPTS, PYTHONDONTWRITEBYTECODE: '1' },
    stdio,
    encoding: 'utf8',
    timeout: seconds * 1000,
    killSignal: 'SIGKILL',
  });
}
