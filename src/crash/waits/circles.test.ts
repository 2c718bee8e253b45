import { expect, test } from 'vitest';
import { standingOf } from './circles.ts';

const standing = (waits) => standingOf(waits.split(' ').map(([from, to]) => ({ from, to })));

test.each([
  ['xa ab ba', { circles: [['a', 'b']], bystanders: ['x'], ends: [] }],
  ['yx xa aa', { circles: [['a']], bystanders: ['y', 'x'], ends: [] }],
  ['ac cb ba', { circles: [['a', 'c', 'b']], bystanders: [], ends: [] }],
  ['ab bc', { circles: [], bystanders: [], ends: ['c'] }],
  ['ab ba ae xy', { circles: [['a', 'b']], bystanders: [], ends: ['e', 'y'] }],
  ['ab ba bc cd dc', { circles: ['ab', 'cd'].map((each) => [...each]), bystanders: [], ends: [] }],
])('the waits %s', (waits, expected) => {
  expect(standing(waits)).toEqual(expected);
});

test('a chain of fifty thousand waits is followed to its circle', () => {
  const edges = Array.from({ length: 50_000 }, (_, from) => ({ from, to: from + 1 }));
  const { circles, bystanders } = standingOf([...edges, { from: 50_000, to: 49_999 }]);
  expect(circles).toEqual([[49_999, 50_000]]);
  expect(bystanders).toHaveLength(49_999);
});
