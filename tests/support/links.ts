import type { Page } from '@playwright/test';

interface Resource {
  ids: string[];
  links: string[];
}

/** The dead links, anchors and assets of some pages and their style sheets. Asks no other host. */
export async function deadLinks(page: Page, siteUrl: string, paths: string[]): Promise<string[]> {
  const { origin } = new URL(siteUrl);
  const resources = new Map<string, Resource | undefined>();
  const load = async (url: URL) => {
    const address = url.origin + url.pathname;
    if (!resources.has(address)) resources.set(address, await read(page, address));
    return resources.get(address);
  };

  if (paths.length === 0) return ['there is no page to start from'];
  const dead = new Set<string>();
  // Style sheets join this set as the loop meets them.
  const sources = new Set(paths.map((path) => new URL(`.${path}`, siteUrl).href));
  for (const source of sources) {
    const from = new URL(source);
    const resource = await load(from);
    if (!resource) dead.add(`${from.pathname} is missing`);
    for (const link of resource?.links ?? []) {
      const url = new URL(link, from);
      if (url.origin !== origin) continue;
      const fault = url.href.startsWith(siteUrl)
        ? faultOf(await load(url), decodeURIComponent(url.hash.slice(1)))
        : 'is outside the base path';
      if (fault) dead.add(`${from.pathname}: "${link}" ${fault}`);
      else if (url.pathname.endsWith('.css')) sources.add(url.href);
    }
  }
  return [...dead];
}

function faultOf(target: Resource | undefined, anchor: string): string | undefined {
  if (!target) return 'is missing';
  return anchor && !target.ids.includes(anchor) ? 'has no such anchor' : undefined;
}

async function read(page: Page, address: string): Promise<Resource | undefined> {
  const response = await page.request.get(address);
  if (!response.ok()) return undefined;
  const type = response.headers()['content-type'] ?? '';
  if (type.includes('css')) return { ids: [], links: urlsInCss(await response.text()) };
  if (!/html|svg/.test(type)) return { ids: [], links: [] };
  const { ids, links, css } = await page.evaluate(parseMarkup, await response.text());
  return { ids, links: [...links, ...urlsInCss(css)] };
}

/** Leaves out `url(#id)`, which names part of whichever page uses the style. */
function urlsInCss(css: string): string[] {
  return [...css.matchAll(/url\(\s*(?:"([^"]*)"|'([^']*)'|([^)\s]*))/g)]
    .map((match) => match[1] ?? match[2] ?? match[3] ?? '')
    .filter((url) => !url.startsWith('#'));
}

function parseMarkup(markup: string): Resource & { css: string } {
  const parsed = new DOMParser().parseFromString(markup, 'text/html');
  const values = (name: string) =>
    [...parsed.querySelectorAll(`[${name}]`)].map((element) => element.getAttribute(name) ?? '');
  const candidates = values('srcset').flatMap((set) => set.split(','));
  return {
    ids: values('id'),
    links: [
      ...['href', 'src', 'poster', 'action', 'data-embed'].flatMap(values),
      ...candidates.map((candidate) => candidate.trim().replace(/\s.*/, '')),
    ],
    css: [...parsed.querySelectorAll('style')].map((style) => style.textContent).join('\n'),
  };
}
