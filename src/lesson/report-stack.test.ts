import { expect, it } from 'vitest';
import { toyModel } from '../components/kit/define/test-support.ts';
import { stack } from '../components/stack/index.ts';
import { reportStack } from './report-stack.ts';
import { toyLesson } from './test-support.ts';

const BARE = { title: 'Calls', context: 'A thread', frames: {}, unwind: [{ caption: 'All.' }] };
const aStack = (fault) => stack({ ...BARE, fault });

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

it("takes a modelled stack from the model's failure, and needs no report", () => {
  const { scenes } = toyLesson({ own: stack({ ...BARE, modelled: true }) }, { texts: {} });
  expect(scenes.own.data.rows).toEqual([{ text: 'read_it' }, { text: 'work' }]);
  expect(reportStack(toyModel(), scenes)).toMatchObject({ modelled: true, reconstructed: false });
});

it('refuses a modelled stack if the model never fails as it claims', () => {
  const figures = { own: stack({ ...BARE, modelled: true }) };
  expect(() => toyLesson(figures, { model: toyModel('read_it', 'work') })).toThrow(
    'never fails as "reported"',
  );
});
