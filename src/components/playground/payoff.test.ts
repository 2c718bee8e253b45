import { describe, expect, it } from 'vitest';
import { line } from '../../model/test-support.ts';
import { chartOf } from '../timeline/chart/chart.ts';
import { renderPanes } from './panes.ts';
import { captionOf, renderPayoff } from './payoff.ts';
import { situationOf } from './run.ts';

function played(kind, system, moves, waits) {
  const model = {
    lanes: { a: 'One', b: 'Two' },
    reported: { kind, in: 'place', waits },
    build: () => system,
  };
  const game = { model, data: { fixes: [], safeBecause: [], realStack: null } };
  const situation = situationOf(game, { setup: {}, fix: '', moves });
  return {
    payoff: renderPayoff(game, situation)?.markup,
    caption: captionOf(game, situation),
    panes: renderPanes(situation, 'a').markup,
    chart: chartOf(situation.machine, situation.trace),
  };
}

describe('a run that warns', () => {
  const drop = (state, kernel) => void (--state.count < 0 && kernel.warn('Under zero.'));
  const system = {
    state: { count: 0 },
    failsOnWarning: true,
    gauges: { count: ({ count }) => `${count}` },
    threads: [
      { id: 'a', calls: ['place'], lines: [line('drop', { code: 'drop();', run: drop })] },
      { id: 'b', lines: [line('raise', { run: (state) => void state.count++ })] },
    ],
  };
  const { payoff, panes, chart } = played('warning', system, ['a.drop', 'b.raise']);

  it('is not said to crash or stop', () => {
    expect(payoff).toContain('the machine runs on');
    expect(payoff + chart.outcome.label).not.toMatch(/crash|stop/);
  });

  it('marks the line that warned, and not the last to run', () => {
    expect(panes.match(/data-line="fault".*?<\/code>/g)).toEqual([
      expect.stringMatching(/Warned at.*drop\(\)/),
    ]);
  });

  it('marks only the reading that the warning left', () => {
    expect(chart.rows[0].spans.map(({ tone }) => tone)).toEqual(['plain', 'warning', 'plain']);
  });

  it('has a safe twin that says "No warning"', () => {
    expect(played('warning', system, ['b.raise', 'a.drop']).payoff).toContain('No warning.');
  });
});

describe('a deadlock', () => {
  const takes = (id, ...locks) => ({
    id,
    calls: ['place'],
    lines: locks.map((lock) => line(lock, { lock })),
  });
  const threads = [takes('a', 'x', 'y'), takes('b', 'y', 'x')];
  const system = { state: {}, locks: { x: 'X', y: 'Y' }, threads };

  it('is said to wait, not to crash or stop', () => {
    const { payoff, chart } = played('deadlock', system, ['a.x', 'b.y']);
    expect(payoff).toContain('waits for ever');
    expect(payoff + chart.outcome.label).not.toMatch(/crash|stop/);
  });

  it('is not the reported one if others wait for other things', () => {
    const { payoff } = played('deadlock', system, ['a.x', 'b.y'], { a: 'x' });
    expect(payoff).toContain('not the reported one');
  });

  it('is noticed while a bystander can still move', () => {
    const busy = { ...system, threads: [...threads, { id: 'c', lane: 'b', lines: [line('run')] }] };
    const after = (...moves) => played('deadlock', busy, moves, { a: 'y', b: 'x' }).caption;
    expect(after('a.x')).not.toContain('the waits in the report');
    expect(after('a.x', 'b.y')).toContain('the waits in the report');
  });
});
