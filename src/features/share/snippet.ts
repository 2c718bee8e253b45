/** The HTML that a trainer pastes into another page. */
import { markup } from '../../drawing/html.ts';
import type { Theme } from '../../drawing/palette.ts';

export interface IframeOptions {
  /** The absolute address of the figure's own page. */
  embed: string;
  /** The step or run, as in the figure's link. */
  query: string;
  title: string;
  /** Without one, the frame follows each viewer's system. */
  theme?: Theme;
  size?: { width: number; height: number };
}

const SLIDE = { width: 960, height: 540 };

export function frameSnippet({ embed, query, title, theme, size = SLIDE }: IframeOptions): string {
  const fields = [query.replace(/^\?/, ''), theme && `theme=${theme}`];
  const address = new URL(embed);
  address.search = fields.filter(Boolean).join('&');
  return markup`<iframe src="${address.href}" title="${title}" width="${size.width}" height="${size.height}" allow="fullscreen" style="max-width:100%;border:0"></iframe>`
    .markup;
}

export function resizeSnippet(embed: string): string {
  // With its end tag in the tagged template, the bundler would add helpers to the dialog's script.
  return `${markup`<script src="${new URL('../../resize.js', embed).href}" async>`}</script>`;
}
