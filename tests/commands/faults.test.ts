import { afterAll, expect, test } from 'vitest';
import { Project } from '../support/project.ts';

const project = new Project();
afterAll(() => project.remove());

function faultsAfter(
  slug: string,
  edits: [string, string | RegExp, string][],
  added: Record<string, string> = {},
): string[] {
  const path = `content/cases/${slug}`;
  project.unwound(
    ['new', slug, '--from', '-'],
    'ChildEBP RetAddr\na0001080 b1003011 kettle!Boil+0x40\na00010a0 b1004022 kettle!Fill+0x11\n',
  );
  for (const [file, old, fresh] of edits) project.edit(`${path}/${file}`, old, fresh);
  for (const [file, value] of Object.entries(added))
    project.write(`${path}/${file}`, `export default ${value};`);
  const lines = project.unwound(['check', slug]).stderr.split('\n');
  return lines.filter((line) => line.startsWith(path)).map((line) => line.slice(path.length + 1));
}

test('the faults of front matter and of terms each have a line that names the file', () => {
  expect(
    faultsAfter(
      'facts',
      [
        ['index.mdx', 'Moderate', 'Easy'],
        ['index.mdx', 'minutes:', 'minuets:'],
      ],
      { 'terms.ts': "{ pot: { term: 'Pot' }, lid: { term: 3, definition: 'It.' } }" },
    ),
  ).toEqual([
    'index.mdx: "minuets" is not a field. Did you mean "minutes"?',
    'index.mdx: difficulty: give one of "Gentle", "Moderate", "Hard", not "Easy"',
    'terms.ts: pot.definition: this is missing. Give text in quotes',
    'terms.ts: lid.term: give text in quotes, not 3',
  ]);
});

test('a trainer’s notes have all their faults listed', () => {
  const plan = "plan: [{ minutes: 5, title: 'A', notes: '[B]{red}', figures: ['x', 'y'] }]";
  expect(faultsAfter('notes', [], { 'teach.ts': `{ ${plan} }` })).toEqual(
    ['"red" is not a hue', 'takes 5 minutes', 'figure "x"', 'figure "y"'].map((words) =>
      expect.stringMatching(new RegExp(`^teach.ts: .*${words}`)),
    ),
  );
});

test('a model’s mistakes are listed once each, from every thread and fix', () => {
  expect(
    faultsAfter('lines', [
      ['model.ts', /kernel\.use\([^)]*\)/, "kernel.use('bufer')"],
      ['model.ts', /kernel\.free\([^)]*\)/, "kernel.free('buffr')"],
      ['model.ts', /lock: '\w+'/, "lock: 'lokc'"],
    ]).sort(),
  ).toEqual(
    ['owner.free.*"buffr"', 'owner.lock.*"lokc"', 'user.lock.*"lokc"', 'user.read.*"bufer"'].map(
      (words) => expect.stringMatching(new RegExp(`^model.ts: Line "${words}`)),
    ),
  );
});
