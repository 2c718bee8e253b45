import { inlineFontCss } from '../../bundle/inline-fonts.ts';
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

export const SITE_CSS = [THEME_CSS, opening, ...Object.values(kinds), closing].join('');

/** A sandboxed frame may not fetch fonts from a plain host, so they go inside. */
export async function embedStyles(): Promise<string> {
  return SITE_CSS + embed + (await inlineFontCss());
}
