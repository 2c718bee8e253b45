/** Moves a built site to another address by rewriting its text. */
import { LOCAL_ORIGIN } from '../site/origin.ts';

/** The base that a portable site is built for. */
export const PLACEHOLDER_BASE = '/unwound-placeholder-base';

export interface Address {
  /** Starts and ends with a slash. */
  base: string;
  /** Such as `https://example.org`. */
  origin?: string | undefined;
}

const TEXT_FILE = /\.(css|html|js|json|svg|txt|xml)$/;
const FILE_OF_ADDRESSES = /(^|[\\/])(sitemap\.xml|oembed\.json)$/;
const TAG_OF_ADDRESSES =
  /<(?:meta property="og:(?:url|image)"|link rel="sitemap"|link rel="alternate" type="application\/json\+oembed")(?:"[^"]*"|[^">])*>/g;

/** Previews, oEmbed and the sitemap take whole addresses, so they go if the origin is unknown. */
export function belongsAt(name: string, { origin }: Address): boolean {
  return origin !== undefined || !FILE_OF_ADDRESSES.test(name);
}

/** An address also occurs inside a query, where it is encoded. */
function swap(text: string, old: string, fresh: string): string {
  return text
    .replaceAll(old, () => fresh)
    .replaceAll(encodeURIComponent(old), () => encodeURIComponent(fresh));
}

export function relocate(name: string, bytes: Buffer, { base, origin }: Address): Buffer | string {
  if (!TEXT_FILE.test(name)) return bytes;
  const text = bytes.toString();
  const hosted = origin ? swap(text, LOCAL_ORIGIN, origin) : text.replace(TAG_OF_ADDRESSES, '');
  return swap(hosted, PLACEHOLDER_BASE, base.slice(0, -1));
}
