import { expect, it } from 'vitest';
import { scatter } from './scatter.ts';

const isRight = (choice) => choice === choice.toUpperCase();
const seeds = Array.from({ length: 400 }, (_, index) => `case-${index}`);

it('gives every place about the same share of right answers', () => {
  const positions = seeds.map((seed) => scatter([...'abCd'], isRight, seed).indexOf('C'));
  for (const position of [0, 1, 2, 3])
    expect(positions.filter((each) => each === position).length / seeds.length).toBeCloseTo(
      0.25,
      1,
    );
});

it('takes no notice of where the author put the right answer', () => {
  expect(scatter([...'Cabd'], isRight, 'one')).toEqual(scatter([...'abdC'], isRight, 'one'));
});

it('keeps every choice, and does not always put two right ones side by side', () => {
  const orders = seeds.map((seed) => scatter([...'abCDe'], isRight, seed).join(''));
  expect(new Set(orders.map((order) => [...order].sort().join('')))).toEqual(new Set(['CDabe']));
  expect(orders.some((order) => !/CD|DC/.test(order))).toBe(true);
});
