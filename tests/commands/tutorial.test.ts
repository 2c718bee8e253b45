import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { Project } from '../support/project.ts';

const project = new Project();
afterAll(() => project.remove());

test('the tutorial’s examples make a short note, and then a checked case, with no advice', () => {
  const tutorial = readFileSync(join(import.meta.dirname, '../../docs/authoring.md'), 'utf8');
  const [note, grown] = tutorial
    .split('## 6. Grow it')
    .map((part) => [...part.matchAll(/`([\w/.]+)`:\n\n```\w+\n([^]*?\n)```\n/g)]);
  const follow = (examples: typeof note) => {
    for (const [, file, text] of examples) project.write(`content/cases/kettle/${file}`, text);
    const { status, stdout, stderr } = project.unwound(['check', 'kettle']);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    return stdout;
  };

  expect(note.map(([, file]) => file)).toEqual(['crash.txt', 'index.mdx', 'figures.ts']);
  project.unwound(['new', 'kettle', '--from', '-', '--note'], note[0][2]);
  expect(follow(note)).toBe('kettle\n\nChecked 1 case, and found no fault.\n');
  expect(project.files('content/cases/kettle')).toHaveLength(3);

  const verdicts = follow(grown);
  expect(verdicts).toMatch(/Fix "sleep": fails[^]*Fix "wait": no order fails/);
  expect(verdicts).not.toContain('figures.ts');
});

test('one run lists each fault of each figure in figures.ts', () => {
  project.unwound(['new', 'many', '--from', '-', '--note'], 'Call Trace:\n boil+0x1/0x9\n');
  const file = 'content/cases/many/figures.ts';
  project.edit(file, "fault: 'boil'", "fault: 'bowl', frames: { pour: { job: 'Pours.' } }");
  project.edit(file, 'fails: true', 'fail: true');
  const { stderr } = project.unwound(['check', 'many']);
  expect(stderr).toMatch(
    /figures.ts: stack: "pour" is not a frame[^]*figures.ts: stack: "bowl" is not/,
  );
  expect(stderr).toMatch(/figures.ts: replay: table.2.*"fail"/);
  expect(stderr).toContain('Found 3 faults');

  project.edit(file, 'export default {', 'export default {{');
  expect(project.unwound(['check', 'many']).stderr).toMatch(/does not load[^]*Found 1 fault/);
});
