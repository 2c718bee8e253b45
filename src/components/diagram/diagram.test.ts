import { describe, expect, test } from 'vitest';
import { BUILT_WIDTH, NARROW_HEIGHT } from '../../drawing/picture.ts';
import { diagram } from './index.ts';
import { layout } from './layout.ts';

const nodes = { a: { label: 'A', at: [0, 0] }, b: { label: 'B', at: [1, 0] } };
const there = { from: 'a', to: 'b', label: 'there', detail: 'first' };
const back = { from: 'b', to: 'a', label: 'back' };
const again = { from: 'a', to: 'b', label: 'again' };
const step = (arrows, rest = {}) => ({ caption: 'It turns.', arrows, ...rest });
const steps = [step([there]), step([there, back, again], { centre: { label: 'a loop' } })];
const compile = (rest = {}) =>
  diagram({ title: 'Toy', cycle: true, nodes, steps, ...rest }).compile({}).data;

describe.each(['wide', 'narrow'])('a %s cycle', (mode) => {
  const draw = (step) => layout(compile(), { view: 0, step }, { mode, width: BUILT_WIDTH[mode] });
  const { marks, height } = draw(1);
  const yOf = (words) => marks.find(({ text }) => text === words).attrs.y;

  test('goes over its nodes to the right and under them to the left, a repeat further out', () => {
    const rows = [0, ...['again', 'there', 'first', 'a loop', 'back'].map(yOf), height];
    expect(rows).toEqual(rows.toSorted((a, b) => a - b));
  });

  test('keeps one height, which fits a phone', () => {
    expect(draw(0).height).toBe(height);
    if (mode === 'narrow') expect(height).toBeLessThanOrEqual(NARROW_HEIGHT);
  });

  test('shows a centre only on its own step', () => {
    expect(draw(0).marks.map(({ text }) => text)).not.toContain('a loop');
  });
});

test.each([
  [{ cycle: false }, 'Add "cycle: true"'],
  [{ nodes: { ...nodes, c: { label: 'C', at: [0, 1] } } }, '"c" is at [0, 1]'],
  [{ nodes: { ...nodes, c: { label: 'C', at: [2, 0] } } }, 'has a node there'],
  [{ groups: [{ label: 'Both', nodes: ['a', 'b'] }] }, 'no room for "groups"'],
  [{ steps: [step([{ from: 'a', to: 'a' }])] }, 'from "a" to itself'],
])('a cycle with %j is refused', (rest, message) => {
  expect(() => compile(rest)).toThrow(message);
});

test('an arrow with no length is refused outside a cycle too', () => {
  const plain = (to, rest) => compile({ cycle: false, steps: [step([{ ...again, to }])], ...rest });
  expect(() => plain('a')).toThrow('from "a" to itself');
  expect(() => plain('b', { nodes: { ...nodes, b: nodes.a } })).toThrow('at one place');
});
