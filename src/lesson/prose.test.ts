import { expect, test } from 'vitest';
import { proseFaults } from './prose.ts';

const faults = (mdx: string) => proseFaults(mdx, { figures: [] }).map(({ cause }) => cause);

test.each(['{pot}', '{wed, wed_hif2}', '{pot.heat}', '{free(pot)}', '{a + 1}'])(
  '%s would stop a build, and is a fault',
  (braces) => {
    expect(faults(`It has ${braces} in it.`)).toEqual([
      expect.stringContaining(`MDX reads ${braces} as code`),
    ]);
  },
);

test.each([
  "{' '}",
  '{/* a remark */}',
  '{0x10}',
  '{Math.PI}',
  '{heat}',
  '{[1].map((each) => each)}',
  '\\{pot}',
  '`{pot}`',
])('%s builds, and is none', (braces) => {
  expect(faults(`export const heat = 9;\n\nIt has ${braces} in it.`)).toEqual([]);
});

test('every fault of syntax is listed with its line, and hides no other fault', () => {
  const mdx = [
    'It took <1s.',
    'See {b367-1 x}.',
    '<Figure id="stack">',
    'Both {a, b}.',
    '    free(pot);',
  ].join('\n\n');
  const found = proseFaults(mdx, { figures: ['stack'] });
  expect(found.map(({ line }) => line)).toEqual([1, 3, 5, 7, 9]);
  expect(found[0].cause).toContain('at "It took <1s."');
  expect(found[4].cause).toContain('Indenting');
});

test('a closing tag is not blamed for its faulty opening one', () => {
  expect(faults('<Fold title=It>\n\nWords.\n\n</Fold>')).toHaveLength(1);
});

test.each(['', '\ufeff', '\n'])(
  'front matter after %j is not read as prose, and its lines count',
  (start) => {
    const mdx = `${start}---\r\nreport: { by: us, date: 6 May }\r\n---\r\n\r\n{pot}\r\n`;
    expect(proseFaults(mdx, {}).map(({ line }) => line)).toEqual([start === '\n' ? 6 : 5]);
  },
);
