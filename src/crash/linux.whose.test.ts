import { describe, expect, it } from 'vitest';
import { crashIn, linesOf, readCrash, toJson } from './index.ts';
import { LOGGERS } from './test-support.ts';

const text = (...lines) => lines.flat().join('\n');
const logged = (...lines) => LOGGERS.dmesg(text(...lines));
const trace = (...names) => ['Call Trace:', ...names.map((name) => ` ${name}+0x8/0x40`)];
const running = (pid, name) => `CPU: 0 PID: ${pid} Comm: ${name} Not tainted 6.8.4-pot #1`;
const tagged = (...rows) => logged(rows.map(([tag, line]) => `[${tag.padStart(6)}] ${line}`));

/** Each stack's functions, under the headline of its incident. */
function owners(log) {
  const { stacks, incidents } = readCrash(log);
  return stacks.map(({ incident, frames }) => [
    incidents[incident]?.headline ?? null,
    ...frames.map(({ symbol }) => symbol),
  ]);
}

function ownLines(log) {
  const lines = linesOf(log);
  const own = new Set(crashIn(lines).incidents[0].lines);
  return lines.filter(({ number }) => own.has(number)).map((line) => line.text.trim());
}

const NULL_USE = 'BUG: kernel NULL pointer dereference, address: 0000000000000030';
const WILD_USE = 'BUG: unable to handle page fault for address: ffffc90000123000';
const WARNING = 'WARNING: CPU: 0 PID: 31 at drivers/urn.c:9 urn_fill+0x8/0x40';
const HUNG = 'INFO: task tea:31 blocked for more than 120 seconds.';

describe('two reports that were printed at once', () => {
  const rows = [
    ['T31', NULL_USE],
    ['C1', WILD_USE],
    ['T31', 'Oops: 0000 [#1] SMP'],
    ['C1', 'Oops: 0002 [#2] SMP'],
    ['C1', 'RIP: 0010:urn_irq+0x8/0x40'],
    ['T31', 'RIP: 0010:urn_read+0x8/0x40'],
    ['T31', 'Call Trace:'],
    ['C1', 'Call Trace:'],
    ['T31', ' vfs_read+0x8/0x40'],
    ['C1', ' handle_irq+0x8/0x40'],
    ['T31', ' ksys_read+0x8/0x40'],
  ];

  it('are parted by their tags', () => {
    expect(owners(tagged(...rows))).toEqual([
      [NULL_USE, 'vfs_read', 'ksys_read'],
      [WILD_USE, 'handle_irq'],
    ]);
    expect(readCrash(tagged(...rows)).incidents).toMatchObject([
      { errorCode: '0x0000', fault: { symbol: 'urn_read' }, lines: [1, 3, 6, 7, 9, 11] },
      { errorCode: '0x0002', fault: { symbol: 'urn_irq' }, lines: [2, 4, 5, 8, 10] },
    ]);
  });

  it('with no tags, give the oops the address in its own registers', () => {
    const dying = ['Oops: 0000 [#1] SMP', 'RIP: 0010:urn_read+0x8/0x40', 'CR2: 0000000000000030'];
    const { incidents } = readCrash(logged(NULL_USE, WILD_USE, dying));
    expect(incidents.map(({ address, fault }) => [address, fault?.symbol])).toEqual([
      ['0x0000000000000030', undefined],
      ['0xffffc90000123000', undefined],
      ['0x0000000000000030', 'urn_read'],
    ]);
  });

  it('with no tags, are marked as mixed where one breaks in on the trace of the other', () => {
    const rest = [' vfs_read+0x8/0x40', ' entry_SYSCALL_64+0x8/0x40'];
    const { stacks } = readCrash(logged(WARNING, trace('urn_read'), NULL_USE, rest));
    expect(stacks).toMatchObject([
      { mixed: true, incident: 0 },
      { mixed: true, incident: null },
    ]);
  });

  it('are not suspected where one merely follows the other', () => {
    const { stacks } = readCrash(logged(WARNING, trace('urn_read'), NULL_USE, trace('urn_irq')));
    expect(stacks.map(({ mixed }) => mixed)).toEqual([undefined, undefined]);
  });
});

describe('a trace', () => {
  it.each([
    'is blocked on a mutex likely owned by task mug:32.',
    'blocked on a semaphore likely last held by task mug:32',
    '<reader> blocked on an rw-semaphore likely owned by task mug:32 <writer>',
  ])('of the owner of a lock is no hung task: %s', (rest) => {
    const owner = [
      `INFO: task tea:31 ${rest}`,
      'task:mug state:S stack:0 pid:32',
      trace('urn_hold'),
    ];
    const { incidents, stacks } = readCrash(logged(HUNG, trace('urn_wait'), ...owner));
    expect(incidents).toMatchObject([{ task: 'tea', reason: owner[0] }]);
    expect(stacks.map(({ incident }) => incident)).toEqual([0, 0]);
    expect(stacks[1].title).toMatch(/^likely .* task mug:32/);
  });

  it('of the watchdog is not given to the hung task above it', () => {
    const watchdog = ['NMI backtrace for cpu 0', running(9, 'khungtaskd'), trace('watchdog')];
    expect(owners(logged(HUNG, trace('urn_wait'), ...watchdog))).toEqual([
      [HUNG, 'urn_wait'],
      [null, 'watchdog'],
    ]);
  });

  it('of a stalled processor joins the stall, under whatever tag it comes', () => {
    const stall = 'rcu: INFO: rcu_sched detected stalls on CPUs/tasks:';
    const dump = (cpu, name) =>
      [`NMI backtrace for cpu ${cpu}`, `RIP: 0010:${name}+0x8/0x40`, ...trace('kthread')].map(
        (line) => [`C${cpu}`, line],
      );
    const { incidents, stacks } = readCrash(
      tagged(['C0', stall], ...dump(1, 'urn_spin'), ...dump(2, 'urn_poll')),
    );
    expect(incidents).toMatchObject([{ fault: { symbol: 'urn_spin' } }]);
    expect(stacks).toMatchObject([
      { title: 'NMI backtrace for cpu 1', incident: 0, boundaries: [] },
      { incident: 0, boundaries: [{ before: 0, site: { symbol: 'urn_poll' } }] },
    ]);
  });

  it('under a message of no known kind belongs to that, and not to the report before', () => {
    const message = 'urn0: lid opened twice';
    expect(
      owners(logged(WARNING, trace('urn_fill'), message, running(40, 'mug'), trace('urn_lid'))),
    ).toEqual([
      [WARNING, 'urn_fill'],
      [message, 'urn_lid'],
    ]);
  });

  it('of another task is not given to a report whose own trace is missing', () => {
    expect(owners(logged(WARNING, running(40, 'mug'), trace('urn_lid')))).toEqual([
      [null, 'urn_lid'],
    ]);
  });

  it('that comes minutes later is not given to it either', () => {
    const later = trace('urn_lid').map((line) => `[  400.000000] ${line}`);
    expect(owners(text(`[   10.000000] ${WARNING}`, later))).toEqual([[null, 'urn_lid']]);
  });

  it.each([
    ['a prompt', ['# cat /proc/32/stack']],
    ['a name', ['mug']],
    ['the mark of its end', ['[<ffffffffffffffff>] 0xffffffffffffffff']],
    ['its outermost frame', ['[<0>] ret_from_fork+0x8/0x40']],
  ])('from /proc is parted from the next by %s', (_, between) => {
    const log = text('[<0>] urn_wait+0x8/0x40', between, '[<0>] urn_hold+0x8/0x40');
    expect(readCrash(log).stacks.map(({ frames }) => frames[0].symbol)).toEqual([
      'urn_wait',
      'urn_hold',
    ]);
  });
});

describe("a report's own lines", () => {
  const own = [
    '------------[ cut here ]------------',
    'urn0: too hot',
    WARNING,
    'Modules linked in: urn',
    'snd_pcm mug(OE) [last unloaded: pot]',
    running(31, 'tea'),
    'RAX: 0000000000000000 RBX: ffff888100001000',
    'Call Trace:',
    '<TASK>',
    'urn_ioctl+0x8/0x40',
    '</TASK>',
    '---[ end trace 0000000000000000 ]---',
  ];

  it.each([
    '[UFW BLOCK] IN=eth0 OUT= SRC=192.0.2.9 DST=192.0.2.1',
    'audit: type=1400 audit(1.2:3): name="/home/secret"',
    'usb 1-1: SerialNumber: 0123456789abcdef',
    'wlan0: authenticate with 00:aa:11:bb:22:cc',
    '[DROPPED] SRC=192.0.2.9',
  ])('leave out %j, wherever it stands', (line) => {
    const busy = own.flatMap((each) => [line, each]).concat(line);
    expect(ownLines(logged(busy))).toEqual(own);
    expect(ownLines(text(busy))).toEqual(own);
  });

  it.each([
    'wlan0: 00aa11bb22cc associated',
    'INFO: backup of /home/secret done',
    'WARNING: no password',
  ])('leave out %j after the headline', (line) => {
    const busy = own.flatMap((each, index) => (index < 2 ? each : [each, line]));
    expect(ownLines(logged(line, busy))).toEqual(own);
  });

  it('leave out what a program wrote on the same console', () => {
    const lockup = 'watchdog: BUG: soft lockup - CPU#0 stuck for 23s! [tea:31]';
    expect(ownLines(text(logged(lockup), 'box login: someone', logged(trace('urn_spin'))))).toEqual(
      [lockup, 'Call Trace:', 'urn_spin+0x8/0x40'],
    );
  });

  it('include the note of its own task’s exit, and no other’s', () => {
    const notes = [
      'note: tea[31] exited with irqs disabled',
      'note: mug[32] exited with irqs disabled',
    ];
    expect(ownLines(logged(own, notes))).toEqual([...own, notes[0]]);
  });

  it('start at the message above a bare trace, and not at a firewall line under that', () => {
    const lines = [
      'urn0: bad state',
      'SRC=192.0.2.9 DST=192.0.2.1',
      running(31, 'tea'),
      ...trace('urn_lid'),
    ];
    for (const save of [logged, text]) expect(owners(save(lines))).toEqual([[lines[0], 'urn_lid']]);
  });

  it('name its time, task and release', () => {
    expect(readCrash(logged(own)).incidents).toMatchObject([
      { time: '812.002000', task: 'tea', release: '6.8.4-pot' },
    ]);
  });
});

describe('a text with crashes of both systems', () => {
  const linux = text(WARNING, trace('urn_fill', 'urn_ioctl'));
  const windows = 'BugCheck D1, {10, 2, 0, fffff80012341040}';

  it('keeps both, however late the second comes', () => {
    const { platform, other } = toJson(readCrash(text(Array(3000).fill(linux), windows)));
    expect([platform, other.platform, other.bugcheck]).toEqual(['linux', 'windows', 0xd1]);
  });

  it('is the only kind with a second reading', () => {
    expect([linux, windows].map((each) => readCrash(each).other)).toEqual([null, null]);
  });
});
