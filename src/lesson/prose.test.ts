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
