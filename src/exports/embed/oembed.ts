import { markup } from '../../drawing/html.ts';
import { frameSnippet } from '../../features/share/snippet.ts';

/** A static answer cannot obey `maxwidth`, so it is modest: the least at which all is full size. */
const SIZE = { width: 768, height: 432 };

interface Subject {
  title: string;
  /** Whole addresses, of the embed and of the site. */
  url: string;
  site: string;
}

/**
 * WordPress listens to a frame only if the reply starts with a blockquote, which it shows until
 * the frame speaks. It drops `hidden`, which keeps the link out of sight in other hosts.
 */
function placeholder(url: string, title: string): string {
  return markup`<blockquote hidden><a href="${url}">${title}</a></blockquote>`.markup;
}

export function oembedOf({ title, url, site }: Subject): Record<string, string | number> {
  return {
    version: '1.0',
    type: 'rich',
    title,
    provider_name: 'Unwound',
    provider_url: site,
    ...SIZE,
    html: placeholder(url, title) + frameSnippet({ embed: url, query: '', title, size: SIZE }),
  };
}

/** The address that a page offers for discovery. */
export function oembedLink(embedUrl: string, pageUrl: string): string {
  return `${embedUrl}oembed.json?${new URLSearchParams({ url: pageUrl, format: 'json' })}`;
}
