import { urlTo } from '../../components/kit/page/paths.ts';
import { embedPath } from '../../components/registry/scene.ts';
import { markup } from '../../drawing/html.ts';
import { frameSnippet } from '../../features/share/snippet.ts';
import type { Embed } from './catalogue.ts';

/** A static file cannot obey `maxwidth`, so this is the smallest frame that has the wide picture. */
const SIZE = { width: 960, height: 540 };

type EmbedName = Pick<Embed, 'slug' | 'id' | 'title' | 'siteTitle'>;

/**
 * WordPress listens to a frame only if the reply starts with a blockquote, which it shows until
 * the frame speaks. It drops `hidden`, which keeps the link out of sight in other hosts.
 */
function placeholder(url: string, title: string): string {
  return markup`<blockquote hidden><a href="${url}">${title}</a></blockquote>`.markup;
}

export function oembedOf({
  slug,
  id,
  title,
  siteTitle,
}: EmbedName): Record<string, string | number> {
  const url = urlTo(embedPath(slug, id));
  return {
    version: '1.0',
    type: 'rich',
    title,
    provider_name: siteTitle,
    provider_url: urlTo('/'),
    ...SIZE,
    html: placeholder(url, title) + frameSnippet({ embed: url, query: '', title, size: SIZE }),
  };
}

/** The address that a page offers for discovery. */
export function oembedLink({ slug, id }: EmbedName, pageUrl: string): string {
  const query = new URLSearchParams({ url: pageUrl, format: 'json' });
  return `${urlTo(embedPath(slug, id))}oembed.json?${query}`;
}
