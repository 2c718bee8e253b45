/** The search page. */
import { fill, part } from '../../components/kit/page/dom.ts';
import { pathTo } from '../../components/kit/page/paths.ts';
import { counted } from '../../components/kit/words/counted.ts';
import { markup, type Html } from '../../drawing/html.ts';
import { createFinder, type Found, type Hit } from './finder.ts';
import { INDEX_PATH, passageLink, type KnownStop } from './passage.ts';

const PASSAGES_PER_PAGE = 3;
/** How long to wait before each try at loading the index, in milliseconds. */
const PAUSES = [0, 400, 1600];

const input = part<HTMLInputElement>(document, '#query');
const status = part(document, '#search-status');
const retry = part(document, '#search-again');
const meaning = part(document, '#meaning');
const list = part(document, '#results');
let finder: Promise<((query: string) => Found) | undefined> | undefined;

async function loadFinder(): Promise<Awaited<typeof finder>> {
  for (const pause of PAUSES) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    const index = await fetch(pathTo(INDEX_PATH))
      .then((response) => (response.ok ? response.json() : null))
      .catch(() => null);
    if (index) return createFinder(index);
  }
  // The next search starts afresh.
  return (finder = undefined);
}

function renderMeaning({ code, name, meaning: what }: KnownStop): Html {
  return markup`Stop code <code>0x${code.toString(16).toUpperCase()}</code>, <code>${name}</code>, means that ${what}. <a href="${pathTo('/read/')}">Paste your crash into the reader</a> to have its arguments explained.`;
}

function renderPage([page, hits]: [string, Hit[]]): Html {
  // A figure has a passage for each step, and its best one is enough.
  const places = [...Map.groupBy(hits, ({ passage }) => passage.anchor).values()];
  const passages = places
    .flatMap(([best]) => best ?? [])
    .slice(0, PASSAGES_PER_PAGE)
    .map(({ passage, excerpt }, index) => {
      const { html, marks } = excerpt();
      const title =
        index === 0 ? markup`<b>${page}</b>${passage.title && ' › '}` : !passage.title && page;
      return markup`<a href="${pathTo(passageLink(passage, marks))}">${title}${passage.title}</a><p>${html}</p>`;
    });
  return markup`<li>${passages}</li>`;
}

function show(words: string, pages: Html[] = [], stopCode?: KnownStop): void {
  status.textContent = words;
  fill(meaning, stopCode ? renderMeaning(stopCode) : null);
  fill(list, pages);
}

async function search(): Promise<void> {
  const query = input.value.trim();
  const address = query ? `?${new URLSearchParams({ q: query })}` : location.pathname;
  history.replaceState(null, '', address);
  if (!finder && query) show('Searching…');
  const find = query ? await (finder ??= loadFinder()) : undefined;
  if (query !== input.value.trim()) return;
  retry.hidden = !query || find !== undefined;
  if (!find) return show(query && 'The search index could not be loaded.');
  const { hits, stopCode } = find(query);
  const pages = [...Map.groupBy(hits, ({ passage }) => passage.page)].map(renderPage);
  const count = pages.length > 0 ? counted(pages.length, 'page') : 'No pages';
  show(`${count} found for “${query}”.`, pages, stopCode);
}

input.addEventListener('input', () => void search());
retry.addEventListener('click', () => {
  input.focus({ preventScroll: true });
  void search();
});
input.value ||= new URLSearchParams(location.search).get('q') ?? '';
if (input.value) void search();
