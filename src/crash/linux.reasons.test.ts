import { describe, expect, it } from 'vitest';
import { findingsOf, readCrash } from './index.ts';
import { LOGGERS } from './test-support.ts';

const CUT = '------------[ cut here ]------------';
const WARNING = 'WARNING: CPU: 0 PID: 31 at drivers/urn.c:9 urn_fill+0x8/0x40';
const BUG = 'kernel BUG at drivers/urn.c:9!';
const TRACE = ['Call Trace:', ' urn_ioctl+0x8/0x40'];
const CHATTER = 'eth0: link is up';

describe.each([
  ['bare', (text) => text],
  ['from syslog', LOGGERS.syslog],
])('the reason, %s', (_, save) => {
  const reports = (...lines) =>
    readCrash(save([CHATTER, ...lines].join('\n'))).incidents.map(({ headline, reason }) => [
      headline,
      reason?.split('\n') ?? [],
    ]);

  it("is a warning's own message, whatever it says", () => {
    expect(reports(CUT, 'urn0: too hot', WARNING, ...TRACE)).toEqual([
      [WARNING, ['urn0: too hot']],
    ]);
  });

  it('is not whatever happens to stand above', () => {
    expect(reports(CUT, WARNING, ...TRACE)).toEqual([[WARNING, []]]);
  });

  it.each([
    [['NETDEV WATCHDOG: urn0 (urn): transmit queue 3 timed out'], WARNING],
    [['list_add corruption. next is NULL.'], BUG],
    [['XFS: Assertion failed: cups > 0, file: fs/urn.c, line: 9'], BUG],
    [['VERIFY0(err) failed (0 == 5)'], 'PANIC at urn.c:9:urn_fill()'],
    [['rust_kernel: panicked at drivers/urn.rs:9:5:', 'the urn is empty'], BUG],
  ])('is %j, above the headline', (reason, headline) => {
    expect(reports(...reason, headline, ...TRACE)).toEqual([[headline, reason]]);
    expect(reports(...reason, CUT, headline, ...TRACE)).toEqual([[headline, reason]]);
  });

  it.each([
    [
      'UBSAN: shift-out-of-bounds in drivers/misc/kitchen/urn/thermostat.c:9:5',
      'shift exponent -1 is negative',
    ],
    [
      'BUG: KFENCE: invalid free in urn_fill+0x8/0x40',
      'Invalid free of 0xffff888100001008 (in kfence-#3):',
    ],
    ['unreferenced object 0xffff888100001000 (size 32):', 'comm "tea", pid 31, jiffies 4294900000'],
  ])('is under %s', (headline, reason) => {
    expect(reports(headline, reason, ...TRACE)).toEqual([[headline, [reason]]]);
  });

  it('is the kill, however long the table of tasks before it', () => {
    const headline = 'tea invoked oom-killer: gfp_mask=0xcc0(GFP_KERNEL), order=0';
    const table = Array(400).fill('[     32]  1000    32     2500      100   45056   0   0 mug');
    const kill = 'Memory cgroup out of memory: Killed process 32 (mug) total-vm:10000kB';
    expect(reports(headline, ...TRACE, ...table, kill)).toEqual([[headline, [kill]]]);
    expect(reports(kill)).toEqual([[kill, []]]);
  });
});

describe('the reason', () => {
  const read = (...lines) => readCrash(LOGGERS.dmesg(lines.join('\n')));

  it.each([[[]], [['Hardware name: Urn']]])(
    "may stand under a warning's headline, after %j",
    (between) => {
      const { incidents } = read(
        CUT,
        WARNING,
        ...between,
        'urn0: too hot',
        'Modules linked in:',
        CHATTER,
        ...TRACE,
      );
      expect(incidents).toMatchObject([{ reason: 'urn0: too hot' }]);
    },
  );

  it('is the whole report where the watchdog prints no trace', () => {
    const crash = read(
      'urn 0000:01:00.0 eth0: NETDEV WATCHDOG: CPU: 1: transmit queue 3 timed out 5000 ms',
    );
    expect(findingsOf(crash)).toMatchObject([{ kind: 'transmit-timeout' }]);
  });

  it('on s390 gives the page of the bad address', () => {
    const headline = 'Unable to handle kernel pointer dereference in virtual kernel address space';
    const crash = read(headline, 'Failing address: 0000000000000000 TEID: 0000000000000483');
    expect(findingsOf(crash)[0].statement).toContain('in the first page');
  });

  it('for a kill says whose memory ran out only if the text does', () => {
    const [{ statement }] = findingsOf(read('tea invoked oom-killer: gfp_mask=0xd0, order=0'));
    expect(statement).toContain('in the whole system or under the limit');
  });

  it("never puts a lock owner's place down to the task that waits", () => {
    const crash = readCrash(
      [
        'INFO: task tea:31 blocked for more than 120 seconds.',
        'INFO: task tea:31 is blocked on a mutex likely owned by task kworker/u4:1:32.',
        ' schedule_timeout',
        ' urn_hold',
      ].join('\n'),
    );
    expect(findingsOf(crash)).toMatchObject([
      { kind: 'hung-task', working: [] },
      { kind: 'lock-owner', working: ["That task's stack shows it in `urn_hold`"] },
    ]);
  });
});

describe('a claim', () => {
  const statements = (...lines) =>
    findingsOf(readCrash(lines.join('\n')))
      .map(({ statement }) => statement)
      .join(' ');

  it('of BUG() is not made for a bad access that a kernel also calls a BUG', () => {
    const lines = [
      'Unable to handle kernel paging request at virtual address ffffff8000001000',
      CUT,
      'Kernel BUG at ffffff8008101008 [verbose debug info unavailable]',
      'Internal error: Oops - BUG: 96000004 [#1] SMP',
      'PC is at urn_fill+0x8/0x40',
    ];
    expect(readCrash(lines.join('\n')).incidents).toMatchObject([
      { address: '0xffffff8000001000', fault: { symbol: 'urn_fill' } },
    ]);
    expect(statements(...lines)).not.toContain('on purpose');
  });

  it('about the Code line needs its mark, where the line was cut', () => {
    const oops = [
      'BUG: unable to handle page fault for address: ffff888100001000',
      'RIP: 0010:urn_fill+0x8/0x40',
    ];
    expect(statements(...oops, 'Code: 55 53 <8b> 07')).toContain('`Code:` line');
    expect(statements(...oops, 'Code: 55 53 ...')).not.toContain('`Code:` line');
  });

  it.each([
    [
      'CFI failure at urn_show+0x8/0x40 (no target information)',
      'Call Trace:',
      ' vfs_read+0x8/0x40',
    ],
    ['unreferenced object (percpu) 0x7e0000001000 (size 32):', 'backtrace:', ' urn_show+0x8/0x40'],
    ['Call Trace:', ' bpf_prog_0123456789abcdef_tap+0x8/0x40', ' urn_show+0x8/0x40'],
    ['Call Trace:', ' do_exit+0x8/0x40', ' oops_end+0x8/0x40', ' urn_show+0x8/0x40'],
    ['Call Trace:', ' [] urn_show+0×8/0×40'],
  ])('about where to look next names the driver: %s %s', (...lines) => {
    const { next } = findingsOf(readCrash(lines.join('\n'))).find((finding) => finding.next);
    expect(next.command).toBe('scripts/faddr2line vmlinux urn_show+0x8');
  });
});
