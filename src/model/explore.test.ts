import { describe, expect, test } from 'vitest';
import { explore, exploreInSlices, failures, shortestFailure } from './index.ts';
import { line, machineOf } from './test-support.ts';

const both = (linesOf) => [
  { id: 'a', lines: linesOf('a', 'b') },
  { id: 'b', lines: linesOf('b', 'a') },
];

describe('two increments', () => {
  const increments = (locked) =>
    machineOf({
      state: { count: 0, a: 0, b: 0 },
      locks: { count: 'count lock' },
      threads: both((me) => [
        locked && line('lock', { lock: 'count' }),
        line('read', { run: (s) => void (s[me] = s.count) }),
        line('write', { run: (s) => void (s.count = s[me] + 1) }),
        locked && line('unlock', { run: (_, k) => k.unlock('count') }),
      ]),
      atEnd: [{ broken: 'An update is lost.', holds: (s) => s.count === 2 }],
    });

  test('lose an update when both read before either writes', () => {
    expect(shortestFailure(explore(increments(false)))).toMatchObject({
      moves: ['a.read', 'b.read', 'a.write', 'b.write'],
      failure: { kind: 'rule' },
    });
  });

  test('are safe under a lock', () => {
    expect(shortestFailure(explore(increments(true)))).toBeNull();
  });
});

describe('deadlock', () => {
  const locks = { list: 'list lock', port: 'port lock' };
  const locker = (id, ...order) => ({
    id,
    calls: [`${id}_main`],
    lines: [
      ...order.map((lock) => line(lock, { lock })),
      line('drop', { run: (_, k) => order.forEach((lock) => k.unlock(lock)) }),
    ],
  });
  const found = (...threads) =>
    failures(explore(machineOf({ state: {}, locks, threads }))).map(({ failure }) => failure);

  test('comes from opposite lock orders, and leaves out the bystander', () => {
    expect(
      found(locker('c', 'list'), locker('a', 'list', 'port'), locker('b', 'port', 'list')),
    ).toEqual([
      {
        kind: 'deadlock',
        message:
          'Nothing can move. Worker waits for the port lock, held by Cleaner. Cleaner waits for the list lock, held by Worker.',
        stack: ['a_main'],
        waits: [
          { lane: 'a', line: 'port', lock: 'port', holders: ['b'] },
          { lane: 'b', line: 'list', lock: 'list', holders: ['a'] },
        ],
        threads: ['a', 'b'],
      },
    ]);
  });

  test('cannot happen with one lock order', () => {
    expect(found(locker('a', 'list', 'port'), locker('b', 'list', 'port'))).toEqual([]);
  });

  test('comes from taking a lock twice', () => {
    const lines = [line('once', { lock: 'list' }), line('twice', { lock: 'list' })];
    expect(found({ id: 'a', lines })[0].message).toContain('the list lock, which it already holds');
  });

  test('includes a wait that nothing ends, unless the thread rests at its first line', () => {
    const wait = line('wait', { when: () => false, waitsFor: 'a job' });
    expect(found({ id: 'a', lines: [wait] })[0].message).toContain('Worker waits for a job.');
    expect(found({ id: 'a', mayIdle: true, lines: [wait] })).toEqual([]);
    expect(found({ id: 'a', mayIdle: true, lines: [line('begin'), wait] })).toHaveLength(1);
  });
});

describe("Peterson's algorithm", () => {
  const peterson = (flagFirst) =>
    explore(
      machineOf({
        state: { a: false, b: false, turn: 'a', inside: 0 },
        threads: both((me, other) => {
          const flag = line('flag', { run: (s) => void (s[me] = true) });
          const turn = line('turn', { run: (s) => void (s.turn = other) });
          return [
            ...(flagFirst ? [flag, turn] : [turn, flag]),
            line('testFlag', { run: (s) => (s[other] ? 'testTurn' : 'enter') }),
            line('testTurn', { run: (s) => (s.turn === other ? 'testFlag' : 'enter') }),
            line('enter', { run: (s, k) => k.assert(++s.inside === 1, 'Both are inside.') }),
            line('leave', { run: (s) => void Object.assign(s, { inside: 0, [me]: false }) }),
          ];
        }),
      }),
    );

  test('keeps one thread out, and can always finish despite its spinning', () => {
    const graph = peterson(true);
    expect(failures(graph)).toEqual([]);
    expect(graph).toMatchObject({ complete: true, endless: [] });
  });

  test('lets both in after nine moves when its first two lines are swapped', () => {
    const { moves, failure } = shortestFailure(peterson(false));
    expect(failure.message).toBe('Both are inside.');
    expect(moves).toHaveLength(9);
  });
});

test('states that can reach no ending are reported', () => {
  const lines = [
    line('pick', { choices: { spin: 'Spin', stop: 'Stop' }, run: (_, k) => k.choice }),
    line('spin'),
    line('again', { run: () => 'spin' }),
    line('stop'),
  ];
  const { states, endless } = explore(machineOf({ state: {}, threads: [{ id: 'a', lines }] }));
  expect(endless.map((index) => states[index].world.positions.a)).toEqual(['spin', 'again']);
});

describe('a long search', () => {
  const counter = machineOf({
    state: { n: 0 },
    threads: [
      { id: 'a', lines: [line('add', { run: (s) => (++s.n < 1200 ? 'add' : undefined) })] },
    ],
  });

  test('stops at its limit and calls nothing endless for that', () => {
    const graph = explore(counter, { limit: 1200 });
    expect(graph).toMatchObject({ complete: false, limit: 1200, endless: [] });
    expect(graph.states).toHaveLength(1200);
    expect(explore(counter, { limit: 1201 }).complete).toBe(true);
  });

  test('yields its progress between slices', () => {
    expect([...exploreInSlices(counter)]).toEqual([501, 1001]);
  });

  test('refuses a limit that could never stop it', () => {
    expect(() => explore(counter, { limit: 0 })).toThrow('The state limit "0"');
  });
});
