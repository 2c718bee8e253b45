import { describe, expect, test } from 'vitest';
import { BUILT_WIDTH, NARROW_HEIGHT } from '../../drawing/picture.ts';
import { flow } from './index.ts';
import { layout } from './layout.ts';

const code = `
again:
  p = take();
  if (!p) {
    warn();
-   sleep();
+   goto again;
  }
  // p is in use
  read(p);
  warn();`;

const step = (through, rest = {}) => ({ caption: 'It runs.', through, ...rest });
const view = (steps, rest = {}) => ({ id: 'run', label: 'Run', steps, ...rest });
const compile = (views, rest = {}) =>
  flow({ title: 'Toy', code, watch: { p: 'unset' }, views, ...rest }).compile({}).data;
const stepsOf = (steps, rest) => compile([view(steps, rest)]).views[0].steps;
const jumps = (through, rest) => stepsOf([step(through)], rest)[0].hops.map(({ jump }) => jump);

describe('the path', () => {
  test('passing a brace or a comment is no jump, but passing a statement is', () => {
    expect(jumps(['sleep', 'read'])).toEqual([false]);
    expect(jumps(['take', 'if', 'read'])).toEqual([false, true]);
  });

  test('going back is a jump', () => {
    expect(jumps(['goto', 'again:', 'take'], { patched: true })).toEqual([true, false]);
  });

  test('a patched view swaps the removed lines for the added ones', () => {
    const { views } = compile([
      view([step(['take'])]),
      view([step(['take'])], { id: 'fixed', patched: true }),
    ]);
    expect(views.map(({ lines }) => lines[4])).toEqual([
      { id: 4, code: '    sleep();', added: false },
      { id: 5, code: '    goto again;', added: true },
    ]);
  });

  test('a number picks one of several matching lines', () => {
    expect(stepsOf([step(['warn#1']), step(['warn#2'])]).map(({ at }) => at)).toEqual([3, 8]);
  });

  test('a value and a fault last, but only one step marks the change', () => {
    const steps = stepsOf([step(['read'], { set: { p: 'NULL' }, fault: 'null' }), step([])]);
    expect(steps).toMatchObject([
      { at: 7, fault: 'null', watched: [{ value: 'NULL', changed: true }] },
      { at: 7, fault: 'null', watched: [{ value: 'NULL', changed: false }] },
    ]);
  });
});

describe("an author's mistake", () => {
  const start = view([step(['take'])]);
  test.each([
    [[view([step(['goto'])])], {}, 'Step 1 of view "run" runs "goto", but "goto" is on none'],
    [[view([step(['warn'])])], {}, '"warn", which is on 2 lines'],
    [[view([step(['warn#3'])])], {}, '"warn" is on only 2'],
    [[view([step([])])], {}, 'must name a line to start on'],
    [[view([step(['take'], { set: { q: '1' } })])], {}, 'sets "q", but "watch" has "p"'],
    [[view([step(['take'], { fault: 'null' }), step(['read'])])], {}, 'earlier step has faulted'],
    [[{ ...start, patched: true }], { code: 'take();' }, 'no line of the code starts with +'],
    [[start, start], {}, 'Two views have the id "run"'],
    [[start], { code: 'take();\n'.repeat(19) }, 'has 19 lines, but only 18'],
    [[start], { code: 'x'.repeat(39) }, 'is 39 characters long'],
    [[start], { watch: { a: '1', b: '1', c: '1', d: '1' } }, 'only 3 values'],
  ])('number %# is refused with its cause', (views, rest, message) => {
    expect(() => compile(views, rest)).toThrow(message);
  });
});

describe.each(['wide', 'narrow'])('a %s picture', (mode) => {
  const draw = (data, view = 0) =>
    layout(data, { view, step: 0 }, { mode, width: BUILT_WIDTH[mode] });

  test('dims a skipped line, reddens the faulting one and draws the jump', () => {
    const { marks } = draw(compile([view([step(['if', 'read'], { fault: 'null' })])]));
    const ink = (id) => marks.find(({ key }) => key === `line-${id}`).children[0].attrs.fill;
    expect([2, 3, 8].map(ink)).toEqual(['ink', 'muted', 'fault']);
    expect(marks.filter(({ key }) => key.endsWith('-head'))).toHaveLength(1);
  });

  test('keeps its height when a patch adds a line', () => {
    const views = [view([step(['take'])]), view([step(['take'])], { id: 'b', patched: true })];
    const data = compile(views, { code: `take();\n${'f();\n'.repeat(16)}+ g();` });
    expect(draw(data, 1).height).toBe(draw(data).height);
    if (mode === 'narrow') expect(draw(data).height).toBeLessThanOrEqual(NARROW_HEIGHT);
  });
});
