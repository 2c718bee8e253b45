import { load } from 'cheerio';
import { expect, test, vi } from 'vitest';
import { oembedOf } from './oembed.ts';

test('a title with markup and quotes stays text in the frame that oEmbed offers', () => {
  const title = `<b>"Tom" & 'Jerry'</b></iframe>`;
  vi.stubEnv('SITE', 'https://unwound.example/');
  const $ = load(String(oembedOf({ slug: 'a', id: 'b', title }).html));
  expect($('body *')).toHaveLength(3);
  expect($('blockquote > a').text()).toBe(title);
  expect($('iframe').attr('title')).toBe(title);
});
