import { FACES, fontRule } from '../drawing/fonts.ts';
import { subset } from './subset.ts';

let css: Promise<string> | undefined;

async function write(): Promise<string> {
  const rules = FACES.map(async (face) => {
    const url = `data:font/woff2;base64,${(await subset(face)).toString('base64')}`;
    return fontRule(face, `Unwound ${face.family}`, url, 'block');
  });
  // Inline fonts cannot arrive late, so pictures use the text's families and need none of their own.
  const shared = ':root:root{--figure-sans:var(--sans);--figure-mono:var(--mono)}';
  return (await Promise.all(rules)).join('') + shared;
}

/** Every face as a data URL, for where font files are blocked or cannot travel with the page. */
export function inlineFontCss(): Promise<string> {
  return (css ??= write());
}
