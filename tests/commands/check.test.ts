import { cpSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { Project } from '../support/project.ts';

const project = new Project();
afterAll(() => project.remove());
project.unwound(
  ['new', 'sound', '--from', '-'],
  'ChildEBP RetAddr\na0001080 b1003011 kettle!Boil+0x40\na00010a0 b1004022 kettle!Fill+0x11\n',
);

/** Checks a copy of the scaffold with these edits, and gives the faults without the folder. */
function faultsAfter(slug: string, edits: [string, string | RegExp, string][]): string {
  const path = `content/cases/${slug}`;
  cpSync(project.path('content/cases/sound'), project.path(path), { recursive: true });
  for (const [file, old, fresh] of edits) project.edit(`${path}/${file}`, old, fresh);
  const { status, stderr } = project.unwound(['check', slug]);
  expect(status).toBe(1);
  return stderr.replaceAll(`${path}/`, '');
}

test('each fix gets a verdict, and a failure its shortest run', () => {
  const { status, stdout } = project.unwound(['check', 'sound']);
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /Unfixed: fails, "freed" in Boil.*\n +1 +user.check.*\n +2 +owner.clear.*\n +3 +owner.free.*\n +4 +user.read/,
  );
  expect(stdout).toMatch(/Fix "delay": fails[^]*Fix "lock-both": no order fails/);
});

test('one run lists the faults of every file', () => {
  const faults = faultsAfter('many', [
    ['index.mdx', 'Moderate', 'Easy'],
    ['index.mdx', 'id="scene"', 'id="sceen"'],
    ['index.mdx', '>kernel<', '>colonel<'],
    ['index.mdx', '## Verdict', '<Note /> [a]{fault}'],
    ['figures/scene.ts', '{actor1}', '{blue}'],
    ['figures/quiz.ts', 'questions: {', 'questions: {{'],
    ['figures/play.ts', "['lockUser', 'lockOwner']", "['lockUser']"],
  ]);
  expect(faults).toMatch(/^index.mdx: difficulty: .*"Gentle"/m);
  expect(faults).toMatch(/^index.mdx:29: <Figure> has id="sceen". Use one of .*"scene"/m);
  expect(faults).toMatch(/^index.mdx:27: <Term> "colonel" .* terms.ts/m);
  expect(faults).toMatch(/<Note> is not a component[^]*MDX reads \{fault\} as code/);
  expect(faults).toMatch(/^figures\/scene.ts: steps.0.caption: "blue" is not a hue/m);
  expect(faults).toMatch(/^figures\/quiz.ts:\d+: This file does not load/m);
  expect(faults).toMatch(/^figures\/play.ts: The right fix "lock-both" fails/m);
});

test('a term that is already defined, and a plan that does not add up, are faults', () => {
  const write = (file: string, value: string) =>
    project.write(`content/cases/notes/${file}`, `export default ${value};`);
  write('terms.ts', "{ core: { term: 'Kernel', definition: 'Mine.' } }");
  write('teach.ts', "{ plan: [{ minutes: 5, title: 'A', notes: 'B' }] }");
  const faults = faultsAfter('notes', []);
  expect(faults).toContain('terms.ts: "kernel" is already defined in content/glossary.ts');
  expect(faults).toContain('teach.ts: The plan takes 5 minutes');
});

test('a reason for safety that no run is given is a fault', () => {
  const faults = faultsAfter('unreached', [
    [
      'figures/play.ts',
      'safeBecause: [',
      "safeBecause: [{ made: ['owner.free', 'user.read'], why: 'Late.' },",
    ],
  ]);
  expect(faults).toContain('figures/play.ts: safeBecause never says "Late."');
});

test('a prompt is a fault once the case is no draft', () => {
  expect(faultsAfter('early', [['index.mdx', 'draft: true', 'draft: false']])).toMatch(
    /^model.ts: TODO on lines 1, \d+\. Write this part/m,
  );
});

test('broken YAML and broken MDX are told apart', () => {
  const faults = faultsAfter('syntax', [
    ['index.mdx', /^title: .*/m, 'title: a: b'],
    ['index.mdx', '</Finding>', ''],
  ]);
  expect(faults).toMatch(/^index.mdx: The front matter is not valid YAML/m);
  expect(faults).toMatch(/^index.mdx:\d+: The text is not valid MDX, at "<Finding/m);
});

test('a model that grows is blamed once, with what grows', () => {
  const faults = faultsAfter('grows', [
    ['model.ts', "{ buffer: 'buffer' }", "{ buffer: 'buffer', tries: 0 }"],
    ['model.ts', 'state.buffer = null;', "state.tries++; return 'clear';"],
  ]);
  expect(faults).toMatch(/^model.ts: The state grows without end: state.tries .* owner.clear/);
  expect(faults).toContain('Found 1 fault');
});

test('a clue whose passage is not in the prose is a fault', () => {
  const clue = 'clues: [{ see: It, suspect: That, type: kv, passage: no such words }]';
  const faults = faultsAfter('clue', [['index.mdx', /^clues:.*(\n .*)*/m, clue]]);
  expect(faults).toContain('passage, "no such words", is not in the prose');
});

test('a primer that does not exist is a fault', () => {
  const faults = faultsAfter('primer', [['index.mdx', 'minutes:', 'primers: [tea]\nminutes:']]);
  expect(faults).toContain('index.mdx: primers: There is no primer "tea"');
});

test('an unknown slug lists the cases', () => {
  const { status, stderr } = project.unwound(['check', '../sound']);
  expect(stderr).toMatch(/no case "..\/sound".*"sound"/);
  expect(status).toBe(1);
});
