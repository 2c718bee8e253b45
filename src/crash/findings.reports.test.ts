/** Whole Linux reports, from their text to the findings. */
import { describe, expect, test } from 'vitest';
import { findings, oops, TRACE } from './findings.test-support.ts';
import type { Finding, FindingKind } from './index.ts';

function told(text: string, kind: FindingKind): Finding | undefined {
  return findings(text).find((finding) => finding.kind === kind);
}

function words(finding: Finding | undefined): string {
  return finding
    ? [finding.statement, ...(finding.quote ?? []), ...finding.working].join('\n')
    : '';
}

describe('the reason', () => {
  const CUT = '------------[ cut here ]------------';
  const WARNING = 'WARNING: CPU: 0 PID: 9 at lib/lamp.c:3 lamp_dim+0x2c/0x80';

  test.each<[FindingKind, string, RegExp]>([
    [
      'ubsan',
      "UBSAN: shift-out-of-bounds in lamp.c:8:2\nshift exponent 40 is too large for 32-bit type 'int'",
      /a shift[^]*exponent 40/,
    ],
    [
      'kfence',
      'BUG: KFENCE: out-of-bounds write in lamp_dim+0x2c/0x80\nOut-of-bounds write at 0xffff888100203020 (32B right of kfence-#3):\n lamp_dim+0x2c/0x80\nkfence-#3: 0xffff888100203000-0xffff88810020301f, size=32, cache=kmalloc-32',
      /a write outside[^]*32 bytes from the start of a 32-byte/,
    ],
    ['kmsan', 'BUG: KMSAN: uninit-value in lamp_dim+0x2c/0x80', /never initialised/],
    ['leak', 'unreferenced object 0xffff888100203000 (size 96):', /allocation of 96 bytes/],
    ['assertion', 'VERIFY3(a < b) failed (5 < 2)\nPANIC at lamp.c:8:lamp_dim()', /5 < 2/],
    [
      'transmit-timeout',
      `${CUT}\nNETDEV WATCHDOG: lan3 (lamp): transmit queue 2 timed out\n${WARNING}`,
      /stayed stopped[^]*lan3/,
    ],
    [
      'list-corruption',
      `${CUT}\nlist_del corruption, ffff888100203000->next is LIST_POISON1 (dead000000000100)\n${WARNING}`,
      /removed before/,
    ],
    [
      'object-state',
      `${CUT}\nODEBUG: free active (active state 0) object type: timer_list hint: lamp_tick\n${WARNING}`,
      /still active/,
    ],
    ['warning', `${CUT}\nlamp: the \`wick\` is **short**\n${WARNING}`, /\nlamp: the `wick` is/],
    [
      'out-of-memory',
      'glow invoked oom-killer: gfp_mask=0xcc0(GFP_KERNEL), order=0\nMemory cgroup out of memory: Killed process 31 (wick) total-vm:9kB',
      /control group.*killed process 31, `wick`/,
    ],
    ['out-of-memory', 'glow: page allocation failure: order:4, mode:0xcc0', /16 pages/],
  ])('is decoded as %s', (kind, head, pattern) => {
    expect(words(told(`${head}\n${TRACE}`, kind))).toMatch(pattern);
  });

  test('of an unknown kind is quoted, and nothing is claimed', () => {
    const headline = 'BUG: Bad rss-counter state mm:00000000c1a2 type:MM_ANONPAGES val:3';
    expect(findings(`${headline}\n${TRACE}`)).toMatchObject([
      { kind: 'call-site', quote: [headline], working: [] },
    ]);
  });

  test('of a Rust panic replaces the BUG() that it ends in', () => {
    const text = `rust_kernel: panicked at lamp.rs:5:1:
index out of bounds: the len is 2 but the index is 2
${CUT}
kernel BUG at rust/helpers/bug.c:7!
RIP: 0010:rust_helper_BUG+0x8/0x10
Call Trace:
 _RNvCs3x_7___rustc17rust_begin_unwind+0x60/0x70
 _RNvNtCs5y_4core9panicking18panic_bounds_check+0x40/0x50
 _RNvCs7z_4lamp3dim+0x19/0x90`;
    expect(findings(text)).toMatchObject([
      {
        kind: 'rust-panic',
        next: { command: 'scripts/faddr2line vmlinux _RNvCs7z_4lamp3dim+0x19' },
      },
    ]);
  });

  test("a lock's owner is a lead, and is not said to wait", () => {
    const text = `INFO: task glow:5 blocked for more than 30 seconds.
task:glow state:D stack:0 pid:5
Call Trace:
 __schedule+0x10/0x90
 lamp_dim+0x2c/0x80
INFO: task glow:5 is blocked on a mutex likely owned by task kworker/1:0:6.
task:kworker/1:0 state:R stack:0 pid:6
Call Trace:
 lamp_trim+0x8/0x20`;
    expect(words(told(text, 'hung-task'))).toContain('waiting inside `lamp_dim`');
    expect(told(text, 'lock-owner')?.lead).toBe(true);
    expect(words(told(text, 'lock-owner'))).toMatch(/`kworker\/1:0:6`[^]*`lamp_trim`/);
  });
});

describe('a poison', () => {
  const OTHER = 'RAX: ffff888100203000';

  test.each([
    ['0000000000200200', '3.2.0', 'RAX: 0000000000200200', '0x200200', undefined],
    ['dead000000000208', '4.19.0', 'RAX: dead000000000200', '0xdead000000000200', undefined],
    ['dead000000000208', '6.1.0', 'RAX: dead000000000100', '0xdead000000000100', undefined],
    [
      'dead000000000200',
      '3.10.0-957.el7',
      'RAX: dead000000000200',
      '0xdead000000000200',
      undefined,
    ],
    ['dead0000000001f0', '4.19.0', OTHER, '0xdead000000000100', true],
    ['dead000000000040', '6.8.0', 'RAX: dead000000000040', '0xdead000000000040', true],
    ['dead000000000040', '4.19.0', 'RAX: dead000000000040', '0xdead000000000100', true],
  ])('at %s on %s with %s is %s', (address, release, registers, value, lead) => {
    const finding = told(oops(address, release, registers), 'poison');
    expect(finding?.statement).toContain(`value \`${value}\``);
    expect(finding?.lead).toBe(lead);
  });

  test.each([
    ['0000000000100100', '5.4.0', 'RAX: 0000000000100100'],
    ['0000000000100010', '3.2.0', 'RAX: 0000000000100000'],
    ['0000000000000108', '6.1.0', 'RAX: 0000000000000100 RBX: 0000000000000122'],
    ['000000006b6b6b70', '6.1.0', OTHER],
  ])('is not read into %s on %s', (address, release, registers) => {
    expect(told(oops(address, release, registers), 'poison')).toBeUndefined();
  });

  test('is found on arm64 with its top byte taken off', () => {
    const text = `Unable to handle kernel paging request at virtual address 006b6b6b6b6b6b73
Internal error: Oops: 96000004 [#1] SMP
pc : lamp_dim+0x2c/0x80
x29: ffff800010003c00 x28: 6b6b6b6b6b6b6b6b`;
    expect(words(told(text, 'poison'))).toMatch(/`0x8` above[^]*top byte[^]*`x28`/);
  });
});

describe('a bad address', () => {
  test('stays null plus an offset beside an error that could not have led to it', () => {
    const [first] = findings(oops('000000000000000a', '6.1.0', 'RBX: ffffffffffffffed'));
    expect(first).toMatchObject({ kind: 'null-offset' });
    expect(first?.lead).toBeUndefined();
  });

  test('has two leads, the plain one first, where an error in a register fits as well', () => {
    const leads = findings(oops('000000000000000a', '6.1.0', 'RBX: fffffffffffffffe')).filter(
      ({ lead }) => lead,
    );
    expect(leads.map(({ kind }) => kind)).toEqual(['null-offset', 'error-pointer']);
  });

  test('that equals the program counter is not called a field', () => {
    const text = `BUG: unable to handle kernel NULL pointer dereference at 0000000000000020
Oops: 0010 [#1] SMP
RIP: 0010:[<0000000000000020>]  [<0000000000000020>] 0x20`;
    expect(told(text, 'null-offset')?.statement).toContain('sent to run');
  });

  test('is not taken from an imprecise abort', () => {
    const text = `Unhandled fault: imprecise external abort (0x1406) at 0x00000000
Internal error: : 1406 [#1] SMP ARM
PC is at lamp_dim+0x2c/0x80`;
    expect(told(text, 'null-offset')).toBeUndefined();
  });

  test('that is valid with five-level paging is not called non-canonical', () => {
    const text = `general protection fault, maybe for address 0xff22000000203000: 0000 [#1] SMP
RIP: 0010:lamp_dim+0x2c/0x80`;
    expect(words(told(text, 'error-code'))).not.toContain('non-canonical');
  });
});

test("an old kernel's scan of the stack is called one, and proves no wait", () => {
  const text = `INFO: task glow:5 blocked for more than 120 seconds.
Call Trace:
 [<ffffffff80401000>] schedule_timeout+0x1e/0xad
 [<ffffffff88002000>] :lamp:lamp_dim+0x2c/0x80`;
  expect(words(told(text, 'hung-task'))).toContain('may be waiting inside `lamp_dim`');
  expect(words(told(text, 'guessed-frames'))).toContain('not a chain of calls');
});

test("an old kernel's out-of-memory kill is read", () => {
  expect(told('Out of Memory: Killed process 77 (brewd).', 'out-of-memory')).toBeDefined();
});
