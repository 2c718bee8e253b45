import { posix } from 'node:path';
import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { cruiseFiles } from './cruise.ts';

const KIT = [
  'src/lesson/authoring.ts',
  'src/model/index.ts',
  'src/crash/index.ts',
  'content/a.ts',
  'templates/a.ts',
];

/** The rules broken by a project that has only these imports, each a file and what it asks for. */
async function broken(imports, write = (path) => `import '${path}';`) {
  const files = new Map(KIT.map((file) => [file, '']));
  for (const [file, path] of imports)
    if (path.startsWith('.')) files.set(posix.join(file, '..', path), '');
  for (const [file, path] of imports)
    files.set(file, file.endsWith('.astro') ? `---\n${write(path)}\n---\n<p />` : write(path));
  const { summary } = await cruiseFiles([...files]);
  return [...new Set(summary.violations.map(({ rule }) => rule.name))];
}

test.each([
  ['layers', 'src/crash/a.ts', './linux/b.ts', '../model/index.ts'],
  ['layers', 'src/components/stack/a.ts', '../../drawing/b.ts', '../../lesson/b.ts'],
  ['layers', 'src/components/stack/a.test.ts', '../kit/b.ts', '../../exports/b.ts'],
  ['layers', 'src/components/prose/A.astro', './B.astro', '../../layouts/Page.astro'],
  ['layers', 'src/cli/a.ts', '../exports/b.ts', '../pages/b.ts'],
  ['layers', 'src/cli/a.ts', './b.ts', '../../scripts/b.ts'],
  ['layers', 'src/site/a.ts', 'virtual:lessons', '../../content/cases/toy/model.ts'],
  ['parent-folder', 'src/crash/findings/rules/a.ts', '../tables/b.ts', '../b.ts'],
  ['parent-folder', 'src/crash/findings/rules/a.ts', '../../base/b.ts', '../../index.ts'],
  ['sealed', 'src/crash/a.ts', '@exodus/bytes/utf8.js', 'node:fs'],
  ['sealed', 'src/model/a.ts', './b.ts', 'vitest'],
  ['layers', 'src/audit/a.ts', './b.ts', '../cli/b.ts'],
  ['audit', 'src/audit/a.ts', 'playwright-core', '@playwright/test'],
  ['unresolved', 'src/drawing/a.ts', 'd3-selection', 'd3'],
  ['lesson-kit', 'content/glossary.ts', '#figures', '../src/lesson/terms.ts'],
  ['lesson-kit', 'content/cases/toy/model.ts', '#model', 'node:fs'],
  ['lesson-kit', 'content/cases/toy/figures/a.ts', '../b.ts', '../../other/b.ts'],
  ['lesson-kit', 'content/cases/toy/model.test.ts', 'node:fs', '../other/model.ts'],
  ['lesson-kit', 'templates/case/figures/a.ts', '#figures', '../../../src/lesson/terms.ts'],
])('%s: %s may import %s but not %s', async (rule, file, good, bad) => {
  expect(await broken([[file, good]])).toEqual([]);
  expect(await broken([[file, bad]])).toEqual([rule]);
});

test.each([
  ['a type', (path) => `import type { B } from '${path}';`],
  ['a call', (path) => `await import('${path}');`],
])('cycles are refused, also by way of %s', async (_, write) => {
  const folders = [
    ['src/components/prose/A.astro', '../stack/b.ts'],
    ['src/components/stack/c.ts', '../prose/d.ts'],
  ];
  const files = [
    ['src/drawing/a.ts', './b.ts'],
    ['src/drawing/b.ts', './a.ts'],
  ];
  expect(await broken(folders, write)).toEqual(['folder-cycle']);
  expect(await broken(files, write)).toEqual(['file-cycle']);
});

test('a new folder has to be given its place', async () => {
  expect(await broken([['src/misc/a.ts', '../drawing/b.ts']])).toEqual(['no-layer']);
});

test('a component may use the DOM, but crash/ and model/ may not', async () => {
  const eslint = new ESLint();
  const rulesIn = async (filePath) => {
    const [{ messages }] = await eslint.lintText('export const title = document.title;', {
      filePath,
    });
    return messages.map(({ ruleId }) => ruleId);
  };
  expect(await rulesIn('src/components/a.ts')).toEqual([]);
  for (const file of ['src/crash/linux/a.ts', 'src/model/a.ts'])
    expect(await rulesIn(file)).toEqual(['no-restricted-globals']);
});
