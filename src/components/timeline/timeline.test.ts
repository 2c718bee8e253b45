import { describe, expect, it } from 'vitest';
import { blemishes, labelsOf } from '../../drawing/labels.ts';
import { BUILT_WIDTH } from '../../drawing/picture.ts';
import { createMachine, defineModel, replay } from '../../model/index.ts';
import { line, machineOf } from '../../model/test-support.ts';
import { toyScene } from '../kit/define/test-support.ts';
import { castOf } from './chart/cast.ts';
import { chartOf } from './chart/chart.ts';
import { timeline } from './index.ts';
import { layout } from './layout.ts';
import { ordersOf } from './orders.ts';
import { drawRun } from './picture/draw.ts';
import { capped } from './picture/moment.ts';
import { stacked } from './picture/plan.ts';
import { leastHeight } from './picture/wide-plan.ts';
import { tieTo } from './report.ts';

/** The owner's free is harmful only between the reader's test and its read. */
const model = defineModel({
  lanes: { owner: 'Owner', reader: 'Reader' },
  changes: ['wait'],
  reported: { kind: 'freed', in: 'read_it' },
  simplifications: [],
  build: (_, has) => ({
    state: {},
    objects: { buffer: { label: 'buffer', live: true } },
    threads: [
      {
        id: 'reader',
        calls: ['work'],
        lines: [
          line('start'),
          line('test', { run: (_, kernel) => (kernel.isLive('buffer') ? 'read' : 'end') }),
          line('read', { calls: ['helper', 'read_it'], run: (_, kernel) => kernel.use('buffer') }),
          line('end'),
        ],
      },
      {
        id: 'owner',
        lines: [
          line('free', {
            when: (_, world) => !has('wait') || world.position('reader') !== 'read',
            waitsFor: 'the read',
            run: (_, kernel) => kernel.free('buffer'),
          }),
        ],
      },
    ],
  }),
});
const STORY = ['reader.start', 'reader.test', 'owner.free', 'reader.read'];
const RACE = { run: 'fatal', move: 'owner.free', question: 'When?', fix: ['wait'] };

function sceneWith(race = RACE, hide = []) {
  const beats = STORY.map((move) => ({ through: [move], caption: 'Go.' }));
  const runs = [{ id: 'fatal', label: 'Fatal', ending: 'reported', hide, beats }];
  return toyScene(timeline({ title: 'Run', runs, race }), { model });
}

const wordsAt = ({ data }, position, mode = 'wide') =>
  labelsOf(layout(data, { view: 0, ...position }, { mode, width: BUILT_WIDTH[mode] }).marks).map(
    ({ text }) => text,
  );

describe('a race', () => {
  it('has a run for each moment of the move, past the end of the story too', () => {
    const runs = ordersOf(createMachine(model), STORY, 2).map(({ moves }) =>
      moves.map((move) => move.split('.')[1]).join(' '),
    );
    expect(runs).toEqual([
      'free start test end',
      'start free test end',
      'start test free read',
      'start test read free end',
      'start test read end free',
    ]);
  });

  it('takes each outcome from the model, as it was and with the fix', () => {
    const { orders, home, fixed } = sceneWith().race;
    expect(orders.map(({ label }) => label)).toEqual([
      'safe',
      'safe',
      'use after free',
      'safe',
      'safe',
    ]);
    expect(home).toBe(2);
    expect(orders[home].moment).toBe('After “test” (Reader)');
    expect(fixed.map(({ failed }) => failed)).toEqual([false, false, false, false]);
  });

  it('merges positions that differ only by a hidden move', () => {
    expect(sceneWith(RACE, ['reader.start']).race.orders).toHaveLength(4);
  });

  it.each([
    [{ run: 'other' }, 'names the run "other", but the runs are "fatal"'],
    [{ move: 'owner.fre' }, 'drags "owner.fre", but run "fatal" makes "reader.start"'],
    [{ move: 'reader.test' }, 'it does not decide how run "fatal" ends'],
    [{ fix: ['waits'] }, '"waits"'],
  ])('tells an author what is wrong with %o', (change, cause) => {
    expect(() => sceneWith({ ...RACE, ...change })).toThrow(cause);
  });
});

describe('held against a report', () => {
  const scene = sceneWith();
  const frames = ['read_it', 'between', 'work', 'Start'].map((name) => ({
    name,
    site: `${name}+0x10`,
    dashed: false,
  }));
  tieTo(scene, { figure: 'oops', frames, reconstructed: false }, '');

  it("lists the report's rows at the fault, with the model's own frame among them", () => {
    const rows = wordsAt(scene, { step: 3 }).filter((words) => /\+0x|^helper|older/.test(words));
    expect(rows.slice(-5)).toEqual([
      'read_it+0x10',
      'helper',
      'between+0x10',
      'work+0x10',
      '1 older frame',
    ]);
    expect(scene.data.report.named).toEqual(['work', 'read_it']);
  });

  it('leads on to the stack figure from that step alone', () => {
    expect(scene.views[0].steps.map(({ onward }) => onward?.href)).toEqual([
      undefined,
      undefined,
      undefined,
      '#oops',
    ]);
  });

  it('leads on from each position of the handle that fails as reported', () => {
    expect(scene.race.orders.map(({ onward }) => onward?.href)).toEqual([
      undefined,
      undefined,
      '#oops',
      undefined,
      undefined,
    ]);
  });

  it.each(['wide', 'narrow'])('gives nothing away beforehand on a %s screen', (mode) => {
    const tells = (position) => /use after free|\+0x/.test(wordsAt(scene, position, mode).join());
    expect([0, 1, 2, 3].map((step) => tells({ step }))).toEqual([false, false, false, true]);
    expect([1, 2].map((order) => tells({ step: 3, order }))).toEqual([false, true]);
  });
});

describe('a run that goes on after its warning', () => {
  const warns = line('check', { calls: ['check_it'], run: (_, kernel) => kernel.warn('Odd.') });
  const threads = [{ id: 'a', calls: ['work'], lines: [warns, line('tidy'), line('leave')] }];
  const model = defineModel({
    lanes: { a: 'Worker' },
    reported: { kind: 'warning', in: 'check_it' },
    simplifications: [],
    build: () => ({ state: {}, threads, failsOnWarning: true }),
  });
  const beats = ['a.check', 'a.tidy', 'a.leave'].map((id) => ({ through: [id], caption: 'Go.' }));
  const runs = [{ id: 'run', label: 'Run', ending: 'reported', beats }];
  const scene = toyScene(timeline({ title: 'Run', runs }), { model });
  const frames = [{ name: 'check_it', site: 'check_it+0x10', dashed: false }];
  tieTo(scene, { figure: 'oops', frames, reconstructed: false }, '');

  it.each(['wide', 'narrow'])("comes back to the report's stack at its end when %s", (mode) => {
    const linesUp = (step) => wordsAt(scene, { step }, mode).includes('check_it+0x10');
    expect([0, 1, 2].map(linesUp)).toEqual([true, false, true]);
    expect(wordsAt(scene, { step: 2 }, mode)).toContain('ran on after the warning');
  });

  it('says that this is an earlier moment, and leads on from it', () => {
    expect(wordsAt(scene, { step: 2 })).toContain('Worker at the warning');
    expect(scene.views[0].steps[2].onward.href).toBe('#oops');
  });
});

it('folds the middle of a stack that is too tall, and marks the fold', () => {
  const lines = [line('out'), line('in', { calls: ['first', 'second', 'third'] })];
  const threads = [
    { id: 'a', calls: ['main'], lines },
    { id: 'b', lines: [line('go')] },
  ];
  const machine = machineOf({ state: {}, threads });
  const chart = chartOf(machine, replay(machine, ['a.out', 'a.in', 'b.go']));
  const labels = (room) =>
    stacked(chart, capped(castOf([chart]), [0, room, 0])).map(({ label }) => label);
  expect(labels(4)).toEqual(['main', 'first', 'second', 'third']);
  expect(labels(3)).toEqual(['main', 'first', '… third']);
  expect(labels(1)).toEqual(['main', 'third']);
});

it.each(['narrow', 'wide'])(
  'a long run with no calls keeps its latest moves legible when %s',
  (mode) => {
    const threads = ['a', 'b', 'c'].map((id) => ({
      id,
      lines: [
        line('go', { run: (state, kernel) => (kernel.label(`move ${++state.count}`), 'go') }),
      ],
    }));
    const bands = [
      { kind: 'window', label: 'still listening', when: ({ count }) => count % 7 > 3 },
    ];
    const machine = machineOf({ state: { count: 0 }, threads, bands });
    const width = BUILT_WIDTH[mode];
    for (let shown = 1; shown <= 80; shown++) {
      const moves = Array.from({ length: shown }, (_, index) => `${'aabc'[index % 4]}.go`);
      const chart = chartOf(machine, replay(machine, moves));
      const moment = {
        chart,
        cast: castOf([chart], { keepIdle: true }),
        shown,
        shownBefore: shown - 1,
        resting: [],
      };
      const { marks } = drawRun(
        moment,
        { mode, width },
        mode === 'wide' ? leastHeight(moment.cast, 0) : 220,
      );
      const words = labelsOf(marks)
        .map(({ text }) => text)
        .join(' ');
      expect(words).toContain(`move ${shown}`);
      if (shown % 7 > 3) expect(words).toContain('still listening');
      expect(blemishes(marks, width), `after ${shown} moves`).toBe(0);
    }
  },
);
