import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import * as authoring from '../../src/lesson/authoring.ts';
import { Project } from '../support/project.ts';

const project = new Project();
afterAll(() => project.remove());

test('the examples in docs/reference.md make a finished case', () => {
  const page = readFileSync(join(import.meta.dirname, '../../docs/reference.md'), 'utf8');
  const examples = [...page.matchAll(/`([\w/.]+)`:\n\n(`{3,})\w+\n([^]*?\n)\2\n/g)];
  const text = (name: string) => examples.find(([, file]) => file === name)?.[3] ?? '';
  expect(examples).not.toEqual([]);
  expect(examples.filter(([, file]) => file.endsWith('.ts'))).toHaveLength(
    page.split('```ts\n').length - 1,
  );
  const labs = join(import.meta.dirname, '../../content/labs');
  cpSync(labs, project.path('content/labs'), { recursive: true });
  project.unwound(['new', 'kettle', '--from', '-'], text('crash.txt'));
  for (const [, file, , code] of examples) project.write(`content/cases/kettle/${file}`, code);
  expect(project.unwound(['check', 'kettle'])).toMatchObject({ status: 0, stderr: '' });
  for (const name of Object.keys(authoring)) expect(page).toContain(`export default ${name}({`);

  project.write('content/cases/tour/model.ts', text('tour.ts'));
  project.write(
    'content/cases/tour/index.mdx',
    text('index.mdx').replace(/\n---\n[^]*/, '\n---\n\nThe pot had been freed.\n'),
  );
  const { stdout, stderr } = project.unwound(['check', 'tour']);
  expect(stderr).toBe('');
  expect(stdout).toContain('A request was never served.');
});
