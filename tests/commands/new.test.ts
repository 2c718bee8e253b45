import { existsSync, readdirSync, rmSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { HUNG_TASKS, RESOURCES } from '../../src/cli/authoring/test-support.ts';
import { Project } from '../support/project.ts';

const STACK = `ChildEBP RetAddr
a0001080 b1003011 kettle!Boil+0x40
a00010a0 b1004022 kettle!Fill+0x11
`;
const project = new Project();
afterAll(() => project.remove());

const make = (slug: string, text: string | Buffer = STACK) =>
  project.unwound(['new', slug, '--from', '-'], text);

test.each([
  ['no-stack', '*** Fatal System Error: 0x0000000a', /has no stack/, 'reconstructed'],
  ['utf-16', Buffer.from(`\ufeff${STACK.replaceAll('\n', '\r\n')}`, 'utf16le'), /^$/, 'Fill:'],
  ['mail', `From: a@b.example\n\n${STACK.replace(/^/gm, '> ')}`, /address on line 1\./, 'Fill:'],
  ['torn', STACK.replace('\na00010a0', '\n@@ torn\na00010a0'), /missing: line 3 /, 'Fill:'],
  ['bare', STACK.replace('kettle!Boil+0x40', '0xb1002040'), /^$/, "fault: '0xb1002040'"],
  [
    'odd-names',
    STACK.replace('Boil', "`anonymous namespace'::Pot<__FAULT__>::operator[]") +
      'a00010c0 b1004022 kettle!Fill+0x11\na00010e0 b1004022 kettle!constructor+0x11\n',
    /^$/,
    "'Fill#2':",
  ],
  [
    'two-traces',
    `${'noise\n'.repeat(40)}BUG: KASAN: use-after-free in boil+0x10/0x40
Call Trace:
 dump_stack+0x1/0x9
 boil+0x10/0x40

Freed by task 7:
 kfree+0x2/0x9
 pour+0x3/0x9`,
    /^$/,
    "fault: 'boil'",
  ],
  ['hung-tasks', HUNG_TASKS, /^$/, "fault: 'pour'"],
  ['resources', RESOURCES, /^$/, "fault: 'Boil'"],
])('the scaffold for the crash "%s" passes its check', (slug, text, warning, inStack) => {
  const { status, stderr } = make(slug, text);
  expect(stderr).toMatch(warning);
  expect(status).toBe(0);
  expect(project.read(`content/cases/${slug}/figures/stack.ts`)).toContain(inStack);
  expect(project.unwound(['new', `${slug}-note`, '--from', '-', '--note'], text).status).toBe(0);
  for (const each of [slug, `${slug}-note`])
    expect(project.unwound(['check', each])).toMatchObject({ status: 0, stderr: '' });
});

test('a case is never overwritten, and a primer keeps its name', () => {
  project.write('content/cases/mine/notes.txt', 'Mine');
  project.write('content/primers/basics/index.mdx', '');
  expect(make('mine').stderr).toContain('taken by content/cases/mine');
  expect(project.files('content/cases/mine')).toHaveLength(1);
  expect(make('basics').stderr).toContain('taken by content/primers/basics');
});

test.each([
  ['../up', STACK, 2, 'not a plain name'],
  ['Two Words', STACK, 2, 'not a plain name'],
  ['letter', 'Dear all', 1, 'holds no crash'],
])('"%s" is refused, and leaves nothing behind', (slug, text, code, cause) => {
  const listing = () => [readdirSync(project.root), project.files('content')];
  const before = listing();
  const { status, stderr } = make(slug, text);
  expect(stderr).toContain(cause);
  expect(status).toBe(code);
  expect(listing()).toEqual(before);
});

test('without Astro, or on an old Node, read works and the others say what they need', () => {
  const bare = new Project();
  // An installed package has these inside it.
  const bundled = ['@exodus', 'd3-array', 'internmap'];
  const packages = readdirSync(bare.path('node_modules')).filter((name) => !bundled.includes(name));
  for (const name of packages) rmSync(bare.path(`node_modules/${name}`), { recursive: true });
  bare.write('old.mjs', "Object.defineProperty(process.versions, 'node', { value: '20.20.0' });");
  const onOldNode = (args: string[]) =>
    bare.node(['--import', './old.mjs', 'src/cli/main.ts', ...args], STACK);
  expect(onOldNode(['read', '-']).status).toBe(0);
  for (const args of [['check'], ['new', 'a', '--from', '-'], ['dev'], ['build']]) {
    expect(bare.unwound(args, STACK).stderr).toMatch(/^unwound: Astro is not installed.*\n$/);
    expect(onOldNode(args).stderr).toMatch(/^unwound: .* needs Node.js 24 or later.*\n$/);
  }
  expect(existsSync(bare.path('content/cases'))).toBe(false);
  bare.remove();
});
