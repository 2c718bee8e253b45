import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { toyScene } from '../kit/define/test-support.ts';
import { isRight } from './answer.ts';
import { gdb } from './index.ts';
import { labFrom } from './lab-files.ts';
import { placesIn } from './session/lab.ts';
import { answerAt } from './session/lookup.ts';
import { changes, parse } from './session/spelling.ts';
import { DRIVER, RECORDING } from './session/test-support.ts';
import { materialsOf } from '../kit/define/materials.ts';

const texts = {
  'content/labs/toy/recording.json': JSON.stringify(RECORDING),
  'content/labs/toy/driver.c': DRIVER,
  'content/labs/toy/trigger.c': '',
};

function solved(commands, answer) {
  const questions = { it: { ask: 'What?', hints: ['Look.'], why: 'So.', commands, answer } };
  return gdb({ questions }).compile(materialsOf({ path: 'content/cases/toy', texts })).questions[0];
}

test('a question takes its commands’ numbers and its answer from the recording', () => {
  const question = solved(
    ['lx-ps', ['lab-task {}', /(\d+) +trigger/], 'up', 'p waited'],
    /= (\d+)/,
  );
  expect(question.worked[1].command).toBe('lab-task 31');
  expect(question.answer).toBe('255');
});

test('a long answer is cut to the lines around what is picked', () => {
  const [{ output, notes }] = solved(['list 1,60'], /int (outer)/).worked;
  expect(output).toMatch(/^38\t.*int outer.*\n45\t[^\n]*$/s);
  expect(notes).toEqual([{ words: 'These are lines 38 to 45 of 60.' }]);
});

test.each([
  [['p tries'], /(.)/, /"p tries" gets no answer from gdb.*frame 1; print tries/],
  [['p req'], /flags = (\d+)/, /picks nothing from the answer to "p req": "\$1 = /],
  [['p req'], /0x/, /the first group of/],
  [[['frame {}', /(.)/]], /(.)/, /Put a command before it/],
])('the author is told what is wrong with %j', (commands, answer, message) => {
  expect(() => solved(commands, answer)).toThrow(message);
});

test('a lab with no recording is named', () => {
  expect(() => toyScene(gdb({ lab: 'tea' }))).toThrow(
    'There is no content/labs/tea/recording.json',
  );
});

test.each([
  ['255', ['255', '0xFF', ' $3 = 255. '], ['ff', '25', '-255', '']],
  ['-16', ['-16', '-0x10'], ['16']],
  [
    '0xffff888000000a00',
    ['FFFF888000000A00', '(struct r *) 0x0ffff888000000a00'],
    ['0xffff888000000a01'],
  ],
  ['0x0', ['0', '0x000'], ['', '0x']],
  ['IN_FLIGHT', ['in_flight,', '`IN_FLIGHT`'], ['IDLE', 'FLIGHT']],
])('the answer %s has several spellings', (answer, right, wrong) => {
  expect([...right, ...wrong].filter((typed) => isRight(typed, answer))).toEqual(right);
});

test.each([
  ['86', ['driver.c:86', 'line 86', 'link->key = 86', 'key=0x56'], ['85 86', 'line 186']],
  ['0', ['NULL', 'counter = 0'], ['counter']],
  ['-1073741824', ['0xc0000000', '3221225472', '−1,073,741,824'], ['1073741824']],
])('the number %s may be copied with its name, or spelt another way', (answer, right, wrong) => {
  expect([...right, ...wrong].filter((typed) => isRight(typed, answer))).toEqual(right);
});

// Two commands that gdb answered differently must never be taken for one.
test.each(
  readdirSync('content/labs', { withFileTypes: true }).filter((each) => each.isDirectory()),
)('every command recorded in $name gets its own answer', ({ name }) => {
  const lab = labFrom((file) => readFileSync(`content/labs/${name}/${file}`, 'utf8'));
  const wrong = lab.threads.flatMap(placesIn).flatMap((place) =>
    Object.entries({ ...lab.answers, ...place.thread.answers, ...place.frame.answers })
      .filter(([typed, at]) => {
        const command = parse(typed);
        return changes(command) || answerAt(lab, place, command) !== lab.texts[at].trimEnd();
      })
      .map(([typed]) => typed),
  );
  expect([...new Set(wrong)]).toEqual([]);
});
