import { expect, test } from 'vitest';
import { RECORDING } from '../gdb/session/test-support.ts';
import { materialsOf } from '../kit/define/materials.ts';
import type { ExamQuestion } from './compile.ts';
import { exam } from './index.ts';

const DRIVER = `/* Calls put(a). */
#include <toy.h>

void one(void)
{
	put(a);
}

void two(void)
{
	*b = 0;
	put(a);
}
`;

const optionsOf = (right: string) => ({
  yes: { text: right, why: 'It is.', right: true },
  long: { text: 'A long wrong one', why: 'It is not.' },
  short: { text: 'No', why: 'It is not.' },
});

const QUESTION: ExamQuestion = {
  lab: 'toy',
  about: 'A toy.',
  lines: ['*b = 0'],
  causes: optionsOf('The cause'),
  fixes: optionsOf('The fix'),
  why: 'Because.',
  proof: [{ frame: 'outer', commands: ['p tries'], shows: /= (3)/, note: 'Three.' }],
  revisit: { report: 'kettle', mistake: 'kettle' },
};

function sceneOf(changes: Partial<ExamQuestion> = {}, driver = DRIVER, copies = 1) {
  const texts = {
    'content/labs/toy/driver.c': driver,
    'content/labs/toy/trigger.c': 'int main;\n',
    'content/labs/toy/fix.patch': '--- a/driver.c\n+++ b/driver.c\n@@ -1 +1 @@\n-old\n+new\n',
    'content/labs/toy/recording.json': JSON.stringify({ ...RECORDING, report: 'BUG: <b>\n' }),
    'content/cases/kettle/index.mdx': '---\ntitle: Tea time\nskill: read leaves\n---\n',
  };
  const crashes = Array.from({ length: copies }, () => ({ ...QUESTION, ...changes }));
  return exam({ title: 'Toys', crashes }).compile(
    materialsOf({ path: 'content/pages/exam', texts }),
  );
}

const crashOf = (...given: Parameters<typeof sceneOf>) => sceneOf(...given).crashes[0];

test('lines are named by their text, or by the text above them', () => {
  const lines = ['*b = 0', { after: 'two(', text: 'put(a)' }, { after: 'one(', text: '}' }];
  expect(crashOf({ lines }).faulty).toEqual([10, 11, 6]);
});

test('a name that finds no line of code, or two, is refused', () => {
  expect(() => sceneOf({ lines: ['put(a)'] })).toThrow('toy: Lines 6 and 12 both hold');
  expect(() => sceneOf({ lines: ['Calls put'] })).toThrow('No line of the driver');
  expect(() => sceneOf({ lines: [{ after: '*b', text: '{' }] })).toThrow('No line after "*b"');
});

test('each line of code has its own id, which it keeps when the lines above it change', () => {
  const idsOf = (driver: string) => crashOf({}, driver).driver.flatMap(({ id }) => id ?? []);
  const ids = idsOf(DRIVER);
  expect(new Set(ids).size).toBe(9);
  expect(idsOf(`int added;\n\n${DRIVER.replaceAll('\t', '  ')}`).slice(1)).toEqual(ids);
});

test('the proof is what the recording answers, and must show what its author says', () => {
  expect(crashOf().proof[0].session).toMatchObject([
    { command: 'frame 1' },
    { command: 'p tries', output: '$1 = 3' },
  ]);
  const proofOf = (frame: string, shows: RegExp) => () =>
    sceneOf({ proof: [{ frame, commands: ['p tries'], shows, note: 'So.' }] });
  expect(proofOf('outer', /= (4)/)).toThrow('picks nothing');
  expect(proofOf('inner', /(.)/)).toThrow('gets no answer');
  expect(proofOf('gone', /(.)/)).toThrow('no frame of "gone"');
});

test('the skill to revisit is the case’s own, and the case must exist', () => {
  expect(crashOf().revisit.mistake).toEqual({
    slug: 'kettle',
    title: 'Tea time',
    skill: 'read leaves',
  });
  expect(() => sceneOf({ revisit: { report: 'kettle', mistake: 'pot' } })).toThrow('cases/pot');
});

test('a lab used twice, and right answers that their length gives away, are refused', () => {
  expect(() => sceneOf({}, DRIVER, 2)).toThrow('use each lab once');
  expect(() => sceneOf({ causes: optionsOf('The cause, at great length') })).toThrow('longest');
  expect(() => sceneOf({ fixes: optionsOf('A') })).toThrow('shortest in "toy.fixes"');
});

test('the right cause and the right fix are in different places', () => {
  const { causes, fixes } = crashOf();
  expect(causes.findIndex(({ right }) => right)).not.toBe(fixes.findIndex(({ right }) => right));
});

test('the report stays text, and the patch has no header to pass for a change', () => {
  const { markup } = exam.render('toys', sceneOf());
  expect(markup).toContain('&lt;b&gt;');
  expect(markup.match(/(?<=<(ins|del) class="line">).*/g)).toEqual(['-old', '+new']);
});
