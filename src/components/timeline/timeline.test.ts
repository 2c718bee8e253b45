import { describe, expect, it } from 'vitest';
import { BUILT_WIDTH } from '../../drawing/picture.ts';
import { textWidth } from '../../drawing/text.ts';
import { replay } from '../../model/index.ts';
import { line, machineOf } from '../../model/test-support.ts';
import { chartOf, idleLanes } from './chart.ts';
import { drawRun } from './draw.ts';

describe.each(['narrow', 'wide'])(
  'on a %s screen, a band that opens on the latest move',
  (mode) => {
    const label = 'not open, but still listening';
    const canvas = { mode, width: BUILT_WIDTH[mode], height: 220, rows: 0, growing: true };

    it.each([null, 0, 2])('has its label in view after any number of moves (lane %s)', (lane) => {
      for (let count = 1; count <= 30; count++) {
        const chart = {
          lanes: ['One', 'Two', 'Three'],
          events: Array.from({ length: count }, (_, index) => ({
            lane: index % 3,
            label: 'a move',
          })),
          bands: [{ from: count - 1, to: null, label, lane }],
          messages: [],
          waits: [],
          rows: [],
          outcome: null,
        };
        const mark = drawRun(chart, count, count - 1, canvas).marks.find(
          ({ key }) => key === 'band-0-label',
        );
        const half = textWidth(label, { size: 13, bold: lane === null }) / 2;
        expect(mark, `after ${count} moves`).toBeDefined();
        expect(mark.attrs.x).toBeGreaterThanOrEqual(half);
        expect(mark.attrs.x).toBeLessThanOrEqual(canvas.width - half);
        expect(mark.attrs.y).toBeLessThan(canvas.height);
      }
    });
  },
);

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
  const machine = machineOf({ state: {}, objects, threads: [{ id: 'a', lines }] });
  expect(chartOf(machine, replay(machine, ['a.free', 'a.late'])).rows[0].blamed).toBe(name);
});

it('shows who reads a lock, and what each thread of a deadlock wants', () => {
  const machine = machineOf({
    state: {},
    locks: { x: 'X', y: 'Y' },
    threads: [
      { id: 'a', lines: [line('x', { share: 'x' }), line('y', { lock: 'y' })] },
      { id: 'b', lines: [line('y', { lock: 'y' }), line('x', { lock: 'x' })] },
    ],
  });
  const { events, rows } = chartOf(machine, replay(machine, ['a.x', 'b.y']));
  expect(rows.map(({ spans }) => spans[0].label)).toEqual(['read by Worker', 'held by Cleaner']);
  expect(events.slice(2)).toEqual([
    { lane: 0, label: 'wants Y', tone: 'stuck' },
    { lane: 1, label: 'wants X', tone: 'stuck' },
  ]);
});

it('leaves out a lane on which nothing happens, and keeps the hue of the next', () => {
  const machine = machineOf({
    state: {},
    threads: ['a', 'b'].map((id) => ({ id, lines: [line('go')] })),
  });
  const chart = chartOf(machine, replay(machine, ['b.go']));
  const canvas = { mode: 'wide', width: BUILT_WIDTH.wide, height: 220, rows: 0 };
  const names = (drawn) =>
    drawRun(drawn, 1, 0, canvas).marks.filter(({ key }) => /^lane-\d-name/.test(key));
  const kept = names({ ...chart, idle: idleLanes(chart) });
  expect(kept.map(({ text }) => text)).toEqual(['Cleaner']);
  expect(kept[0].attrs.fill).toBe(names(chart)[1].attrs.fill);
});

it('names a fault right under the step that caused it', () => {
  const lines = ['free', 'use'].map((call) =>
    line(call, { run: (_, kernel) => kernel[call]('job') }),
  );
  const machine = machineOf({
    state: {},
    objects: { job: { label: 'job', live: true } },
    threads: [{ id: 'a', lines }],
  });
  const chart = chartOf(machine, replay(machine, ['a.free', 'a.use']));
  const canvas = { mode: 'wide', width: BUILT_WIDTH.wide, height: 220, rows: 1 };
  const { marks } = drawRun(chart, 2, 1, canvas);
  const [now, blame] = ['now', 'blame'].map((key) => marks.find((mark) => mark.key === key));
  const origin = Number(/[\d.]+/.exec(now.attrs.transform)[0]);
  expect(now.children.map(({ key }) => key)).toEqual(['label']);
  expect(origin + now.children[0].attrs.x).toBeCloseTo(blame.attrs.x1, 0);
});
