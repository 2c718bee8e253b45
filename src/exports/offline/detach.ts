/** Rewrites a built page so that it works without a server. */
import { load, type CheerioAPI } from 'cheerio';
import { inlineFontCss } from '../../bundle/inline-fonts.ts';
import { labScriptPath } from '../../components/gdb/lab-files.ts';
import { readText, type BuiltSite } from './built-site.ts';

/** Where a path of the site is in this copy, if it is there at all. */
export type Locate = (path: string) => string | undefined;

const SERVED_PARTS = [
  'script[type="module"]',
  'link:not([rel="icon"])',
  'meta[property]',
  'meta[name^="twitter"]',
  '[data-online]',
].join();

/** Links that are removed whole if their target is not in the copy. Others keep their words. */
const WAYS_ONWARD = 'nav a, .popup > a';

function relink($: CheerioAPI, { base, address }: BuiltSite, locate: Locate): void {
  for (const element of $('a[href^="/"]')) {
    const link = $(element);
    const { pathname, search, hash } = new URL(link.attr('href') ?? '', 'file:///');
    const path = pathname.slice(base.length - 1);
    const target = locate(path) ?? (address && address + path.slice(1));
    if (target) link.attr('href', target + search + hash);
    else if (link.is(WAYS_ONWARD)) link.remove();
    else link.replaceWith($('<span>').attr('class', link.attr('class')).append(link.contents()));
  }
  for (const element of $('[data-embed]')) {
    const path = element.attribs['data-embed']?.slice(base.length) ?? '';
    $(element).attr('data-embed', address ? address + path : null);
  }
}

/** Each debugger of a page, with the path of its recording's script. */
export function labsOn($: CheerioAPI): [ReturnType<CheerioAPI>, string][] {
  return $('unwound-gdb')
    .toArray()
    .map((element) => [$(element), labScriptPath(element.attribs['data-lab'] ?? '')]);
}

/** The page with its fonts and icon inside it, no script, and no link that needs the server. */
export async function detach(site: BuiltSite, path: string, locate: Locate): Promise<CheerioAPI> {
  const $ = load(readText(site, path));
  $(SERVED_PARTS).remove();
  $('style[data-fonts]').text(await inlineFontCss());
  const icon = encodeURIComponent(readText(site, '/icon.svg'));
  $('link[rel="icon"]').attr('href', `data:image/svg+xml,${icon}`);
  relink($, site, locate);
  return $;
}
