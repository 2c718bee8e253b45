import { allSetups, createMachine, explore, failures, findRun, isReported, replay } from '#model';
import { describe, expect, test } from 'vitest';
import model from './model.ts';

const COLLECT = 'cpu0.lock,cpu0.hold,cpu0.unlock';

function graphOf(setup, changes = []) {
  const graph = explore(createMachine(model, { setup, changes }));
  expect(graph).toMatchObject({ complete: true, endless: [] });
  return graph;
}

const kindsOf = (setup, changes) => [
  ...new Set(failures(graphOf(setup, changes)).map(({ failure }) => failure.kind)),
];

const endingOf = (moves, variant) => replay(createMachine(model, variant), moves.split(',')).ending;

describe('as it was', () => {
  const circle = `${COLLECT},cpu2.lock,cpu0.back:send`;

  test("two processors wait for each other's lock, as on machine B", () => {
    expect(isReported(model, endingOf(circle))).toBe(true);
  });

  test('one processor waits for itself, which is not what machine B reported', () => {
    const moves = `${COLLECT},cpu0.back:send,cpu0.queue,cpu0.relock`;
    const ending = endingOf(moves, { setup: { other: 'idle' } });
    expect(ending).toMatchObject({ kind: 'deadlock', threads: ['cpu0'] });
    expect(ending.stack.filter((name) => name === 'DoPendingTasks')).toHaveLength(2);
    expect(isReported(model, ending)).toBe(false);
  });

  test.each(['send', 'idle'])(
    'with processor 2 set to %s, no second send ever returns',
    (other) => {
      const graph = graphOf({ other });
      expect(findRun(graph, { via: ['cpu0.back:send'], ending: 'clean' })).toBeNull();
      expect(findRun(graph, { via: ['cpu0.back:rest'], ending: 'deadlock' })).toBeNull();
    },
  );

  test('the lock keeps a pause from ending early', () => {
    expect(kindsOf({ other: 'pause' })).toEqual([]);
  });

  test('letting the holder retake the lock leaves the same circle', () => {
    expect(isReported(model, endingOf(circle, { changes: ['retake'] }))).toBe(true);
  });
});

describe('the fixes', () => {
  test.each([
    ['retake', { send: ['deadlock'], idle: [], pause: [] }],
    ['swap', { send: ['deadlock'], idle: ['deadlock'], pause: [] }],
    ['noLock', { send: [], idle: [], pause: ['assertion'] }],
  ])('%s fails as %j', (change, expected) => {
    const found = allSetups(model).map((setup) => [setup.other, kindsOf(setup, [change])]);
    expect(Object.fromEntries(found)).toEqual(expected);
  });

  test.each(allSetups(model))('a count in place of the lock never fails with %j', (setup) => {
    expect(kindsOf(setup, ['noLock', 'count'])).toEqual([]);
  });
});
