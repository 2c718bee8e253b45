import { load } from 'cheerio';
import { expect, test } from 'vitest';
import { EDITIONS } from './manifest.ts';
import { scormFiles } from './package.ts';

const PAGE = '<h1>&lt;b&gt;Tom &amp; "Jerry"&lt;/b&gt;</h1>';

test.each(EDITIONS)('a title with markup stays text in a SCORM %s manifest', (edition) => {
  const $ = load(scormFiles(load(PAGE), '0x9f', edition)['imsmanifest.xml'], { xml: true });
  expect($('item > title').text()).toBe('<b>Tom & "Jerry"</b>');
  expect($('b')).toHaveLength(0);
});

test('a slug that starts with a digit still gives a valid identifier', () => {
  const $ = load(scormFiles(load(PAGE), '0x9f', '12')['imsmanifest.xml'], { xml: true });
  expect($('manifest').attr('identifier')).toMatch(/^[a-z][\w-]*$/);
});
