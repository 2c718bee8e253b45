// After a change to a schema or to its comments, `./run snapshots` writes the tables again.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filled, sectionsIn } from '../scripts/reference/fill.ts';
import { SECTIONS } from '../scripts/reference/sections.ts';

const file = join(import.meta.dirname, '../docs/reference.md');
const page = readFileSync(file, 'utf8');

test('the tables of docs/reference.md are those of the schemas', async () => {
  await expect(filled(page)).toMatchFileSnapshot(file);
});

test('everything that an author can write has one table', () => {
  expect(sectionsIn(page).sort()).toEqual([...SECTIONS.keys()].sort());
});

test.each([...SECTIONS])('every field of %s has a meaning', (_, fields) => {
  expect(fields).not.toEqual([]);
  expect(fields.filter(({ meaning }) => !meaning).map(({ path }) => path)).toEqual([]);
});

test('the reference sends no author to the source', () => {
  expect(page).not.toMatch(/\bsrc\//);
});
