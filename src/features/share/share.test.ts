import { load } from 'cheerio';
import { afterEach, expect, test, vi } from 'vitest';
import { fontFaceCss } from '../../drawing/fonts.ts';
import { carriedFonts } from './fonts.ts';
import { frameSnippet, resizeSnippet } from './snippet.ts';

const embed = 'https://example.org/course/embed/my-crash/stack/';

afterEach(() => vi.unstubAllGlobals());

test('a title with markup in it stays the text of one attribute', () => {
  const title = `"><script>a && b</script> 'c'`;
  const $ = load(frameSnippet({ embed, query: '?step=2', title }), null, false);
  expect($('*')).toHaveLength(1);
  expect($('iframe').attr()).toMatchObject({ title, allow: 'fullscreen' });
});

test('a frame keeps the base path and the run, and adds the theme', () => {
  const query = '?run=1&moves=a.open,b.event:two';
  const $ = load(frameSnippet({ embed, query, title: 'Play', theme: 'dark' }));
  expect($('iframe').attr('src')).toBe(`${embed}${query}&theme=dark`);
});

test('the resizing script is found under the base path', () => {
  expect(load(resizeSnippet(embed))('script').attr('src')).toBe(
    'https://example.org/course/embed/resize.js',
  );
});

test('a file carries only the three faces that pictures use', async () => {
  vi.stubGlobal('fetch', (url: string) => Promise.resolve(new Response(url)));
  const css = await carriedFonts(fontFaceCss(({ id }) => `/course/${id}`));
  expect([...css.matchAll(/base64,(.*?)\)/g)].map(([, data = '']) => atob(data))).toEqual([
    '/course/sans-400',
    '/course/sans-600',
    '/course/mono-400',
  ]);
});

test('a font that does not arrive is named', async () => {
  vi.stubGlobal('fetch', () => Promise.resolve(new Response('', { status: 404 })));
  await expect(carriedFonts(fontFaceCss(({ id }) => `/${id}`))).rejects.toThrow(
    'The font "/sans-400" answered 404.',
  );
});
