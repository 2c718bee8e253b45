import { describe, expect, test } from 'vitest';
import { blemishes, labelsOf } from '../../drawing/labels.ts';
import { BUILT_WIDTH, NARROW_HEIGHT } from '../../drawing/picture.ts';
import { toyScene } from '../kit/define/test-support.ts';
import { waits } from './index.ts';

const task = (name, ...frames) =>
  `INFO: task ${name} blocked for more than 120 seconds.\nCall Trace:\n${frames.map((frame) => ` ${frame}+0x10/0x40\n`).join('')}`;
const HANG = [
  task('cook:5', '__schedule', 'schedule', '? stale', 'mutex_lock', 'stir', 'cook', 'kthread'),
  task('wash:6', 'schedule', 'flush_work.isra.0', 'wash', 'kthread'),
  task('guest:7', 'schedule', 'mutex_lock', 'taste'),
].join('');

const DESCRIPTION = {
  title: 'Who waits',
  columns: {
    cook: { name: 'Cook', trace: 0, folds: { schedule: 'asleep' } },
    wash: {
      name: 'Wash',
      trace: 1,
      holds: { pot: { label: 'the pot', frame: 'wash', inferred: true } },
    },
    guest: { name: 'Guest', trace: 2 },
    late: { name: 'Late' },
  },
  arrows: {
    cook: { from: 'cook.mutex_lock', to: 'wash.pot', label: 'for the pot', wrong: { late: 'No.' } },
    wash: { from: 'wash.flush_work.isra.0', to: 'cook.cook', label: 'for the cooking' },
    guest: { from: 'guest.mutex_lock', to: 'wash.pot', label: 'for the pot' },
    late: { from: 'late', to: 'cook', label: 'for the cook' },
  },
  steps: [
    { ask: 'cook', caption: 'Whom?' },
    { draw: ['cook', 'wash', 'guest', 'late'], caption: 'All.' },
    { conclude: true, caption: 'So.' },
  ],
};
const sceneOf = (changes = {}) =>
  toyScene(waits({ ...DESCRIPTION, ...changes }), { texts: { 'crash.txt': HANG } });
const withArrow = (id, changes) => ({
  arrows: { ...DESCRIPTION.arrows, [id]: { ...DESCRIPTION.arrows[id], ...changes } },
});
const pictureOf = ({ data }, step, mode = 'wide') =>
  waits.layout(data, { view: 0, step }, { mode, width: BUILT_WIDTH[mode] });
const wordsOf = (...place) => labelsOf(pictureOf(...place).marks).map(({ text }) => text);

test('folds each stack to the frames that are named, and counts no guess', () => {
  expect(sceneOf().data.columns.map(({ rows }) => rows.map(({ label }) => label))).toEqual([
    ['2 frames: asleep', 'mutex_lock', '1 frame', 'cook', '1 older frame'],
    ['1 frame', 'flush_work.isra.0', 'wash', 'the pot', '1 older frame'],
    ['1 frame', 'mutex_lock', '1 older frame'],
    ['no stack shown'],
  ]);
});

test('shows where frames were left out, and folds nothing across such a gap', () => {
  const rows = ['nt!KiSwapContext+0x1', 'pot!Stir+0x2', '...', 'pot!Boil+0x3', '...'];
  const text = `Child-SP RetAddr Call Site\n${rows
    .map((row, at) => (row === '...' ? row : `ffff8000\`0000${at}000 fffff800\`00001000 ${row}`))
    .join('\n')}\n`;
  const columns = { only: { name: 'Only', trace: 0 } };
  const figure = waits({ title: 'A gap', columns, steps: [{ caption: 'So.' }] });
  const [column] = toyScene(figure, { texts: { 'crash.txt': text } }).data.columns;
  expect(column.rows.map(({ kind }) => kind)).toEqual(['fold', 'gap', 'fold', 'gap']);
});

test('works the circle and the bystanders out from the arrows', () => {
  expect(sceneOf().data).toMatchObject({ circles: [[0, 1]], bystanders: [2, 3] });
  const turned = sceneOf(withArrow('wash', { to: 'guest.taste' }));
  expect(turned.data).toMatchObject({ circles: [[1, 2]], bystanders: [0, 3] });
});

test.each(['wide', 'narrow'])('tells nothing before its step, and fits: %s', (mode) => {
  const scene = sceneOf();
  expect(wordsOf(scene, 0, mode).join()).not.toMatch(/the pot|circle|bystander/);
  expect(wordsOf(scene, 1, mode)).toContain('holds the pot');
  expect(wordsOf(scene, 1, mode).join()).not.toMatch(/circle|bystander/);
  expect(wordsOf(scene, 2, mode).filter((words) => /bystander/.test(words))).toHaveLength(2);
  const pictures = [0, 1, 2].map((step) => pictureOf(scene, step, mode));
  expect(new Set(pictures.map(({ height }) => height)).size).toBe(1);
  expect(pictures[0].height).toBeLessThanOrEqual(NARROW_HEIGHT);
  expect(pictures.map(({ marks }) => blemishes(marks, BUILT_WIDTH[mode]))).toEqual([0, 0, 0]);
});

test('offers every column, and only the arrow’s end has no reply', () => {
  expect(sceneOf().views[0].steps[0].answers).toEqual([
    { label: 'Cook', reply: expect.stringContaining('Not itself.') },
    { label: 'Wash' },
    { label: 'Guest', reply: expect.stringContaining('Not Guest') },
    { label: 'Late', reply: '**Not Late.** No.' },
  ]);
});

describe('refuses', () => {
  const [ask, , conclude] = DESCRIPTION.steps;
  test.each([
    [withArrow('wash', { to: 'cook.stale' }), '"stale" is not a frame of "cook"'],
    [withArrow('wash', { to: 'chef' }), '"chef" is not a column'],
    [withArrow('wash', { from: 'wash' }), 'the one frame in which it waits'],
    [withArrow('late', { from: 'cook.stir' }), 'the one frame in which it waits'],
    [{ steps: [ask, conclude] }, 'the next must be the first to draw it'],
    [{ steps: [conclude] }, 'Draw the arrow "cook" by step 1'],
  ])('%#: %j', (changes, error) => {
    expect(() => sceneOf(changes)).toThrow(error);
  });
});
