import { readFileSync } from 'node:fs';
import { createMachine, explore, failures, findRun, replay } from '#model';
import { describe, expect, test } from 'vitest';
import model from './model.ts';

const read = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');
const report = read('crash.txt');
const register = (name) => BigInt(`0x${new RegExp(`${name}: (\\w{16})`).exec(report)[1]}`);

const LINUX = ['mark', 'ifComplete'];
const CRASH = 'null in null_timeout_rq';

function verdict(changes) {
  const graph = explore(createMachine(model, { changes }));
  expect(graph).toMatchObject({ complete: true, endless: [] });
  const found = failures(graph).map(({ failure: { kind, stack } }) =>
    kind === 'double-free' ? 'ended twice' : `${kind} in ${stack[0]}`,
  );
  return [...new Set(found)].sort();
}

const endingOf = (changes, moves) =>
  replay(createMachine(model, { changes }), moves.split(' ')).ending?.kind;

test('the listing is the Code line, with the marked byte at the offset that RIP gives', () => {
  const rows = [...read('listing.txt').matchAll(/^ +(\w+): +((?:\w\w )+)/gm)];
  const bytes = rows.map(([, at, row]) => (at === '4e' ? row.replace(/^\w\w/, '<$&>') : row));
  expect(report).toContain('null_timeout_rq+0x4e/');
  expect(report).toContain(bytes.join(''));
  expect(bytes.join('')).toContain('<48>');
});

test("the decoded text is of this report's Code line, and agrees with the listing", () => {
  const decoded = read('decoded.txt').replaceAll(/ +/g, ' ');
  expect(report).toContain(decoded.split('\n')[0]);
  const rows = [...read('listing.txt').matchAll(/^ +\w+: +(.+)/gm)];
  expect(rows).toHaveLength(8);
  for (const [, row] of rows) expect(decoded).toContain(row.replaceAll(/ +/g, ' '));
});

describe('the reported run', () => {
  const machine = createMachine(model);
  const moves = findRun(explore(machine), { via: [], ending: 'null' });
  const trace = replay(machine, moves);

  test('fails under the first row of the call trace that has no question mark', () => {
    const callers = [...report.matchAll(/^ ([\w.]+)\+0x/gm)].map(([, name]) => name);
    expect(trace.ending.stack).toEqual(['null_timeout_rq', callers[0]]);
  });

  test('leaves the two words that the registers show', () => {
    expect([register('RCX'), register('RDX')]).toEqual([0n, register('RBX') + 0x48n]);
    const world = moves.reduce((before, move) => machine.step(before, move), machine.start);
    expect(world.state).toMatchObject({ next: null, prev: 'self' });
  });
});

test('the unfixed code can also end the request twice', () => {
  expect(verdict([])).toEqual(['ended twice', CRASH]);
});

describe('the fixes', () => {
  test.each([[['testNull']], [['markLate', 'ifComplete']]])('%j fails both ways', (changes) => {
    expect(verdict(changes)).toEqual(['ended twice', CRASH]);
  });

  test('a poller that keeps the lock still leaves NULL behind it', () => {
    expect(verdict(['keepLock'])).toEqual([CRASH]);
  });

  test("Linux's fix stops a worker that comes before the batch ends", () => {
    const moves = 'worker.check poller.take poller.unlink poller.batch worker.lock poller.end';
    expect(endingOf(LINUX, moves)).toBe('clean');
  });

  test("Linux's fix fails only if the poller ends the request between the worker's tests", () => {
    const machine = createMachine(model, { changes: LINUX });
    const failing = (moves) => {
      const world = moves.reduce((before, move) => machine.step(before, move), machine.start);
      const ending = machine.ending(world);
      if (ending) return ending.kind === 'clean' ? [] : [moves.join(' ')];
      return machine.moves(world).flatMap((move) => failing([...moves, move]));
    };
    expect(failing([])).toEqual([
      'worker.check poller.take poller.unlink poller.batch poller.end worker.lock worker.unlink',
    ]);
    expect(verdict(LINUX)).toEqual([CRASH]);
  });

  test('leaving unless the request is in flight passes, but only with the mark', () => {
    expect(verdict([...LINUX, 'ifIdle'])).toEqual([]);
    expect(verdict(['ifComplete', 'ifIdle'])).toContain(CRASH);
  });
});
