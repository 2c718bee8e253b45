import { allSetups, codeOf, createMachine, explore, failures, findRun, replay } from '#model';
import { describe, expect, test } from 'vitest';
import model from './model.ts';

function verdict(setup, changes = []) {
  const graph = explore(createMachine(model, { setup, changes }));
  expect(graph).toMatchObject({ complete: true, endless: [] });
  return [...new Set(failures(graph).map(({ failure }) => failure.kind))].join() || 'passes';
}

const codeIn = (variant) => createMachine(model, variant).system.threads.map(codeOf);

const TIMER_ROUTE = ['canceller.cancel', 'timer.fire', 'card.report', 'timeout.timeout'];
const REPLY_ROUTE = ['canceller.cancel', 'network.receive', 'card.report', 'reply.reply'];

describe('with the faulty cancel', () => {
  const machine = createMachine(model);
  const graph = explore(machine);

  test('every failure is a read of the freed request, in the function that the oops names', () => {
    const found = failures(graph).map(({ failure }) => failure);
    expect(found.map(({ freedBy }) => freedBy).sort()).toEqual([
      'ib_mad_complete_recv',
      'timeout_sends',
    ]);
    const stack = [
      'ib_mad_send_done_handler',
      'ib_mad_completion_handler',
      'worker_thread',
      'kthread',
      'child_rip',
    ];
    for (const failure of found) expect(failure).toMatchObject({ kind: 'freed', stack });
  });

  test('either the timer or the reply can free the request first', () => {
    expect(findRun(graph, { via: TIMER_ROUTE, ending: 'freed' })).not.toContain('reply.reply');
    expect(findRun(graph, { via: REPLY_ROUTE, ending: 'freed' })).not.toContain('timer.fire');
  });

  test('no run fails when the completion is first in line', () => {
    const via = ['card.report', 'timer.fire', 'timeout.timeout'];
    const silent = explore(createMachine(model, { setup: { reply: 'never' } }));
    expect(findRun(silent, { via, ending: 'freed' })).toBeNull();
    expect(findRun(silent, { via, ending: 'clean' })).not.toBeNull();
  });

  test('a shared link to the crash by the timer still replays', () => {
    const moves =
      'client.send,card.transmit,canceller.cancel,timer.fire,card.report,timeout.timeout,completion.completion';
    const { ending } = replay(
      createMachine(model, { setup: { reply: 'comes', cancel: 'may' } }),
      moves.split(','),
    );
    expect(ending).toMatchObject({ kind: 'freed', freedBy: 'timeout_sends' });
  });

  test('always taking the first move is a healthy run', () => {
    let world = machine.start;
    while (!machine.ending(world)) world = machine.step(world, machine.moves(world)[0]);
    expect(machine.ending(world)).toEqual({ kind: 'clean' });
    expect(world.state).toMatchObject({ cancelled: false, references: 0 });
  });

  test.each(['comes', 'never'])('nothing fails without a cancel (reply: %s)', (reply) => {
    expect(verdict({ cancel: 'never', reply })).toBe('passes');
  });
});

describe('the fixes', () => {
  test('asking before dropping the reference passes in every set-up', () => {
    for (const setup of allSetups(model)) expect(verdict(setup, ['askFirst'])).toBe('passes');
  });

  test.each([
    ['checkNull', 'freed', 'freed'],
    ['longerTimer', 'freed', 'freed'],
    ['timeoutSkips', 'freed', 'passes'],
    ['keepReference', 'leak', 'leak'],
  ])('%s gives %s with a reply and %s without', (change, ...expected) => {
    expect(['comes', 'never'].map((reply) => verdict({ reply }, [change]))).toEqual(expected);
  });

  test.each(model.changes)('%s alters the code in every set-up', (change) => {
    for (const setup of allSetups(model)) {
      expect(codeIn({ setup, changes: [change] })).not.toEqual(codeIn({ setup }));
    }
  });
});
