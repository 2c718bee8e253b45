import { expect, it } from 'vitest';
import { toyScene } from '../kit/define/test-support.ts';
import { quiz } from './index.ts';

const ask = (rightText = 'middle') => ({
  ask: 'Which?',
  exercise: 'eax=0',
  options: {
    a: { text: rightText, why: 'Yes.', right: true },
    b: { text: 'low', why: 'No.' },
    c: { text: 'the highest', why: 'No.' },
  },
});
const compile = (questions) => toyScene(quiz({ questions }));

it('never puts the right answer in the same place twice running', () => {
  const { questions } = compile({ one: ask(), two: ask(), three: ask(), four: ask(), five: ask() });
  const positions = questions.map(({ options }) => options.findIndex(({ right }) => right));
  expect(positions.filter((position, index) => position === positions[index - 1])).toEqual([]);
  expect(questions.map(({ options }) => options.length)).toEqual([3, 3, 3, 3, 3]);
});

it('refuses a quiz whose right answers are mostly the longest', () => {
  const long = ask('by far the longest answer');
  expect(() => compile({ one: long, two: long, three: ask() })).toThrow(
    'the longest in "one", "two"',
  );
});

it('refuses a quiz with no exercise', () => {
  const bare = { ...ask(), exercise: undefined };
  expect(() => compile({ one: bare, two: bare, three: bare })).toThrow(
    'at least one an "exercise"',
  );
});
