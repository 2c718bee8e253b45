/** The guest: two emulated processors, with no network, no disk and no KVM. */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Build } from './module.ts';

export const LIMIT_SECONDS = 60;

const KERNEL_ARGUMENTS = [
  'console=ttyS0 nokaslr',
  // The boot's own messages would only cost time, so the lab turns the console up.
  'loglevel=1',
  // On a busy host, the boot's test of the timer fails for no reason.
  'no_timer_check',
  // Every report ends in a panic, and a panic ends QEMU.
  'oops=panic panic_on_warn=1 sysctl.kernel.hung_task_panic=1 panic=-1',
  // An endless loop is reported, with both processors, well within the run's limit.
  'watchdog_thresh=4 softlockup_panic=1 softlockup_all_cpu_backtrace=1',
  'sysctl.kernel.hung_task_timeout_secs=2 sysctl.kernel.hung_task_check_interval_secs=1',
];

/** Its paths are relative to a build's folder. */
export const QEMU = [
  ...`qemu-system-x86_64 -nodefaults -no-user-config -display none -nic none -no-reboot
    -accel tcg,thread=multi -smp 2,sockets=2 -m 128 -serial file:console.log
    -kernel linux/arch/x86/boot/bzImage -initrd initrd -append`.split(/\s+/),
  KERNEL_ARGUMENTS.join(' '),
];

export function consoleOf({ path }: Build): string {
  return readFileSync(join(path, 'console.log'), 'utf8').replaceAll('\r', '');
}

/** What the kernel printed before it ended, or before its time was up. */
export function boot(build: Build): string {
  // `timeout` ends QEMU even if this program is killed first.
  const limit = ['--foreground', '--signal=KILL', String(LIMIT_SECONDS)];
  const { status, stderr } = spawnSync('timeout', [...limit, ...QEMU], {
    cwd: build.path,
    encoding: 'utf8',
  });
  if (status === 1) throw new Error(`QEMU did not start.\n${stderr}`);
  return consoleOf(build);
}
