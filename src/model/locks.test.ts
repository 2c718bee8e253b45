import { describe, expect, test } from 'vitest';
import { explore, failures, findRun, isReported, replay } from './index.ts';
import { line, machineOf } from './test-support.ts';

const free = (id, lock = 'list') => line(id, { run: (_, kernel) => kernel.unlock(lock) });
const twice = (id, first, second) => ({
  id,
  lines: [line('one', first), line('two', second), free('inner'), free('outer')],
});
const once = (id, how) => ({ id, lines: [line('take', how), free('drop')] });
const machineWith = (traits, ...threads) =>
  machineOf({ state: {}, locks: { list: { label: 'list lock', ...traits } }, threads });
const failuresOf = (machine) => failures(explore(machine)).map(({ failure }) => failure);
const [WRITE, READ] = [{ lock: 'list' }, { share: 'list' }];

describe('a recursive lock', () => {
  test.each([
    [WRITE, WRITE],
    [WRITE, READ],
  ])('lets its owner in again, where a plain one hangs: %o then %o', (first, second) => {
    const threads = [twice('a', first, second), once('b', WRITE)];
    expect(failuresOf(machineWith({ recursive: true }, ...threads))).toEqual([]);
    expect(failuresOf(machineWith({}, ...threads))[0].message).toContain('it already holds');
  });

  test('stays held until its last release', () => {
    const machine = machineWith({ recursive: true }, twice('a', WRITE, READ), once('b', READ));
    const { steps } = replay(machine, ['a.one', 'a.two', 'a.inner', 'a.outer']);
    expect(steps.map(({ after }) => after.holders.list)).toEqual(['a', 'a', 'a', null]);
  });

  test('does not turn a reader into a writer', () => {
    const [failure] = failuresOf(machineWith({ recursive: true }, twice('a', READ, WRITE)));
    expect(failure.kind).toBe('deadlock');
  });
});

describe('a lock with writers first', () => {
  const traits = { writersFirst: true };
  const machine = machineWith(traits, once('a', READ), once('b', WRITE), once('c', READ));
  const after = (...moves) => moves.reduce(machine.step, machine.start);

  test('admits a reader until the writer has queued, and then not until it has been', () => {
    expect(machine.moves(after('a.take'))).toEqual(['a.drop', 'b.take::queue', 'c.take']);
    const queued = ['a.take', 'b.take::queue'];
    expect(machine.status(after(...queued), 'c').reason).toBe(
      'waits for the list lock, behind Cleaner',
    );
    expect(machine.moves(after(...queued, 'a.drop'))).toEqual(['b.take']);
    expect(machine.moves(after(...queued, 'a.drop', 'b.take', 'b.drop'))).toEqual(['c.take']);
  });

  test('does not count queueing as running the line', () => {
    const via = ['a.take', 'b.take', 'a.drop'];
    expect(findRun(explore(machine), { via, ending: 'clean' })).toBeNull();
  });

  test('hangs a reader that reads twice, unless it is recursive too', () => {
    const threads = [twice('a', READ, READ), once('b', WRITE)];
    expect(failuresOf(machineWith(traits, ...threads))).toMatchObject([{ threads: ['a', 'b'] }]);
    expect(failuresOf(machineWith({ ...traits, recursive: true }, ...threads))).toEqual([]);
    expect(failuresOf(machineWith({}, ...threads))).toEqual([]);
  });
});

describe('a reported deadlock', () => {
  const taking = (id, ...locks) => ({
    id,
    calls: ['flush'],
    lines: [
      ...locks.map((lock, index) => line(`take${index}`, { lock })),
      ...locks.map((lock, index) => free(`drop${index}`, lock)),
    ],
  });
  const isAsReported = (waits, ...threads) =>
    failuresOf(machineOf({ state: {}, locks: { x: 'x', y: 'y' }, threads })).some((failure) =>
      isReported({ reported: { kind: 'deadlock', in: 'flush', waits } }, failure),
    );
  const crossed = [taking('a', 'x', 'y'), taking('b', 'y', 'x')];

  test('needs each thread to want the lock that is named', () => {
    expect(isAsReported({ a: 'y', b: 'x' }, ...crossed)).toBe(true);
    expect(isAsReported({ a: 'x', b: 'y' }, ...crossed)).toBe(false);
  });

  test('is not met by threads that wait for themselves, unless one is named alone', () => {
    const selfish = [taking('a', 'y', 'y'), taking('b', 'x', 'x')];
    expect(isAsReported({ a: 'y', b: 'x' }, ...selfish)).toBe(false);
    expect(isAsReported({ a: 'y' }, ...selfish)).toBe(true);
    expect(isAsReported({ a: 'y' }, ...crossed)).toBe(false);
  });

  test('names a wait for a condition by its line', () => {
    const lines = [line('sleep', { when: () => false, waitsFor: 'power' })];
    expect(isAsReported({ a: 'sleep' }, { id: 'a', calls: ['flush'], lines })).toBe(true);
    expect(isAsReported({ a: 'wake' }, { id: 'a', calls: ['flush'], lines })).toBe(false);
  });
});

describe('a timer that starts armed', () => {
  const timers = (traits) => ({ clock: { lane: 'a', label: 'clock', armed: true, ...traits } });

  test('can fire at once', () => {
    const threads = [{ id: 'a', lines: [line('fire', { timer: 'clock' })] }];
    const machine = machineOf({ state: {}, timers: timers(), threads });
    expect(machine.moves(machine.start)).toEqual(['a.fire']);
  });

  test('runs out at a deadlock if it is a watchdog that nobody has stopped', () => {
    const expiredWith = (run) => {
      const lines = [line('one', { ...WRITE, run }), line('two', WRITE)];
      const system = { state: {}, locks: { list: 'list' }, threads: [{ id: 'a', lines }] };
      return failuresOf(machineOf({ ...system, timers: timers({ watchdog: true }) }))[0].expired;
    };
    expect(expiredWith(undefined)).toEqual(['clock']);
    expect(expiredWith((_, kernel) => kernel.disarm('clock'))).toBeUndefined();
  });
});
