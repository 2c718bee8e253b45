import { allSetups, codeOf, createMachine, explore, failures, findRun, replay } from '#model';
import { describe, expect, test } from 'vitest';
import model from './model.ts';

const MIXED = { port2: 'ethernet', removal: 'off' };
const HEALTHY = { port2: 'infiniband', removal: 'off' };
const RACE = { port2: 'infiniband', removal: 'on' };

function failuresOf(setup, changes = []) {
  const graph = explore(createMachine(model, { setup, changes }));
  expect(graph).toMatchObject({ complete: true, endless: [] });
  return failures(graph);
}

const verdict = (setup, changes = []) =>
  [...new Set(failuresOf(setup, changes).map(({ failure }) => failure.kind))].sort().join() ||
  'passes';

const codeIn = (variant) => createMachine(model, variant).system.threads.map(codeOf);

describe('with Ethernet on port 2', () => {
  test('the only failure is an overrun in the function that the report names', () => {
    const [{ moves, failure }, ...others] = failuresOf({});
    expect(others).toEqual([]);
    expect(moves).toHaveLength(7);
    expect(failure.kind).toBe('overrun');
    expect(failure.stack).toEqual([
      'WvDeviceCompleteRequests',
      'WvDeviceEventHandler',
      'ca_event_handler',
      'event_handler',
      'ib_dispatch_event',
      'mlx4_ib_event',
      'mlx4_dispatch_event',
      'mlx4_eq_int',
      'mlx4_dpc',
    ]);
  });

  test('port 1 never overruns, and port 2 always does once the handler is called', () => {
    const graph = explore(createMachine(model, { setup: MIXED }));
    expect(findRun(graph, { via: ['event.down:port1'], ending: 'overrun' })).toBeNull();
    expect(findRun(graph, { via: ['event.down:port2', 'event.call'], ending: 'clean' })).toBeNull();
  });
});

test('two InfiniBand ports are safe in every order of opening, closing and an event', () => {
  expect(verdict(HEALTHY)).toBe('passes');
});

test.each(allSetups(model))('always taking the first move ends cleanly with %j', (setup) => {
  const machine = createMachine(model, { setup });
  let world = machine.start;
  while (!machine.ending(world)) world = machine.step(world, machine.moves(world)[0]);
  expect(machine.ending(world)).toEqual({ kind: 'clean' });
});

describe('the race with removal', () => {
  const graph = explore(createMachine(model, { setup: RACE }));

  test.each(['port1', 'port2'])('reaches the reported function from %s', (port) => {
    const query = { via: [`event.down:${port}`], ending: 'freed', in: model.reported.in };
    expect(findRun(graph, query)).not.toBeNull();
  });

  test('is over once events have stopped', () => {
    expect(findRun(graph, { via: ['removal.stop'], ending: 'freed' })).toBeNull();
  });
});

test.each([
  [
    'overrun',
    MIXED,
    'program.open,program.listen,event.down:port2,event.lock,event.call,event.pick,event.wake',
  ],
  [
    'freed',
    RACE,
    'program.open,program.listen,removal.mark,program.close,program.freeSlots,event.down:port1,event.lock,event.call,event.pick,event.wake',
  ],
])('a shared link to the %s crash still stops in the reported function', (kind, setup, moves) => {
  const { ending } = replay(createMachine(model, { setup }), moves.split(','));
  expect([ending.kind, ending.stack[0]]).toEqual([kind, 'WvDeviceCompleteRequests']);
});

describe('the fixes', () => {
  test.each([
    ['checkRange', 'passes', 'freed'],
    ['leaveOnRemoval', 'overrun', 'passes'],
    ['checkNull', 'overrun', 'freed'],
    ['clampPort', 'assertion', 'freed'],
    ['checkOpen', 'overrun', 'freed'],
  ])('%s gives %s on a mixed card and %s with removal', (change, ...expected) => {
    expect([verdict(MIXED, [change]), verdict(RACE, [change])]).toEqual(expected);
  });

  test.each(allSetups(model))('checking the range and leaving the list passes %j', (setup) => {
    expect(verdict(setup, ['checkRange', 'leaveOnRemoval'])).toBe('passes');
  });

  test('the null check is itself the bad read', () => {
    expect(failuresOf(MIXED, ['checkNull']).map(({ moves }) => moves.at(-1))).toEqual([
      'event.null',
    ]);
  });

  test.each(model.changes)('%s alters the code in the default set-up', (change) => {
    expect(codeIn({ changes: [change] })).not.toEqual(codeIn());
  });
});

test.each([[], ...model.changes.map((change) => [change])].map((changes) => [changes]))(
  'with %j, no pane passes 14 lines and every move has its own sentence',
  (changes) => {
    const machine = createMachine(model, { setup: { removal: 'on' }, changes });
    const panes = machine.system.threads.map(codeOf);
    expect(panes.filter((pane) => pane.length > 14)).toEqual([]);
    const steps = explore(machine).states.flatMap(({ world, edges }) =>
      edges.map(({ move }) => machine.narrate(world, move).step),
    );
    expect(steps.filter(({ say, label }) => say.endsWith(`: ${label}.`))).toEqual([]);
  },
);
