import { readFileSync } from 'node:fs';
import { allSetups, createMachine, explore, failures, findRun, replay } from '#model';
import { describe, expect, test } from 'vitest';
import model from './model.ts';

const report = readFileSync(new URL('crash.txt', import.meta.url), 'utf8');

/** The confirmed frames of a task in the report, from `first` down. */
function printed(task, first) {
  const text = report.split(/INFO: task |Showing all/).find((part) => part.includes(`:${task} `));
  const names = [...text.matchAll(/\] {2}(\w+)\+0x/g)].map(([, name]) => name);
  return names.slice(names.indexOf(first));
}

function graphOf(setup, changes = []) {
  const graph = explore(createMachine(model, { setup, changes }));
  expect(graph).toMatchObject({ complete: true, endless: [] });
  return graph;
}

const endingsOf = (setup, changes) =>
  [...new Set(graphOf(setup, changes).states.flatMap(({ ending }) => ending?.kind ?? []))].sort();

describe('the code as it hung', () => {
  test('all three tasks can stop in calls that the report prints, in its order', () => {
    const machine = createMachine(model);
    const moves =
      'cable.plug,cable.chores,suspend.begin,suspend.mask,suspend.flush,cable.lock,cable.power,rescan.start,rescan.power';
    const { ending } = replay(machine, moves.split(','));
    expect(ending).toMatchObject({ kind: 'deadlock', threads: ['cable', 'suspend', 'rescan'] });
    const stackAt = (thread, line) => {
      const { calls = [], lines } = machine.system.threads.find(({ id }) => id === thread);
      return [...calls, ...lines.find(({ id }) => id === line).calls].reverse();
    };
    for (const [stack, task, wait] of [
      [ending.stack, 1329, 'rpm_resume'],
      [stackAt('suspend', 'wake'), 320, 'flush_work'],
      [stackAt('rescan', 'wake'), 61, 'rpm_resume'],
    ]) {
      expect(stack[0]).toBe(wait);
      expect(printed(task, wait).filter((name) => stack.includes(name))).toEqual(stack);
    }
  });

  test('the rescan is a bystander: the other two hang without it', () => {
    expect(failures(graphOf({ firmware: 'off' })).map(({ failure }) => failure)).toMatchObject([
      { kind: 'deadlock', threads: ['cable', 'suspend'] },
    ]);
  });

  test('the cable may come before or after the suspend begins', () => {
    const graph = graphOf({});
    const via = ['cable.plug', 'suspend.begin'];
    expect(findRun(graph, { via, ending: 'deadlock' })).not.toBeNull();
    expect(findRun(graph, { via: via.toReversed(), ending: 'deadlock' })).not.toBeNull();
  });

  test('nothing hangs if the interrupt is off before the cable moves', () => {
    const via = ['suspend.mask', 'cable.plug'];
    expect(findRun(graphOf({}), { via, ending: 'clean' })).not.toBeNull();
    expect(findRun(graphOf({}), { via, ending: 'deadlock' })).toBeNull();
  });

  test('the window runs from the cable to the request for power, whatever the suspend does', () => {
    const moves = ['cable.plug', 'suspend.begin', 'cable.chores', 'cable.lock', 'cable.power'];
    const { steps } = replay(createMachine(model), moves);
    expect(steps.map(({ after }) => after.bands[0])).toEqual([true, true, true, true, false]);
  });

  test('nothing hangs if the cable job asks for power before the suspend begins', () => {
    const via = ['cable.power', 'suspend.begin'];
    expect(findRun(graphOf({}), { via, ending: 'deadlock' })).toBeNull();
  });
});

describe.each(allSetups(model))('the fixes, with %j', (setup) => {
  test.each([
    ['rescanGivesUp', ['clean', 'deadlock']],
    ['powerFirst', ['clean', 'deadlock']],
    ['noFlush', ['assertion', 'clean']],
    ['ifInUse', ['clean', 'rule']],
    ['noWait', ['clean']],
    ['handOff', ['clean']],
  ])('%s ends as %j', (change, expected) => {
    expect(endingsOf(setup, [change])).toEqual(expected);
  });
});

test('probing only a GPU in use misses the monitor with no race at all', () => {
  const via = ['cable.power', 'suspend.begin'];
  expect(
    findRun(graphOf({ firmware: 'off' }, ['ifInUse']), { via, ending: 'rule' }),
  ).not.toBeNull();
});
