import { describe, expect, test } from 'vitest';
import { findings, oops, TRACE } from './findings.test-support.ts';

function commands(text: string): string[] {
  return findings(text).flatMap(({ next }) => next?.command ?? []);
}

describe('the next command', () => {
  test("finds a module's file whether it is spelt with - or _", () => {
    expect(commands('Call Trace:\n lamp_dim+0x2c/0x80 [lamp_core]')).toEqual([
      `scripts/faddr2line "$(find . -name 'lamp?core.ko' -print -quit)" lamp_dim+0x2c`,
    ]);
  });

  test("decodes the kernel's Code line, not the program's", () => {
    const text = `${oops('0000000000000008', '6.1.0', 'RAX: 0000000000000000', 'Code: 31 c0 <48> 8b 40 08')}
${TRACE}RIP: 0033:0x7f0000002000
Code: 0f 05 <48> 3d 00 f0 ff ff`;
    expect(commands(text)).toContain("echo 'Code: 31 c0 <48> 8b 40 08' | scripts/decodecode");
  });

  test("names the processor's own assembler", () => {
    const text = `Unable to handle kernel NULL pointer dereference at virtual address 0000000000000008
Internal error: Oops: 96000004 [#1] SMP
pc : lamp_dim+0x2c/0x80
x29: ffff800010003c00 x28: 0000000000000000
Call trace:
 lamp_dim+0x2c/0x80
Code: d503201f (f9400400)`;
    expect(commands(text)).toContain(
      "echo 'Code: d503201f (f9400400)' | ARCH=arm64 CROSS_COMPILE=aarch64-linux-gnu- scripts/decodecode",
    );
  });

  test('does not decode a trace that is decoded', () => {
    const text = `WARNING: possible recursive locking detected
Call Trace:
 lock_acquire (kernel/locking/lockdep.c:90)
 lamp_dim (drivers/lamp.c:8)`;
    expect(commands(text)).toEqual(['less -N +8 drivers/lamp.c']);
  });

  test('names the code that a watchdog interrupted', () => {
    const text = `rcu: INFO: rcu_sched self-detected stall on CPU
Call Trace:
 <IRQ>
 rcu_dump_cpu_stacks+0x90/0xc0
 hrtimer_interrupt+0x10/0x200
 asm_sysvec_apic_timer_interrupt+0x12/0x20
RIP: 0010:lamp_spin+0x4/0x10
 </IRQ>
 lamp_write+0x10/0x40`;
    expect(commands(text)).toEqual(['scripts/faddr2line vmlinux lamp_spin+0x4']);
  });

  test('names the caller of a check, from the stack that the panic printed', () => {
    const text = `WARNING: CPU: 0 PID: 9 at lib/refcount.c:28 refcount_warn_saturate+0xa0/0xf0
Kernel panic - not syncing: panic_on_warn set ...
Call Trace:
 panic+0x100/0x300
RIP: 0010:refcount_warn_saturate+0xa0/0xf0
 lamp_put+0x18/0x40`;
    expect(commands(text)).toEqual(['scripts/faddr2line vmlinux lamp_put+0x18']);
  });
});

describe('the next command passes over', () => {
  const gdb = (...rows: string[]) =>
    rows.map((row, at) => `#${at}  0xffff000000001${at}00 in ${row}`).join('\n');
  const HALTING = ['__delay () at lib/delay.c:3', 'panic () at kernel/panic.c:9'];

  test('a copying routine, to the caller in the link register', () => {
    const text = `Internal error: Oops: 0000000096000044 [#1] SMP
pc : __memcpy+0x10/0x200
lr : lamp_dim+0x2c/0x80
x29: ffff800080123b40
Call trace:
 __memcpy+0x10/0x200
 lamp_write+0x10/0x40`;
    expect(commands(text)).toEqual(['scripts/faddr2line vmlinux lamp_dim+0x2c']);
  });

  test('whatever a panic went on to call', () => {
    expect(commands(gdb(...HALTING, 'lamp_dim () at lamp.c:7'))).toEqual(['less -N +7 lamp.c']);
    expect(commands(gdb(...HALTING, 'do_exit () at exit.c:5', 'die () at traps.c:4'))).toEqual([]);
  });

  test('the way in of an interrupt that nobody claims', () => {
    const text = `irq 4: nobody cared (try booting with the "irqpoll" option)\n${TRACE}`;
    expect(commands(text)).toEqual(['cat /proc/interrupts']);
  });

  test('the code that stops another processor', () => {
    const text = TRACE.replace(' lamp_dim', ' do_handle_IPI+0x8/0x40\n lamp_dim');
    expect(commands(text)).toEqual(['scripts/faddr2line vmlinux lamp_dim+0x2c']);
  });
});

test('a path that leaves its folder is opened from the build folder', () => {
  const [{ next }] = findings(
    '#0  lamp_dim (../drivers/lamp.c:7:2)\n#1  lamp_write (../drivers/lamp.c:9:2)',
  );
  expect(next?.command).toBe('less -N +7 ../drivers/lamp.c');
  expect(next?.why).toContain('build folder');
});
