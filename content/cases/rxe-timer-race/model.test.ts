import { readFileSync } from 'node:fs';
import { allSetups, createMachine, explore, failures, findRun, replay } from '#model';
import { describe, expect, test } from 'vitest';
import model from './model.ts';
import { WARNINGS } from './model/state.ts';

function verdict(setup, changes = []) {
  const graph = explore(createMachine(model, { setup, changes }));
  expect(graph).toMatchObject({ complete: true, endless: [] });
  const found = failures(graph).map(({ failure }) => `${failure.kind} in ${failure.stack[0]}`);
  return [...new Set(found)].sort();
}

const warningsIn = ({ steps }) =>
  steps.flatMap(({ effects, stack, lane }) =>
    effects
      .filter(({ kind }) => kind === 'warn')
      .map(({ warning }) => ({ number: WARNINGS.indexOf(warning) + 1, in: stack[0], lane })),
  );

describe('the reported run', () => {
  const report = readFileSync(new URL('crash.txt', import.meta.url), 'utf8');
  const printed = (pattern) => [...report.matchAll(pattern)].map(([, name]) => name);
  const machine = createMachine(model);
  const via = ['timer.lock', 'destroyer.put', 'timer.check1'];
  const trace = replay(machine, findRun(explore(machine), { via, ending: 'warning' }));
  const warnings = warningsIn(trace);

  test('raises the four warnings in the order and functions of the report', () => {
    expect(warnings.map(({ number }) => number)).toEqual([1, 2, 3, 4]);
    expect(warnings.map((warning) => warning.in)).toEqual(printed(/WARNING: \S+ at (\w+)/g));
    expect(warnings.map(({ lane }) => lane)).toEqual(['timer', 'timer', 'worker', 'worker']);
  });

  test('has the printed call trace at its first warning', () => {
    expect(trace.ending.stack).toEqual(printed(/^ +(\w+)\+0x/gm));
    expect(trace.ending.stack[0]).toBe(model.reported.in);
  });

  test('takes the count under zero, and still runs to its end', () => {
    const counts = trace.steps.map(({ after }) => after.gauges.count);
    expect([...new Set(counts)]).toEqual(['1', '0', 'under 0']);
    expect(trace.steps.at(-1).move).toBe('destroyer.free');
  });
});

test('a later last put loses the early warnings, but never the last two', () => {
  const { states } = explore(createMachine(model));
  const endings = states
    .filter(({ ending }) => ending)
    .map(({ world }) => world.warnings.map((warning) => WARNINGS.indexOf(warning) + 1).join(''));
  expect([...new Set(endings)].sort()).toEqual(['', '1234', '234', '34']);
});

test('freed memory is touched only if the worker stalls before its put', () => {
  expect(verdict({})).toEqual(['warning in do_work', 'warning in rxe_sched_task']);
  expect(verdict({ stall: 'on' })).toContain('freed in do_work');
});

test('a timer whose get comes before the last put is always safe', () => {
  const graph = explore(createMachine(model, { setup: { stall: 'on' } }));
  const via = ['timer.queue', 'destroyer.put'];
  expect(findRun(graph, { via, ending: 'clean' })).not.toBeNull();
  for (const ending of ['warning', 'freed']) expect(findRun(graph, { via, ending })).toBeNull();
});

test('a shared link to the reported run still warns in the reported function', () => {
  const moves =
    'send.arm,timer.fire,timer.lock,destroyer.put,timer.check1,timer.check2,timer.queue,timer.unlock,destroyer.invalidate,destroyer.stop,job.start,job.resend,job.put,destroyer.free';
  const { ending } = replay(createMachine(model), moves.split(','));
  expect([ending.kind, ending.stack[0]]).toEqual(['warning', 'rxe_sched_task']);
});

describe('the fixes', () => {
  test.each(allSetups(model))('a checked get, or clearing valid first, passes %j', (setup) => {
    expect(verdict(setup, ['checkedGet'])).toEqual([]);
    expect(verdict(setup, ['clearEarly'])).toEqual([]);
  });

  test('deleting the checks leaves the underflow and the use of freed memory', () => {
    expect(verdict({ stall: 'on' }, ['noChecks'])).toEqual([
      'freed in do_work',
      'warning in refcount_warn_saturate',
    ]);
  });

  test.each(['testCount', 'blindGet'])('%s still warns in the reported function', (change) => {
    expect(verdict({}, [change])).toContain('warning in rxe_sched_task');
  });

  test('stopping the timer first passes, until a send arms it again', () => {
    expect(verdict({}, ['stopEarly'])).toEqual([]);
    expect(verdict({ overlap: 'on' }, ['stopEarly'])).toContain('warning in rxe_sched_task');
  });
});
