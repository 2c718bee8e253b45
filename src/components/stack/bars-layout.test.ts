import { range } from 'd3-array';
import { describe, expect, it } from 'vitest';
import { labelsOf } from '../../drawing/labels.ts';
import { BUILT_WIDTH } from '../../drawing/picture.ts';
import { overlaps } from '../../drawing/placement.ts';
import { toyScene, toyModel } from '../kit/define/test-support.ts';
import { planOf } from './bars-plan.ts';
import { stack } from './index.ts';
import { layout } from './layout.ts';

const WIDE = { mode: 'wide', width: BUILT_WIDTH.wide };
const NARROW = { mode: 'narrow', width: BUILT_WIDTH.narrow };
const SLIDE = { mode: 'slide', width: 800, targetHeight: 340 };

function dataOf(rows, fields = {}) {
  const figure = stack({
    title: 'Toy',
    context: 'A worker',
    frames: {},
    unwind: [{ caption: 'All.' }],
    ...fields,
  });
  const texts = { 'crash.txt': ['Call Trace:', ...rows.map((row) => ` ${row}`)].join('\n') };
  return toyScene(figure, { texts, model: toyModel('top', 'top') }).data;
}

const marksAt = (data, view = 0, step = 0) => layout(data, { view, step }, WIDE).marks;
const flat = (marks) => marks.flatMap((mark) => [mark, ...flat(mark.children ?? [])]);
const keysIn = (marks) => flat(marks).map(({ key }) => key);
const partsOf = (marks, index) => keysIn([flat(marks).find(({ key }) => key === `frame-${index}`)]);
const wordsIn = (marks) =>
  labelsOf(marks)
    .map(({ text }) => text)
    .join('\n');

describe('the bars', () => {
  it('put each dot at its offset, and the next bar over it', () => {
    const [callee, caller] = planOf(dataOf(['top+0x10/0x40', 'work+0x60/0x80']), WIDE).bars;
    expect(callee.dot / callee.length).toBeCloseTo(0.25);
    expect(caller.dot / caller.length).toBeCloseTo(0.75);
    expect(callee.x).toBeCloseTo(caller.x + caller.dot);
  });

  it.each([
    ['0x100', 4, 'code, to scale'],
    ['0x1000', 8, 'twice as long is four times the bytes'],
    ['0xffffffff', 6, 'not to scale'],
  ])('say what their scale is, with sizes of 0x40 and %s', (size, ratio, words) => {
    const { bars, legend } = planOf(dataOf(['top+0x10/0x40', `work+0x20/${size}`]), WIDE);
    expect(bars[1].length / bars[0].length).toBeCloseTo(ratio);
    expect(legend.join(' ')).toContain(words);
  });

  it.each(['work+0x20', 'work+0x20/0x0', 'work+0x20/0x10'])('leave the end of %s open', (row) =>
    expect(partsOf(marksAt(dataOf(['top+0x1/0x40', row])), 1)).toEqual(
      expect.arrayContaining(['open', 'dot']),
    ),
  );

  it('are dashed, with no dot, where they are reconstructed', () => {
    const data = dataOf([], { reconstructed: [{ name: 'top', reported: true }, { name: 'work' }] });
    const boxes = flat(marksAt(data)).filter(({ key }) => key === 'box');
    expect(boxes.map(({ attrs }) => 'stroke-dasharray' in attrs)).toEqual([false, true]);
    expect(keysIn(marksAt(data))).not.toContain('dot');
  });
});

describe('the calls', () => {
  const rows = ['top+0x10/0x40', '? stale+0x8/0x20', 'work+0x20/0x80', 'start+0x4/0x10'];

  it('turn into returns as the walk passes them', () => {
    const marks = marksAt(dataOf(rows, { unwind: [{ to: 'work', caption: 'Here.' }] }));
    expect(partsOf(marks, 1)).toContain('return');
    expect(partsOf(marks, 2)).toContain('call');
    expect(wordsIn(marks)).toContain('32 of its 128 bytes lie before the return address');
  });

  it('leave out a guess, even one that the author names', () => {
    expect(wordsIn(marksAt(dataOf(rows)))).toContain('1 guess (?) set aside');
    expect(wordsIn(marksAt(dataOf(rows)))).not.toContain('stale');
    const named = dataOf(rows, { frames: { stale: { job: 'Returned long ago.' } } });
    const [top, , work] = planOf(named, WIDE).bars;
    expect(partsOf(marksAt(named), 1)).not.toContain('call');
    expect(top.x).toBeCloseTo(work.x + work.dot);
  });

  it('stop at an interrupt', () => {
    const marks = marksAt(
      dataOf(['top+0x1/0x9', 'asm_common_interrupt+0x26/0x40', 'RIP: 0010:stir+0x9/0x30']),
    );
    expect(partsOf(marks, 2)).toContain('divider');
    expect(partsOf(marks, 2)).not.toContain('call');
  });

  it('are in a bracket from the frame that takes a lock to the top', () => {
    const locked = { job: 'Works.', locks: 'the list lock' };
    const data = dataOf(rows, { frames: { top: locked, work: locked } });
    const brackets = (step) => keysIn(marksAt(data, 1, step)).filter((key) => /^lock-/.test(key));
    expect([0, 1, 2].map(brackets)).toEqual([[], ['lock-1-1'], ['lock-1-0']]);
  });
});

describe.each([WIDE, NARROW, SLIDE])('an odd trace in $mode mode', (viewport) => {
  const odd = [
    'empty+0x0/0x0',
    '? stale+0x8/0x20',
    'huge+0x31/0xffffffff [kettle]',
    `endless+0x${'f'.repeat(300)}/0x10`,
    'merged fs/pot.c:10 [inline]',
    `${'long_'.repeat(30)}name+0x1/0x1`,
    '0xffffffffa0001234',
  ];
  const data = dataOf([
    ...odd,
    ...range(100).map((index) => `deep_${index}+0x${index + 1}/0x${200 + index}`),
  ]);

  it('keeps every bar legible and inside the picture', () => {
    for (const { x, length } of planOf(data, viewport).bars) {
      expect(length).toBeGreaterThan(11.9);
      expect(x).toBeGreaterThan(0);
      expect(x + length).toBeLessThan(viewport.width);
    }
  });

  it('keeps its height, the frame in focus in view, and its words apart', () => {
    const heights = data.replay.map((current, step) => {
      const { marks, height } = layout(data, { view: 1, step }, viewport);
      const labels = labelsOf(marks);
      const misplaced = labels.filter(
        (label, index) =>
          label.x + label.width > viewport.width ||
          label.y + label.height > height ||
          labels.slice(0, index).some((other) => overlaps(label, other)),
      );
      expect(misplaced).toEqual([]);
      expect(keysIn(marks)).toContain(`frame-${current}`);
      return height;
    });
    expect(new Set(heights).size).toBe(1);
  });
});
