import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { load } from 'cheerio';
import { afterAll, expect, test } from 'vitest';
import { singleFile } from './single-file.ts';

const folder = mkdtempSync(join(tmpdir(), 'unwound-'));
afterAll(() => rmSync(folder, { recursive: true }));
mkdirSync(join(folder, 'lesson'));
writeFileSync(join(folder, 'icon.svg'), '<svg/>');
writeFileSync(
  join(folder, 'lesson/index.html'),
  `<title>&lt;b&gt; &amp; "x"</title><h1>&lt;b&gt; &amp; "x"</h1>
<p>See <a href="/sub/primers/a/#b">a &lt;primer&gt;</a>.</p><figure data-embed="/sub/embed/a/b/"></figure>`,
);

async function made(script, address) {
  return load((await singleFile({ folder, base: '/sub/', address }, '/lesson/', script)).html());
}

test('a title with markup stays text', async () => {
  const $ = await made('');
  expect([$('title').text(), $('h1').text()]).toEqual(['<b> & "x"', '<b> & "x"']);
});

test('a closing tag in the script neither ends it nor changes its meaning', async () => {
  const $ = await made('"<!--<script></script>"');
  expect(eval($('script').text())).toBe('<!--<script></script>');
});

test('with no public address, a link into the site leaves only its words', async () => {
  const $ = await made('');
  expect($('p').text()).toBe('See a <primer>.');
  expect($('a, [data-embed]')).toHaveLength(0);
});

test('with a public address, links and embeds point there', async () => {
  const $ = await made('', 'https://a.example/sub/');
  expect($('a').attr('href')).toBe('https://a.example/sub/primers/a/#b');
  expect($('figure').attr('data-embed')).toBe('https://a.example/sub/embed/a/b/');
});
