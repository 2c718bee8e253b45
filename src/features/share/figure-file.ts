/** One figure as one HTML file. The Embed dialog and `unwound save` both use it: no DOM, no Node. */
import { escapeScript } from '../../bundle/inline-script.ts';
import { FONT_NOTICE } from '../../drawing/fonts.ts';
import { Html, markup } from '../../drawing/html.ts';
import type { Theme } from '../../drawing/palette.ts';
import { OPENING_SCRIPT, SAVED_FILE_POLICY } from './lone-page.ts';

/** Its name in `/embed/SLUG/ID/`. */
export const PARTS_FILE = 'figure.json';

/** What the build writes for each figure. Paths are from the site's root, without its base. */
export interface FigureParts {
  slug: string;
  id: string;
  kind: string;
  /** Plain text, as is the credit. */
  title: string;
  credit: string;
  /** Whether it has an embed, and so can fill a window. The other kinds scroll like text. */
  fillsWindow: boolean;
  /** It has the credit in it, and no link. */
  markup: string;
  styles: string[];
  /** Its model or its recordings, which come before the runtime. */
  scripts: string[];
  runtime: string;
}

/** `read` gives the text at a path of the site. `?theme=` in the file's address overrides `theme`. */
export async function figureFile(
  parts: FigureParts,
  read: (path: string) => string | Promise<string>,
  theme?: Theme,
): Promise<string> {
  const [styles, scripts] = await Promise.all([
    Promise.all(parts.styles.map(read)),
    Promise.all([...parts.scripts, parts.runtime].map(read)),
  ]);
  return markup`<!doctype html>
<html lang="en-GB"${parts.fillsWindow && markup` data-embedded`}${theme && markup` data-theme="${theme}"`}><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${SAVED_FILE_POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${parts.title}</title><meta name="description" content="${parts.credit}">
<!-- ${FONT_NOTICE} -->
<script>${new Html(OPENING_SCRIPT)}</script><style>${new Html(styles.join(''))}</style></head>
<body><main data-lesson="${parts.slug}"><h1 class="visually-hidden">${parts.title}</h1>${new Html(parts.markup)}</main>
${scripts.map((script) => markup`<script>${new Html(escapeScript(script))}</script>`)}</body></html>
`.markup;
}
