import { readFileSync } from 'node:fs';
import { allSetups, codeOf, createMachine, explore, failures, findRun, replay } from '#model';
import { describe, expect, test } from 'vitest';
import model from './model.ts';

function verdict(setup, changes) {
  const graph = explore(createMachine(model, { setup, changes }));
  expect(graph).toMatchObject({ complete: true, endless: [] });
  const found = failures(graph).map(({ failure }) => `${failure.kind} in ${failure.stack[0]}`);
  return [...new Set(found)].join() || 'passes';
}

const codeIn = (variant) => createMachine(model, variant).system.threads.map(codeOf);

describe('as written', () => {
  const machine = createMachine(model);
  const graph = explore(machine);

  test("the assertion fails under the dump's own frames, less the two that raise the alarm", () => {
    const dump = readFileSync(new URL('crash.txt', import.meta.url), 'utf8');
    const printed = [...dump.matchAll(/!(\w+)/g)].map(([, name]) => name);
    const [{ failure, moves }] = failures(graph);
    expect(failure).toMatchObject({ kind: 'assertion', stack: printed.slice(2) });
    expect(moves.length).toBeLessThanOrEqual(14);
  });

  test('a shared link to the long pause still ends in the assertion', () => {
    const link = new URLSearchParams(
      '?run=1&setup=server:refuses&moves=debugger.freeze,client.connect,timer.expire,timer.expire,debugger.thaw,server.receive,server.receive,server.receive,server.find,server.unlock,server.giveBack,server.process',
    );
    const setup = Object.fromEntries([link.get('setup').split(':')]);
    const linked = createMachine(model, { setup });
    const { ending } = replay(linked, link.get('moves').split(','));
    expect(ending.kind).toBe('assertion');
    expect(ending.stack[0]).toBe('__process_rej');
  });

  test('always taking the first move is a healthy run', () => {
    let world = machine.start;
    while (!machine.ending(world)) world = machine.step(world, machine.moves(world)[0]);
    expect(machine.ending(world)).toEqual({ kind: 'clean' });
  });

  test('a pause is survived if the asker has not given up, and never if it has', () => {
    const after = (...via) => findRun(graph, { via, ending: 'clean' });
    expect(after('debugger.freeze', 'timer.expire')).not.toBeNull();
    expect(after('timer.expire', 'timer.expire')).toBeNull();
  });
});

const ASSERTION = 'assertion in __process_rej';
const FREED = 'freed in __process_rej';

test.each([
  [[], ASSERTION, 'passes', FREED],
  [['addReturn'], 'passes', 'passes', 'passes'],
  [['calleeChecksNull'], 'bad-unlock in __rej_handler', 'passes', FREED],
  [['callerChecksNull'], 'passes', 'passes', FREED],
  [['deleteAssertion'], 'null in __process_rej', 'passes', FREED],
  [['moreRetries'], ASSERTION, 'passes', FREED],
])('%j: refusing gives %s, accepting %s, and a stray reject %s', (changes, ...expected) => {
  expect(allSetups(model).map((setup) => verdict(setup, changes))).toEqual(expected);
});

test.each(model.changes)('%s alters the code', (change) => {
  expect(codeIn({ changes: [change] })).not.toEqual(codeIn());
});
