import { describe, expect, test } from 'vitest';
import { blemishes, labelsOf } from '../../drawing/labels.ts';
import { BUILT_WIDTH } from '../../drawing/picture.ts';
import { toyScene } from '../kit/define/test-support.ts';
import { rowsOf } from './card.ts';
import { lifetime } from './index.ts';
import { layout } from './layout.ts';

const rows = (...names) => names.map((name) => ` ${name}+0x10/0x80`).join('\n');
const callers = Array.from({ length: 20 }, (_, index) => `caller_${index}`);
const REPORT = `BUG: KASAN: use-after-free in toy_poke+0x10/0x80
Write of size 4 at addr ffff888000001008 by task toy/7

Call Trace:
${rows('kasan_report', '? stale', 'toy_poke', 'toy_work')}

Allocated by task 5:
${rows('kasan_kmalloc', 'toy_open')}

Freed by task 6:
${rows('kasan_slab_free', 'kfree', 'toy_close', ...callers)}
`;

const STEPS = [
  { show: 'printed' },
  { show: 'life' },
  { show: 'allocated' },
  { show: 'freed', point: 'caller_17' },
  { show: 'used' },
  { show: 'life' },
];

function compile({ steps = STEPS, ...rest } = {}, report = REPORT) {
  const life = lifetime({
    title: 'Toy',
    object: 'The toy',
    allocated: { frame: 'toy_open', doing: 'opening' },
    freed: { frame: 'toy_close', doing: 'closing' },
    used: { frame: 'toy_poke', doing: 'poking' },
    steps: steps.map((step) => ({ caption: 'Look.', ...step })),
    ...rest,
  });
  return toyScene(life, { texts: { 'crash.txt': report } }).data;
}

const data = compile();
const draw = (step, mode) => layout(data, { view: 0, step }, { mode, width: BUILT_WIDTH[mode] });
const wordsAt = (step, mode) => labelsOf(draw(step, mode).marks).map(({ text }) => text);

test('the stacks, the access and the address come from the report, less its guessed frames', () => {
  expect(data.address).toBe('0xffff888000001008');
  expect(data.stacks).toMatchObject([
    { title: 'Allocated by task 5', printed: 1, culprit: 1 },
    { title: 'Freed by task 6', printed: 2, culprit: 2 },
    { verb: 'written', printed: 0, frames: ['kasan_report', 'toy_poke', 'toy_work'] },
  ]);
});

test.each([1, 3, 5, 12])('with room for %i rows, a stack keeps its culprit', (most) => {
  const shown = rowsOf(data.stacks[1], data.steps[3], most);
  expect(shown.length).toBeLessThanOrEqual(most);
  expect(shown).toContainEqual({ first: 2 });
});

test('the folds count every frame that is not shown', () => {
  const shown = rowsOf(data.stacks[1], data.steps[3], 8);
  expect(shown.reduce((sum, { folded = 1 }) => sum + folded, 0)).toBe(23);
});

describe.each(['wide', 'narrow'])('a %s picture', (mode) => {
  test('moves the stacks from printed order into the order of life', () => {
    const positions = (step, keys) =>
      keys.map(
        (key) => draw(step, mode).marks.find((mark) => mark.key === `${key}-stack`).attrs.transform,
      );
    expect(positions(1, ['allocated', 'freed', 'used'])).toEqual(
      positions(0, ['used', 'allocated', 'freed']),
    );
  });

  test('names the object only once its allocation has been read', () => {
    expect(wordsAt(1, mode).join()).not.toContain('The toy');
    expect(wordsAt(2, mode).join()).toContain('The toy');
  });

  test('shows a frame that is pointed at, however deep it lies', () => {
    expect(wordsAt(3, mode)).toContain('caller_17');
  });

  test('gives each mark a key of its own, so that none turns into another', () => {
    const keys = draw(5, mode).marks.map(({ key }) => key);
    expect(keys).toEqual([...new Set(keys)]);
  });

  test('keeps its height, and no label touches another', () => {
    const pictures = STEPS.map((_, step) => draw(step, mode));
    expect(new Set(pictures.map(({ height }) => height)).size).toBe(1);
    expect(pictures.filter(({ marks }) => blemishes(marks, BUILT_WIDTH[mode]) > 0)).toEqual([]);
  });
});

describe('an author is told', () => {
  test('when the report lacks one of the three stacks', () => {
    expect(() => compile({}, REPORT.split('Freed')[0])).toThrow(
      'crash.txt has no stack whose title starts with "Freed"',
    );
  });

  test('when a frame belongs to another stack', () => {
    expect(() => compile({ freed: { frame: 'toy_open', doing: 'closing' } })).toThrow(
      '"toy_open" is not a frame of "Freed by task 6"',
    );
  });

  test('when a step points at a frame but reads no stack', () => {
    expect(() => compile({ steps: [{ show: 'life', point: 'kfree' }] })).toThrow(
      'Step 1 points at "kfree"',
    );
  });
});

test('the trace of a warning before the report is not taken for the use', () => {
  const warning = `WARNING: CPU: 0 PID: 7 at toy.c:9 toy_fret+0x10/0x80\nCall Trace:\n${rows('toy_poke', 'toy_fret')}\n`;
  expect(compile({}, warning + REPORT).stacks).toEqual(data.stacks);
});
