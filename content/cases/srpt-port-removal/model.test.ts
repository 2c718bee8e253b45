import { readFileSync } from 'node:fs';
import { readCrash } from '#crash';
import { allSetups, createMachine, explore, failures, findRun, replay } from '#model';
import { describe, expect, test } from 'vitest';
import model from './model.ts';

const crash = readCrash(readFileSync(new URL('crash.txt', import.meta.url), 'utf8'));
const [used, , freed] = crash.stacks.map(({ frames }) => frames.map(({ symbol }) => symbol));
const READ = crash.fault.symbol;

function failuresOf(setup, changes = []) {
  const graph = explore(createMachine(model, { setup, changes }));
  expect(graph).toMatchObject({ complete: true, endless: [] });
  return failures(graph).map(({ failure }) => failure);
}

const placesOf = (setup, changes) =>
  [...new Set(failuresOf(setup, changes).map(({ stack }) => stack[0]))].sort();

describe.each(allSetups(model))('with %j', (setup) => {
  test("the model fails with the report's stack, after the report's free", () => {
    const failure = failuresOf(setup).find(({ stack }) => stack[0] === READ);
    expect(failure).toMatchObject({
      kind: 'freed',
      stack: used.slice(used.indexOf(READ)),
      freedBy: freed[freed.indexOf('kfree') + 1],
    });
  });

  test.each([
    [[], ['__wake_up', READ]],
    [['delay'], ['__wake_up', READ]],
    [['checkFlag'], ['__wake_up', READ]],
    [['unlinkLast'], ['__wake_up']],
    [['countAtUnlink'], ['__wake_up', READ]],
    [['countAtEnd'], []],
    [['countAtEnd', 'signalApart'], ['srpt_drop_sport_ref']],
  ])('the changes %j leave failures in %j', (changes, places) => {
    expect(placesOf(setup, changes)).toEqual(places);
  });

  test('no run fails once the worker has sent its wake-up and gone', () => {
    const graph = explore(createMachine(model, { setup }));
    expect(findRun(graph, { via: ['worker.wake', 'remover.free'], ending: 'freed' })).toBeNull();
  });
});

test.each([
  ['its first look', 'remover.close,worker.start,worker.unlink,remover.look'],
  [
    'its look after a timeout',
    'remover.close,remover.look,worker.start,worker.unlink,timer.fire,remover.resume,remover.look',
  ],
])('a shared link in which the remover is fooled at %s still fails as reported', (_, moves) => {
  const { ending } = replay(createMachine(model), [
    ...moves.split(','),
    'remover.free',
    'worker.buffer1',
  ]);
  expect([ending.kind, ending.stack[0]]).toEqual(['freed', READ]);
});
