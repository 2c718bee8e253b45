import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { findingsOf, hangOf, labelOf, readCrash } from './index.ts';
import { HANDLINGS, LOGGERS } from './test-support.ts';

const REPORT = readFileSync(new URL('fixtures/linux/hung-tasks.txt', import.meta.url), 'utf8');

const trace = (...names) => ['Call Trace:', ...names.map((name) => ` ${name}+0x8/0x40`)];
const hung = (pid, place, owner) => [
  `INFO: task tea:${pid} blocked for more than 120 seconds.`,
  ...trace('__schedule', '__mutex_lock', place),
  ...(owner
    ? [`INFO: task tea:${pid} is blocked on a mutex likely owned by task tea:${owner}.`]
    : []),
];
const at = (seconds, ...lines) => lines.flat().map((line) => `[${seconds}.000000] ${line}`);
const read = (...lines) => readCrash(lines.flat().join('\n'));
const names = ({ stacks }) => stacks.map(({ runner }) => runner && labelOf(runner));
const pids = (parties) => parties.map(({ runner }) => runner.id);
const blocked = ({ incidents }) =>
  incidents.map((each) => each.blocked.map(({ runner, reports }) => `${runner.id}×${reports}`));

describe('a hung-task report', () => {
  const ways = Object.entries({ 'no logger': (text) => text, ...LOGGERS, ...HANDLINGS });

  it.each(ways)('is one incident without the watchdog’s stack, with %s', (_, save) => {
    const crash = readCrash(save(REPORT));
    expect(crash.incidents.map(({ kind }) => kind)).toEqual(['hung task', 'panic']);
    expect(crash.stacks.map(({ incident }) => incident)).toEqual([0, 0, null]);
    expect(names(crash)).toEqual([
      'task tea:31',
      'task kworker/1:0:32',
      'task khungtaskd:9 on processor 1',
    ]);
    expect(crash.incidents[0].lockLists).toMatchObject([
      { runner: { id: '31' }, locks: [{ name: '&urn->lid', site: { symbol: 'urn_fill' } }] },
      { runner: { name: 'kworker/1:0' }, locks: [{ name: '(wq_completion)events' }, {}] },
      { runner: { id: '40' }, count: 1, locks: [] },
    ]);
  });

  it('shows where each task waits, and takes no owner from lockdep’s list', () => {
    const crash = readCrash(REPORT);
    const { parties, waits } = hangOf(crash);
    expect(
      parties.map((each) => [each.through.symbol, each.at.symbol, each.driver.symbol]),
    ).toEqual([
      ['__mutex_lock', 'urn_fill', 'urn_fill'],
      ['wait_for_completion', 'flush_work', 'urn_stop'],
    ]);
    expect(waits).toEqual([]);
    const [tasks, listed] = findingsOf(crash);
    expect(tasks.next.command).toBe('scripts/decode_stacktrace.sh vmlinux');
    expect(listed).toMatchObject({
      lead: true,
      working: ['`&urn->lid`, wanted by task `tea:31`, is also listed under task `kworker/1:0:32`'],
    });
  });

  it('reads the newer heading of a task’s locks, and a decoded lock once', () => {
    const lock = ' #0: ffff888100a41000 (&urn->lid){+.+.}-{4:4}, at:';
    const list = ['locks held by tea/1: 1, last CPU#0:', `${lock} lid urn.h:9 [inline]`];
    const [{ lockLists }] = read(hung(1, 'urn_fill'), list, `${lock} urn_fill+0x8/0x40`).incidents;
    expect(lockLists).toMatchObject([{ count: 1, locks: [{ site: { symbol: 'urn_fill' } }] }]);
  });
});

describe('a later check', () => {
  const [one, two] = [hung(1, 'urn_fill'), hung(2, 'urn_pour')];

  it('is merged if it repeats, adds to or cuts short the one before, and loses no stack', () => {
    const crash = read(at(240, one), at(360, one, two), at(480, one));
    expect(blocked(crash)).toEqual([['1×3', '2×1']]);
    expect(crash.incidents[0]).toMatchObject({ time: '240.000000', until: '480.000000' });
    expect(crash.stacks).toHaveLength(4);
    expect(pids(hangOf(crash).parties)).toEqual(['1', '2']);
  });

  it('is told from the one before with no times, and by the time of day', () => {
    expect(blocked(read(one, two, one, two))).toEqual([['1×2', '2×2']]);
    const logged = (time, lines) => lines.map((line) => `Mar  4 ${time} box kernel: ${line}`);
    expect(blocked(read(logged('09:15:59', one), logged('09:16:00', two)))).toHaveLength(1);
    expect(blocked(read(logged('09:15:59', one), logged('11:40:00', two)))).toHaveLength(2);
  });

  it('stands apart if a task has moved, or waits of two moments would make a circle', () => {
    expect(blocked(read(at(240, one), at(360, hung(1, 'urn_tip'))))).toHaveLength(2);
    const crash = read(at(240, one, hung(2, 'urn_pour', 3)), at(360, one, hung(3, 'urn_tip', 2)));
    expect(findingsOf(crash).map(({ kind }) => kind)).not.toContain('wait-circle');
  });
});

describe('the likely owners', () => {
  it('make a circle that is a lead, and the command avoids the bystander', () => {
    const crash = read(hung(1, 'urn_read', 2), hung(2, 'urn_fill', 3), hung(3, 'urn_pour', 2));
    const { circles, bystanders } = hangOf(crash);
    expect([circles.map(pids), pids(bystanders)]).toEqual([[['2', '3']], ['1']]);
    expect(findingsOf(crash)).toMatchObject([
      { kind: 'hung-task', next: null },
      { kind: 'wait-circle', lead: true, next: { command: expect.stringContaining('urn_fill') } },
    ]);
  });

  it('may make a circle of one', () => {
    expect(hangOf(read(hung(1, 'urn_fill', 1))).circles.map(pids)).toEqual([['1']]);
  });

  it('otherwise lead to the end of a chain, through any kind of lock', () => {
    const crash = read(
      hung(1, 'urn_read'),
      'INFO: task tea:1 <reader> blocked on an rw-semaphore likely owned by task tea:2 <writer>  <-- see below',
      hung(2, 'urn_fill'),
      'INFO: task tea:2 blocked on a semaphore likely last held by task Web Content:7',
      hung(3, 'urn_pour'),
      'INFO: task tea:3 is blocked on a mutex, but the owner is not found.',
    );
    expect(crash.incidents[0].locks).toMatchObject([
      { type: 'rw-semaphore', held: 'exclusive', waiters: [{ wants: 'shared' }] },
      { type: 'semaphore', owners: [{ name: 'Web Content', id: '7' }] },
      { type: 'mutex', owners: [] },
    ]);
    expect(findingsOf(crash)[1]).toMatchObject({
      statement: expect.stringContaining('ends at task 7,'),
      next: { command: 'cat /proc/7/stack' },
    });
  });
});

describe('a list of tasks or processors', () => {
  it.each([
    ['task:tea             state:D stack:13432 pid:  31 ppid: 1 flags:0x0', 'task tea:31'],
    ['tea             D13432    31      1 0x00000004', 'task tea:31'],
    ['Web Content     D ffff880100a41000     0    31      1 0x00000000', 'task Web Content:31'],
    ['tea             R  running task        0    31      1 0x00000008', 'task tea:31'],
    ['PID: 31   TASK: ffff880100a41000  CPU: 2   COMMAND: "tea"', 'task tea:31'],
    ['# cat /proc/31/stack', 'task 31'],
    ['Task dump for CPU 3:', 'processor 3'],
    ['CPU: 3 UID: 0 PID: 0 Comm: swapper/3 Not tainted 6.12.0 #1', 'processor 3'],
  ])('names a stack from %s', (heading, name) => {
    expect(names(read(heading, trace('urn_fill'), trace('urn_pour')))).toEqual([name, null]);
  });

  it('is one incident, whose hang leaves out the idle', () => {
    const task = (pid, state) => [
      `task:tea state:${state} stack:0 pid:${pid} ppid:1 flags:0x0`,
      ...trace('__schedule', `urn_${pid}`),
    ];
    const crash = read(at(90, 'sysrq: Show State', task(1, 'S'), task(2, 'D'), task(3, 'D')));
    expect(crash.incidents).toMatchObject([{ kind: 'inspection', headline: 'sysrq: Show State' }]);
    expect(pids(hangOf(crash).parties)).toEqual(['2', '3']);
  });

  it('shows a processor that spins, but not one that lockdep is checking', () => {
    const cpu = (number, stop, ...calls) => [
      `NMI backtrace for cpu ${number}`,
      `RIP: 0010:${stop}+0x8/0x40`,
      ...trace(...calls),
    ];
    const { parties } = hangOf(
      read(
        cpu(0, 'native_queued_spin_lock_slowpath', '_raw_spin_lock', 'urn_fill'),
        cpu(1, 'lock_acquire', '_raw_spin_lock', 'urn_pour'),
      ),
    );
    expect(parties.map((each) => [each.state, each.at.symbol])).toEqual([
      ['spinning', 'urn_fill'],
      [null, 'urn_pour'],
    ]);
  });
});
