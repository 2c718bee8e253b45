/** The faces that pictures use, taken from the page so that a saved file can carry them. */
import type { Sheet } from '../../drawing/standalone.ts';

const SANS = 'Unwound Sans';
const MONO = 'Unwound Mono';

export const PAGE_FAMILIES: Sheet['families'] = {
  sans: `"${SANS}",sans-serif`,
  bold: `"${SANS}",sans-serif`,
  mono: `"${MONO}",monospace`,
};

async function dataUrlOf(url: string): Promise<string> {
  if (url.startsWith('data:')) return url;
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The font "${url}" answered ${response.status}.`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  return `data:font/woff2;base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))}`;
}

/** `pageCss` holds `@font-face` rules, whose URLs are paths on the site, or data URLs offline. */
export async function carriedFonts(pageCss: string): Promise<string> {
  const rules = (pageCss.match(/@font-face\{[^}]*\}/g) ?? []).filter((rule) =>
    [SANS, MONO].some((family) => rule.includes(`"${family}"`)),
  );
  if (rules.length === 0) throw new Error(`The page does not declare "${SANS}".`);
  const carried = rules.map(async (rule) => {
    const [, url = ''] = /url\((.*)\)/.exec(rule) ?? [];
    // `font-display: optional` goes: an image is painted once, and could miss the font.
    return rule.replace(url, await dataUrlOf(url)).replace(/font-display:\w+;/, '');
  });
  return (await Promise.all(carried)).join('');
}
