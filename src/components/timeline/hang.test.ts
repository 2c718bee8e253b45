import { expect, test } from 'vitest';
import { labelsOf } from '../../drawing/labels.ts';
import { BUILT_WIDTH } from '../../drawing/picture.ts';
import { defineModel } from '../../model/index.ts';
import { line } from '../../model/test-support.ts';
import { toyScene } from '../kit/define/test-support.ts';
import { timeline } from './index.ts';

const taking = (id, ...locks) => ({
  id,
  calls: ['flush'],
  lines: locks.map((lock, index) => line(`take${index}`, { lock })),
});
const CROSSED = [taking('a', 'x', 'y'), taking('b', 'y', 'x')];
const CLOCK = { clock: { lane: 'a', label: 'clock', armed: true, watchdog: true } };

function wordsOf(threads, timers, mode, step) {
  const model = defineModel({
    lanes: { a: 'Reader', b: 'Closer' },
    reported: { kind: 'deadlock', in: 'flush' },
    simplifications: [],
    build: () => ({ state: {}, locks: { x: 'main', y: 'paging' }, timers, threads }),
  });
  const beats = [{ caption: 'Start.' }, { through: ['a.take0'], caption: 'Stuck.' }];
  const runs = [{ id: 'hang', label: 'Hang', ending: 'reported', beats }];
  const { data } = toyScene(timeline({ title: 'A hang', runs }), { model });
  const { marks } = timeline.layout(data, { view: 0, step }, { mode, width: BUILT_WIDTH[mode] });
  return labelsOf(marks).map(({ text }) => text);
}

test.each(['wide', 'narrow'])('a hang ends in its own name: %s', (mode) => {
  expect(wordsOf(CROSSED, {}, mode, 1)).toContain('deadlock');
  expect(wordsOf([taking('a', 'x', 'x')], {}, mode, 1)).toContain('self-deadlock');
});

test.each(['wide', 'narrow'])(
  'a watchdog is named from the start, and runs out last: %s',
  (mode) => {
    expect(wordsOf(CROSSED, CLOCK, mode, 0).filter((words) => /clock/.test(words))).toEqual([
      'clock',
    ]);
    expect(wordsOf(CROSSED, CLOCK, mode, 1)).toContain('clock runs out');
  },
);
