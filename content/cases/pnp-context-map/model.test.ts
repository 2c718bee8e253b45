import { readFileSync } from 'node:fs';
import { allSetups, codeOf, createMachine, explore, failures, findRun, replay } from '#model';
import { describe, expect, test } from 'vitest';
import model from './model.ts';

const read = (file) => readFileSync(new URL(file, import.meta.url), 'utf8');
const printedStack = [...read('crash.txt').matchAll(/!(\w+)\+/g)].map(([, name]) => name);

function verdict(setup, changes = []) {
  const graph = explore(createMachine(model, { setup, changes }));
  expect(graph).toMatchObject({ complete: true, endless: [] });
  const kinds = failures(graph).map(({ failure }) => failure.kind);
  return [...new Set(kinds)].sort().join() || 'passes';
}

const codeIn = (variant) => createMachine(model, variant).system.threads.map(codeOf);

const RACE = { card: 'restart', client: 'timeout' };
const [ACCEPT, REFUSE] = ['callback.answer:accept', 'callback.answer:refuse'];

test('the rejoined row is the first four lines of the mailed stack', () => {
  expect(read('rejoined.txt').trim()).toBe(read('crash.txt').split('\n').slice(4, 8).join(' '));
});

test.each([
  [{}, 'null'],
  [RACE, 'freed'],
])('%j fails as %s under the nine frames of the dump', (setup, kind) => {
  const stacks = failures(explore(createMachine(model, { setup })))
    .filter(({ failure }) => failure.kind === kind)
    .map(({ failure }) => failure.stack);
  expect(printedStack).toHaveLength(9);
  expect(stacks).toContainEqual(printedStack);
});

test('accepting and then refusing a duplicate crashes in every order', () => {
  const graph = explore(createMachine(model));
  expect(findRun(graph, { via: [ACCEPT, REFUSE], ending: 'null' })).toHaveLength(12);
  expect(findRun(graph, { via: [ACCEPT, REFUSE], ending: 'clean' })).toBeNull();
});

test('a shared link to the reported crash still replays', () => {
  const moves =
    'card.announce,worker.take,worker.insert,worker.ask,callback.answer:accept,worker.settle,' +
    'card.announce,worker.take,worker.insert,worker.ask,callback.answer:refuse,worker.settle';
  const { ending } = replay(
    createMachine(model, { setup: { card: 'twice', client: 'stays' } }),
    moves.split(','),
  );
  expect(ending).toMatchObject({ kind: 'null', stack: printedStack });
});

test('accepting a duplicate leaks it', () => {
  expect(
    findRun(explore(createMachine(model)), { via: [ACCEPT, ACCEPT], ending: 'leak' }),
  ).not.toBeNull();
});

test('always taking the first move ends cleanly', () => {
  const machine = createMachine(model);
  let world = machine.start;
  while (!machine.ending(world)) world = machine.step(world, machine.moves(world)[0]);
  expect(machine.ending(world)).toEqual({ kind: 'clean' });
});

test.each(['stays', 'leaves'])('a proper restart never fails with a client that %s', (client) => {
  expect(verdict({ card: 'restart', client })).toBe('passes');
});

describe('the fixes', () => {
  test.each([
    [[], 'leak,null', 'leak,null', 'freed'],
    [['checkInsert'], 'passes', 'passes', 'freed'],
    [['waitForever'], 'leak,null', 'leak,null', 'passes'],
    [['rejectSecond'], 'passes', 'leak,null', 'freed'],
    [['rejectSecond', 'waitForever'], 'passes', 'leak,null', 'passes'],
    [['lockMap'], 'leak,null', 'leak,null', 'freed'],
    [['skipNull'], 'leak', 'leak', 'freed'],
    [['removeById'], 'leak', 'leak', 'freed'],
  ])('%j gives %s for a repeat, %s for a twin and %s for the race', (changes, ...expected) => {
    expect([{}, { card: 'twin' }, RACE].map((setup) => verdict(setup, changes))).toEqual(expected);
  });

  test('checking the insert and waiting for ever passes in every set-up', () => {
    for (const setup of allSetups(model)) {
      expect(verdict(setup, ['checkInsert', 'waitForever'])).toBe('passes');
    }
  });

  test.each(model.changes)('%s alters the code', (change) => {
    expect(codeIn({ changes: [change] })).not.toEqual(codeIn());
  });
});
