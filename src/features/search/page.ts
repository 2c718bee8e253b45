import { fill, part } from '../../components/kit/page/dom.ts';
import { pathTo } from '../../components/kit/page/paths.ts';
import { counted } from '../../components/kit/words/counted.ts';
import { Html, markup } from '../../drawing/html.ts';
import { spellingsOf } from './spellings.ts';

interface Found {
  url: string;
  /** Pagefind escapes it, and adds only `mark` elements. */
  excerpt: string;
  meta: { title: string };
}

interface Pagefind {
  search(query: string): Promise<{ results: { id: string; data(): Promise<Found> }[] }>;
}

const MOST_RESULTS = 12;

const input = part<HTMLInputElement>(document, '#query');
const status = part(document, '#search-status');
const list = part(document, '#results');
let index: Promise<Pagefind> | undefined;

async function find(query: string): Promise<{ shown: Found[]; total: number }> {
  const pagefind = await (index ??= import(
    /* @vite-ignore */ pathTo('/pagefind/pagefind.js')
  ) as Promise<Pagefind>);
  const searches = await Promise.all(
    spellingsOf(query).map((spelling) => pagefind.search(spelling)),
  );
  const all = searches.flatMap(({ results }) => results);
  const pages = all.filter(({ id }, at) => all.findIndex((other) => other.id === id) === at);
  const shown = await Promise.all(pages.slice(0, MOST_RESULTS).map((page) => page.data()));
  return { shown, total: pages.length };
}

function summary(query: string, total: number): string {
  const more = total > MOST_RESULTS ? ` Here are the best ${MOST_RESULTS}.` : '';
  return `${total ? counted(total, 'page') : 'No pages'} found for “${query}”.${more}`;
}

async function search(): Promise<void> {
  const query = input.value.trim();
  const found = query ? await find(query).catch(() => null) : { shown: [], total: 0 };
  if (query !== input.value.trim()) return;
  const address = query ? `?${new URLSearchParams({ q: query })}` : location.pathname;
  history.replaceState(null, '', address);
  const items = (found?.shown ?? []).map(
    ({ url, meta, excerpt }) =>
      markup`<li><a href="${url}">${meta.title}</a><p>${new Html(excerpt)}</p></li>`,
  );
  fill(list, items);
  if (!found)
    status.textContent =
      'The search index could not be loaded. It needs the built site, on a web server.';
  else status.textContent = query && summary(query, found.total);
}

input.addEventListener('input', () => void search());
input.value ||= new URLSearchParams(location.search).get('q') ?? '';
if (input.value) void search();
