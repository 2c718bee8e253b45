import { expect, test } from 'vitest';
import type { CourseEntry } from './entry.ts';
import { pathsOf } from './paths.ts';

const primer = (id: string) => ({ collection: 'primers', id, data: {} });
const aCase = (id: string, platform: string, primers?: string[], body = '') => ({
  collection: 'cases',
  id,
  folder: `content/cases/${id}`,
  data: { platform, primers },
  body,
});
const paths = (...course: object[]) =>
  pathsOf(course as CourseEntry[]).map(
    ({ system, lessons }) => `${system}: ${lessons.map(({ id }) => id).join(' ')}`,
  );

test('a primer stands once on a path, before the first case that needs it, and on no other', () => {
  expect(
    paths(
      primer('stacks'),
      primer('network'),
      aCase('w1', 'Windows x86', ['stacks']),
      aCase('l1', 'Linux x64', ['stacks']),
      aCase('w2', 'Windows x64', ['network', 'stacks']),
    ),
  ).toEqual(['Windows: stacks w1 network w2', 'Linux: stacks l1']);
});

test('a primer that no case lists is on every path, at its own place', () => {
  expect(paths(aCase('w', 'Windows'), primer('tools'), aCase('l', 'Linux'))).toEqual([
    'Windows: w tools',
    'Linux: tools l',
  ]);
});

test('a case with no list needs the primers that it links to, and any platform has a path', () => {
  expect(
    paths(
      primer('stacks'),
      aCase('l1', 'Linux x64', []),
      aCase('l2', 'linux/arm64', undefined, 'See [stacks](/primers/stacks/).'),
      aCase('b', 'FreeBSD 14', ['stacks']),
    ),
  ).toEqual(['Linux: l1 stacks l2', 'FreeBSD: stacks b']);
});

test('an unknown primer is refused, with those that exist', () => {
  expect(() => paths(primer('stacks'), aCase('w', 'Windows', ['stack']))).toThrow(
    /cases\/w\/index.mdx.*no primer "stack".*"stacks"/,
  );
});
