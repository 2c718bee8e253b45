import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { withPortableSite } from './build.ts';
import { save } from './save.ts';

const site = mkdtempSync(join(tmpdir(), 'unwound-'));
const out = join(site, 'out.html');
const parts = { markup: '<p>Boiled</p>', styles: [], scripts: [], runtime: '/embed/runtime.js' };
mkdirSync(join(site, 'embed/kettle/stack'), { recursive: true });
writeFileSync(join(site, 'embed/kettle/stack/figure.json'), JSON.stringify(parts));
writeFileSync(join(site, parts.runtime), 'start()');

vi.mock('./build.ts', () => ({ withPortableSite: vi.fn((use) => use(site)) }));
vi.mock('./io/terminal.ts');
beforeEach(() => {
  vi.clearAllMocks();
  rmSync(out, { force: true });
});
afterAll(() => rmSync(site, { recursive: true }));

test('it writes the figure with its script', async () => {
  await save.run(['kettle', 'stack', '--out', out]);
  expect(readFileSync(out, 'utf8')).toMatch(/<p>Boiled<\/p>[^]*<script>start\(\)<\/script>/);
});

test('it refuses a file that exists, or a folder that does not, before it builds', async () => {
  writeFileSync(out, 'mine');
  await expect(save.run(['kettle', 'stack', '--out', out])).rejects.toThrow('never overwrites');
  const lost = join(site, 'missing/out.html');
  await expect(save.run(['kettle', 'stack', '--out', lost])).rejects.toThrow('folder does not');
  expect(readFileSync(out, 'utf8')).toBe('mine');
  expect(withPortableSite).not.toHaveBeenCalled();
});

test.each([
  [['pot', 'stack'], 'CommandError', 'There is no lesson "pot". There are: kettle.'],
  [['kettle', '..'], 'CommandError', '"kettle" has no figure "..". It has: stack.'],
  [['kettle'], 'UsageError', 'Give a lesson and one of its figures.'],
])('%j is refused', async (words, name, message) => {
  await expect(save.run([...words, '--out', out])).rejects.toMatchObject({ name, message });
});
