import { allSetups, createMachine, explore, failures, findRun, replay } from '#model';
import { describe, expect, test } from 'vitest';
import model from './model.ts';

const FLUSH = '__ipoib_ib_dev_flush';
const PRINTED_STACK = [
  FLUSH,
  FLUSH,
  'process_one_work',
  'worker_thread',
  'kthread',
  'ret_from_fork',
];

function graphOf(setup, changes = []) {
  const graph = explore(createMachine(model, { setup, changes }));
  expect(graph).toMatchObject({ complete: true, endless: [] });
  return graph;
}

const endingsOf = (setup, changes = []) =>
  [...new Set(graphOf(setup, changes).states.flatMap(({ ending }) => ending?.kind ?? []))].sort();

describe('with only the two printed paths', () => {
  test('no order hangs, even when each holds the lock that the other asks for', () => {
    const setup = { deletion: 'off', lockdep: 'off' };
    expect(endingsOf(setup)).toEqual(['clean']);
    const via = ['flush.read', 'open.lock', 'open.read', 'flush.lock'];
    expect(findRun(graphOf(setup), { via, ending: 'clean' })).not.toBeNull();
  });

  test('lockdep warns in every order, and still none hangs', () => {
    expect(endingsOf({ deletion: 'off', lockdep: 'on' })).toEqual(['warning']);
  });

  test("after an open, the warning has the report's stack", () => {
    const moves =
      'open.lock,open.check,open.read,open.done,flush.read,flush.enter,flush.check,flush.lock,flush.restart,flush.done';
    const { ending } = replay(
      createMachine(model, { setup: { deletion: 'off', lockdep: 'on' } }),
      moves.split(','),
    );
    expect(ending).toMatchObject({ kind: model.reported.kind, stack: PRINTED_STACK });
  });

  test('before an open, the flush is silent and the open gets the warning', () => {
    const graph = graphOf({ deletion: 'off', lockdep: 'on' });
    const query = { via: ['flush.done', 'open.lock'], ending: 'warning' };
    expect(findRun(graph, { ...query, in: 'ipoib_open' })).not.toBeNull();
    expect(findRun(graph, { ...query, in: FLUSH })).toBeNull();
  });
});

describe('with a delete as the third path', () => {
  test('the only failure is a deadlock with the delete, in the function that warned', () => {
    expect(failures(graphOf({ lockdep: 'off' })).map(({ failure }) => failure)).toMatchObject([
      { kind: 'deadlock', stack: PRINTED_STACK, threads: ['flush', 'delete'] },
    ]);
  });

  test('a shared link to that deadlock still ends in it', () => {
    const { ending } = replay(
      createMachine(model),
      'flush.read,flush.enter,flush.check,delete.lock,delete.check'.split(','),
    );
    expect(ending.kind).toBe('deadlock');
  });

  test('lockdep warns but does not prevent it', () => {
    const hung = graphOf({ lockdep: 'on' }).states.filter(
      ({ ending }) => ending?.kind === 'deadlock',
    );
    expect(new Set(hung.map(({ world }) => world.warnings.length))).toEqual(new Set([1]));
  });
});

describe('the fixes', () => {
  test.each([
    ['noInnerRtnl', ['assertion'], ['assertion', 'clean']],
    ['outerRtnl', ['deadlock'], ['clean', 'deadlock']],
    ['dropList', ['clean'], ['clean', 'freed']],
    ['tryRtnl', ['clean', 'rule'], ['clean']],
  ])('%s alone ends as %j without a delete and %j with one', (change, ...expected) => {
    const endings = ['off', 'on'].map((deletion) =>
      endingsOf({ deletion, lockdep: 'on' }, [change]),
    );
    expect(endings).toEqual(expected);
  });

  test.each(allSetups(model))(
    'moving rtnl_mutex outside neither hangs nor warns with %j',
    (setup) => {
      expect(endingsOf(setup, ['outerRtnl', 'noInnerRtnl'])).toEqual(['clean']);
    },
  );
});
