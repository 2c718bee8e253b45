import { expect, it } from 'vitest';
import { toyModel } from '../components/kit/define/test-support.ts';
import { stack } from '../components/stack/index.ts';
import { reportStack } from './report-stack.ts';
import { toyLesson } from './test-support.ts';

const aStack = (fault) =>
  stack({ title: 'Calls', context: 'A thread', fault, frames: {}, unwind: [{ caption: 'All.' }] });

it('refuses a model that disagrees with a stack figure of any name', () => {
  const figures = { stack: aStack(null), oops: aStack('read_it') };
  expect(() => toyLesson(figures, { model: toyModel('work', 'work') })).toThrow(
    'stopped in "read_it". Change "reported" here, or "fault" in figures/oops.ts.',
  );
});

it("picks the report's stack out from the lesson's other stacks", () => {
  const { scenes } = toyLesson({ allocation: aStack('work'), oops: aStack('read_it') });
  expect(reportStack(toyModel(), scenes)?.summary.names).toEqual(['read_it', 'work', 'Start']);
});
