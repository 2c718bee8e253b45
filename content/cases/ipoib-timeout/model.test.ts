import { allSetups, codeOf, createMachine, explore, failures, findRun, replay } from '#model';
import { describe, expect, test } from 'vitest';
import model from './model.ts';

function verdict(setup, changes = []) {
  const graph = explore(createMachine(model, { setup, changes }));
  expect(graph).toMatchObject({ complete: true, endless: [] });
  return [...new Set(failures(graph).map(({ failure }) => failure.kind))].join() || 'passes';
}

const inBothStories = (changes, setup = {}) =>
  ['wrongType', 'freed'].map((context) => verdict({ ...setup, context }, changes));

const codeIn = (variant) => createMachine(model, variant).system.threads.map(codeOf);

describe.each([
  ['wrongType', 'wrong-type'],
  ['freed', 'freed'],
])('in the %s story', (context, kind) => {
  const machine = createMachine(model, { setup: { context } });
  const graph = explore(machine);

  test('the only failure is on the log line, under the seven frames of the dump', () => {
    const [{ moves, failure }, ...others] = failures(graph);
    expect(others).toEqual([]);
    expect(moves.at(-1)).toBe('callback.log');
    expect(failure.kind).toBe(kind);
    expect(failure.stack).toEqual([
      '__ipoib_ats_reg_cb',
      'reg_svc_req_cb',
      'sa_req_send_comp_cb',
      '__check_send_queue',
      '__send_timer_cb',
      '__timer_callback',
      'KiRetireDpcList',
    ]);
  });

  test('three requests are lost before the timer gives up', () => {
    const moves = findRun(graph, { via: ['death.die', 'driver.register'], ending: kind });
    const { steps } = replay(machine, moves);
    const expiries = steps.filter(({ move }) => move === 'timer.expire');
    expect(expiries.map(({ label }) => label)).toEqual(['resend', 'resend', 'give up']);
    expect(expiries.map(({ after }) => after.gauges['retries left'])).toEqual(['1', '0', '']);
    expect(steps.flatMap((step) => step.effects).filter((e) => e.kind === 'lose')).toHaveLength(3);
  });

  test('always taking the first move is a healthy run', () => {
    let world = machine.start;
    while (!machine.ending(world)) world = machine.step(world, machine.moves(world)[0]);
    expect(machine.ending(world)).toEqual({ kind: 'clean' });
    expect(world.state).toMatchObject({ status: 'success', directoryDead: false });
  });

  test('no run fails once OpenSM has answered', () => {
    expect(findRun(graph, { via: ['directory.answer'], ending: kind })).toBeNull();
  });
});

test('every run that times out fails when the type is wrong', () => {
  expect(
    findRun(explore(createMachine(model)), { via: ['timer.expire'], ending: 'clean' }),
  ).toBeNull();
});

test('nothing fails with logging off, or with an adapter that is passed and never removed', () => {
  expect(inBothStories([], { logging: 'off' })).toEqual(['passes', 'passes']);
  expect(verdict({ context: 'freed', removal: 'never' })).toBe('passes');
});

describe('the fixes', () => {
  test.each([
    [['matchTypes'], 'passes', 'freed'],
    [['holdReference'], 'wrong-type', 'passes'],
    [['checkNull'], 'wrong-type', 'freed'],
    [['ignoreByName'], 'rule', 'rule'],
    [['deleteLog'], 'passes', 'passes'],
    [['moreRetries'], 'wrong-type', 'freed'],
    [['cancelOnRemoval'], 'wrong-type', 'freed'],
    [['cancelOnRemoval', 'waitForCallback'], 'wrong-type', 'passes'],
  ])('%j gives %s with the wrong type and %s with removal', (changes, ...expected) => {
    expect(inBothStories(changes)).toEqual(expected);
  });

  test('matching the types and holding a reference passes in every set-up', () => {
    for (const setup of allSetups(model)) {
      expect(verdict(setup, ['matchTypes', 'holdReference'])).toBe('passes');
    }
  });

  test('matching the types alone fails as soon as the adapter may be removed', () => {
    expect(verdict({ removal: 'always' }, ['matchTypes'])).toBe('freed');
  });

  test('a reference dropped through the wrong type breaks even a success', () => {
    const graph = explore(createMachine(model, { changes: ['holdReference'] }));
    const moves = findRun(graph, { via: ['receive.answer'], ending: 'wrong-type' });
    expect(moves.at(-1)).toBe('callback.release');
  });

  test('the null check is itself the bad read', () => {
    const runs = failures(explore(createMachine(model, { changes: ['checkNull'] })));
    expect(runs.map(({ moves }) => moves.at(-1))).toEqual(['callback.check']);
  });

  test('deleting the log line only hides the bad pointer from the next use', () => {
    expect(inBothStories(['deleteLog'], { marking: 'on' })).toEqual(['wrong-type', 'freed']);
  });

  test('cancelling fails only when the timer gives up first', () => {
    const graph = explore(
      createMachine(model, { setup: { context: 'freed' }, changes: ['cancelOnRemoval'] }),
    );
    expect(
      findRun(graph, { via: ['timer.expire', 'remover.cancel'], ending: 'freed' }),
    ).not.toBeNull();
    expect(findRun(graph, { via: ['remover.cancel', 'timer.expire'], ending: 'freed' })).toBeNull();
  });

  test.each(model.changes)('%s alters the code in every set-up', (change) => {
    for (const setup of allSetups(model)) {
      expect(codeIn({ setup, changes: [change] })).not.toEqual(codeIn({ setup }));
    }
  });
});

test.each([[], ...model.changes.map((change) => [change])].map((changes) => [changes]))(
  'with %j, every move has its own sentence',
  (changes) => {
    const machine = createMachine(model, { setup: { context: 'freed', marking: 'on' }, changes });
    const steps = explore(machine).states.flatMap(({ world, edges }) =>
      edges.map(({ move }) => machine.narrate(world, move).step),
    );
    expect(steps.filter(({ say, label }) => say.endsWith(`: ${label}.`))).toEqual([]);
  },
);
