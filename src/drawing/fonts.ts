/** A font that ships with the site. Each is a modified subset, so it is given a name of our own. */
export interface Face {
  id: string;
  family: 'Serif' | 'Sans' | 'Mono';
  weight: 400 | 600;
  style: 'normal' | 'italic';
  source: string;
}

export const FONT_NOTICE =
  'Set in subsets of Source Serif, Source Sans and JetBrains Mono, under the SIL Open Font License 1.1.';

const SOURCES = { Serif: 'source-serif-4', Sans: 'source-sans-3', Mono: 'jetbrains-mono' };

function face(
  family: Face['family'],
  weight: Face['weight'],
  style: Face['style'] = 'normal',
): Face {
  const name = SOURCES[family];
  return {
    id: `${family.toLowerCase()}-${style === 'italic' ? style : weight}`,
    family,
    weight,
    style,
    source: `@fontsource/${name}/files/${name}-latin-${weight}-${style}.woff2`,
  };
}

export const FACES = [
  face('Serif', 400),
  face('Serif', 600),
  face('Serif', 400, 'italic'),
  face('Sans', 400),
  face('Sans', 600),
  face('Mono', 400),
];

export function fontRule(
  { weight, style }: Face,
  family: string,
  url: string,
  display: string,
): string {
  return `@font-face{font-family:"${family}";font-weight:${weight};font-style:${style};font-display:${display};src:url(${url})}`;
}

/**
 * A font that loads late would reflow prose, so prose does without it (`optional`). Pictures are
 * laid out for these fonts' widths and cannot reflow, so they always take it (`swap`).
 */
export function fontFaceCss(urlOf: (face: Face) => string): string {
  return FACES.flatMap((each) => [
    fontRule(each, `Unwound ${each.family}`, urlOf(each), 'optional'),
    each.family === 'Serif'
      ? ''
      : fontRule(each, `Unwound Figure ${each.family}`, urlOf(each), 'swap'),
  ]).join('');
}
