import { createMachine, explore, failures, findRun } from '#model';
import { expect, test } from 'vitest';
import model from './model.ts';

const graphFor = (processor, changes = []) =>
  explore(createMachine(model, { setup: { processor }, changes }));

function verdict(processor, changes) {
  const graph = graphFor(processor, changes);
  expect(graph).toMatchObject({ complete: true, endless: [] });
  return [...new Set(failures(graph).map(({ failure }) => failure.kind))].join() || 'passes';
}

test.each([
  ['thread', 'dpc'],
  ['dpc', 'thread'],
])('when the %s reads first, the update is lost only if the %s reads before it writes', (a, b) => {
  const graph = graphFor('other');
  const overlapping = [`${a}.read`, `${b}.read`, `${a}.write`];
  const inTurn = [`${a}.write`, `${b}.read`];
  expect(findRun(graph, { via: overlapping, ending: 'rule' })).not.toBeNull();
  expect(findRun(graph, { via: overlapping, ending: 'clean' })).toBeNull();
  expect(findRun(graph, { via: inTurn, ending: 'clean' })).not.toBeNull();
  expect(findRun(graph, { via: inTurn, ending: 'rule' })).toBeNull();
});

test('on one processor the DPC can cut into the thread, but never the reverse', () => {
  const graph = graphFor('same');
  expect(findRun(graph, { via: [], ending: 'rule' })).toEqual([
    'thread.read',
    'dpc.read',
    'dpc.write',
    'thread.write',
  ]);
  expect(findRun(graph, { via: ['dpc.read', 'thread.read'], ending: 'rule' })).toBeNull();
});

test.each([
  [[], 'rule', 'rule'],
  [['volatile'], 'rule', 'rule'],
  [['delay'], 'rule', 'rule'],
  [['lockDpc'], 'rule', 'rule'],
  [['lockThread'], 'rule', 'passes'],
  [['lockThread', 'lockDpc'], 'passes', 'passes'],
])('%j gives "%s" on two processors and "%s" on one', (changes, two, one) => {
  expect([verdict('other', changes), verdict('same', changes)]).toEqual([two, one]);
});
