import { expect, test } from 'vitest';
import { addressOf } from './address.ts';
import { unwound } from './test-support.ts';

test('the base may be given by --base, by --site, or by both alike', () => {
  const address = { base: '/a/b/', origin: 'https://example.org:8443' };
  expect(addressOf({ base: 'a/b', site: address.origin })).toEqual(address);
  expect(addressOf({ site: `${address.origin}/a/b` })).toEqual(address);
  expect(addressOf({ base: '/a/b/', site: `${address.origin}/a/b` })).toEqual(address);
  expect(addressOf({})).toEqual({ base: '/' });
});

test.each(['/a b', '/a"b', '/a/../b', '/<b>', '/$&', 'https://example.org/a'])(
  'the base %s is refused, and quoted',
  (base) => expect(() => addressOf({ base })).toThrow(`"${base}" is not a plain path`),
);

test.each(['example.org', 'ftp://example.org', 'https://a"b.example', 'https://example.org/?a'])(
  'the site %s is refused, and quoted',
  (site) => expect(() => addressOf({ site })).toThrow(`"${site}" is not a plain web address`),
);

test('two different paths are refused', () => {
  expect(() => addressOf({ base: '/a', site: 'https://example.org/b' })).toThrow('Give one path');
});

test('a port that is no port is a usage error', () => {
  const { status, stderr } = unwound(['serve', '--port', '70000']);
  expect(status).toBe(2);
  expect(stderr).toContain('The port is "70000"');
});
