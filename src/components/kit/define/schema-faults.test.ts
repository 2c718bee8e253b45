import { z } from 'astro/zod';
import { expect, test } from 'vitest';
import { refuse } from '../../../model/faults.ts';
import { parsed, stepFields, withParsed, words } from './fields.ts';
import { blaming, LessonError } from './lesson-error.ts';
import { faultsOf } from './test-support.ts';

const schema = z.strictObject({
  title: words.max(5),
  size: z.int().positive().optional(),
  ending: z.union([z.enum(['clean']), z.strictObject({ kind: words })]).optional(),
  steps: z.array(z.strictObject({ to: words.optional(), ...stepFields })).min(1),
});
const sound = { title: 'Tea', steps: [{ caption: 'Hot.' }] };

test.each([
  [{ title: undefined }, 'title: this is missing. Give text in quotes'],
  [{ title: 3 }, 'title: give text in quotes, not 3'],
  [{ title: ' ' }, 'title: write something'],
  [{ title: 'Teapot' }, 'title: use at most 5 characters, not 6'],
  [{ size: 1.5 }, 'size: give a whole number, not 1.5'],
  [{ size: 0 }, 'size: give more than 0, not 0'],
  [{ steps: [] }, 'steps: list at least 1, not 0'],
  [{ steps: { caption: 'Hot.' } }, 'steps: give a list in [ ], not fields in { }'],
  [{ ending: 'fine' }, 'ending: give one of "clean", or fields in { }, not "fine"'],
  [{ ending: { kind: 1 } }, 'ending.kind: give text in quotes, not 1'],
  [{ ending: { knid: 'leak' } }, 'ending: "knid" is not a field. Did you mean "kind"?'],
  [{ steps: [{ captoin: 'Hot.' }] }, 'steps.0: "captoin" is not a field. Did you mean "caption"?'],
  [
    { colour: 1 },
    '"colour" is not a field. The fields here are "title", "size", "ending", "steps".',
  ],
])('%j is one fault, in plain words', (change, fault) => {
  expect(faultsOf(() => parsed(schema, { ...sound, ...change }))).toEqual([fault]);
});

test('a slip in the words hides no fault of meaning, and the description is left alone', () => {
  const description = {
    title: 'Teapot',
    steps: [{ too: 'lid', caption: '[Hot]{red}', claim: 'sure' }],
  };
  const before = structuredClone(description);
  const faults = faultsOf(() =>
    withParsed(schema, description, ({ steps }) => refuse([`There is no "${steps[0].to}".`])),
  );
  expect(faults.map((fault) => fault.split(':')[0])).toEqual([
    'steps.0',
    'title',
    'steps.0.caption',
    'steps.0.claim',
    'There is no "lid".',
  ]);
  expect(description).toEqual(before);
});

test('a description of the wrong shape is not compiled', () => {
  const compile = () => refuse(['Compiled.']);
  expect(faultsOf(() => withParsed(schema, { title: 1, steps: 2 }, compile))).toHaveLength(2);
});

test('each line names the file to blame, and a quoted line break makes no line', () => {
  const work = () =>
    withParsed(schema, { ...sound, title: 'Teapot' }, () =>
      blaming('crash.txt', () => refuse(['One "a\nb".', 'Two.'])),
    );
  expect(() => blaming('tea.ts', work)).toThrow(LessonError);
  expect(faultsOf(() => blaming('tea.ts', work))).toEqual([
    'tea.ts: title: use at most 5 characters, not 6',
    'crash.txt: One "a\\nb".',
    'crash.txt: Two.',
  ]);
});
