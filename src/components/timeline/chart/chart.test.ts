import { describe, expect, it } from 'vitest';
import { replay } from '../../../model/index.ts';
import { line, machineOf } from '../../../model/test-support.ts';
import { castOf } from './cast.ts';
import { chartOf } from './chart.ts';

function chartFor(system, moves, isShown?) {
  const machine = machineOf({ state: {}, ...system });
  return chartOf(machine, replay(machine, moves), isShown);
}

const callsIn = ({ calls }) =>
  calls.map(({ name, from, to, open }) => `${name} ${from}-${open ? '' : to}`);
const inside = (id, ...calls) => line(id, { calls });

describe('a call', () => {
  const other = { id: 'b', lines: [line('go')] };

  it("lasts across its own lines and other actors' moves, and ends where it returns", () => {
    const lines = [inside('one', 'f'), inside('two', 'f', 'g'), line('three')];
    const threads = [{ id: 'a', calls: ['main'], lines }, other];
    const chart = chartFor({ threads }, ['a.one', 'b.go', 'a.two', 'a.three']);
    expect(callsIn(chart)).toEqual(['main 0-3', 'f 0-2', 'g 2-2']);
  });

  it('is made anew by a line that enters it, with every call above it', () => {
    const again = line('two', { calls: ['f', 'g', 'h'], enters: 'g' });
    const threads = [{ id: 'a', lines: [inside('one', 'f', 'g', 'h'), again] }];
    const chart = chartFor({ threads }, ['a.one', 'a.two']);
    expect(callsIn(chart)).toEqual(['f 0-1', 'g 0-0', 'h 0-0', 'g 1-1', 'h 1-1']);
  });

  it('is made anew at each expiry of a timer', () => {
    const arm = (_, kernel) => kernel.arm('tick');
    const fire = line('fire', { timer: 'tick', run: (_, kernel) => (kernel.arm('tick'), 'fire') });
    const threads = [
      { id: 'a', calls: ['on_tick'], mayIdle: true, lines: [fire] },
      { id: 'b', lines: [line('arm', { run: arm })] },
    ];
    const timers = { tick: { lane: 'a', label: 'tick' } };
    const chart = chartFor({ threads, timers }, ['b.arm', 'a.fire', 'a.fire']);
    expect(callsIn(chart)).toEqual(['on_tick 1-1', 'on_tick 2-2']);
  });

  it('stays open only if the next line is inside it too', () => {
    const threads = [{ id: 'a', lines: [inside('one', 'f', 'g'), inside('two', 'f')] }];
    expect(callsIn(chartFor({ threads }, ['a.one']))).toEqual(['f 0-', 'g 0-0']);
  });

  it('has returned if a hidden line ran outside it', () => {
    const threads = [{ id: 'a', lines: [inside('one', 'f'), line('out'), inside('two', 'f')] }];
    const chart = chartFor(
      { threads },
      ['a.one', 'a.out', 'a.two'],
      ({ label }) => label !== 'out',
    );
    expect(callsIn(chart)).toEqual(['f 0-0', 'f 1-1']);
  });

  it('is folded away if it never changes, but less so under a fault', () => {
    const calls = ['c1', 'c2', 'c3', 'c4', 'c5'];
    const names = (run) =>
      chartFor({ threads: [{ id: 'a', calls, lines: [line('go', { run })] }] }, ['a.go']).calls.map(
        ({ name }) => name,
      );
    expect(names(() => {})).toEqual(['c4', 'c5']);
    expect(names((_, kernel) => kernel.use(null))).toEqual(['c2', 'c3', 'c4', 'c5']);
  });
});

it('pins each event to what it locks, uses, changes or says that it touches', () => {
  const lines = [
    line('lock', { lock: 'x' }),
    line('use', { run: (_, kernel) => kernel.use('job') }),
    line('add', { run: (state) => void state.count++ }),
    line('look', { touches: ['count'] }),
    line('rest'),
  ];
  const system = {
    state: { count: 0 },
    locks: { x: 'X' },
    objects: { job: { label: 'job', live: true } },
    gauges: { count: ({ count }) => `${count}` },
    threads: [{ id: 'a', lines }],
  };
  const { rows } = chartFor(
    system,
    lines.map(({ id }) => `a.${id}`),
  );
  expect(rows.map(({ touches }) => touches)).toEqual([[0], [1], [2, 3]]);
});

it.each([
  [undefined, 'use', 'use after free'],
  ['given back', 'use', 'given back, then used'],
  ['given back', 'free', 'given back twice'],
])('with the freed label %s, a late %s is called "%s"', (freedLabel, call, name) => {
  const lines = [
    line('free', { run: (_, kernel) => kernel.free('job') }),
    line('late', { run: (_, kernel) => kernel[call]('job') }),
  ];
  const objects = { job: { label: 'job', live: true, freedLabel } };
  const chart = chartFor({ objects, threads: [{ id: 'a', lines }] }, ['a.free', 'a.late']);
  expect(chart.rows[0].blamed).toBe(name);
});

it('shows who reads a lock, and where each thread of a deadlock waits for what', () => {
  const threads = [
    { id: 'a', lines: [line('x', { share: 'x' }), line('y', { lock: 'y', calls: ['f'] })] },
    { id: 'b', lines: [line('y', { lock: 'y' }), line('x', { lock: 'x' })] },
  ];
  const chart = chartFor({ locks: { x: 'X', y: 'Y' }, threads }, ['a.x', 'b.y']);
  expect(chart.rows.map(({ spans }) => spans[0].label)).toEqual([
    'read by Worker',
    'held by Cleaner',
  ]);
  expect(chart.events.slice(2)).toMatchObject([
    { lane: 0, label: 'wants Y', tone: 'stuck', code: [1, 1] },
    { lane: 1, label: 'wants X', tone: 'stuck' },
  ]);
  expect(callsIn(chart)).toEqual(['f 2-']);
});

it('casts the failing lane last, and leaves out a lane on which nothing happens', () => {
  const threads = [
    { id: 'a', lines: [line('go', { run: (_, kernel) => kernel.use(null) })] },
    { id: 'c', lines: [line('go')] },
  ];
  const cast = castOf([chartFor({ threads }, ['c.go', 'a.go'])]);
  expect(cast.map(({ lane }) => lane)).toEqual([2, 0]);
});
