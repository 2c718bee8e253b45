import { inlineFontCss } from '../../bundle/inline-fonts.ts';
import { HUES } from '../../drawing/hues.ts';
import { THEME_CSS } from '../../drawing/theme-css.ts';
import embed from '../../exports/embed/embed.css?inline';
import closing from './closing.css?inline';
import opening from './opening.css?inline';

/** A kind's `style.css` is found here, so adding one takes no line elsewhere. */
const kinds = import.meta.glob<string>('../../components/*/style.css', {
  query: '?inline',
  import: 'default',
  eager: true,
});

const textHues = HUES.map((hue) => `.hue-${hue}{color:var(--${hue})}`);
const actorHues = HUES.filter((hue) => hue.startsWith('actor')).map(
  (hue) => `[data-hue=${hue}]{--hue:var(--${hue});--hue-wash:var(--${hue}-wash)}`,
);
const colours = [THEME_CSS, ...textHues, ...actorHues];

export const SITE_CSS = [...colours, opening, ...Object.values(kinds), closing].join('');

/** A sandboxed frame may not fetch fonts from a plain host, so they go inside. */
export async function embedStyles(): Promise<string> {
  return SITE_CSS + embed + (await inlineFontCss());
}
