/** Cuts the built pages into passages, so that search finds just what a reader can see. */
import { load, type CheerioAPI } from 'cheerio';
import { least } from 'd3-array';
import { queryFor, type ViewOutline } from '../../components/kit/player/address.ts';
import { plain } from '../../components/kit/words/inline.ts';
import type { StackData } from '../../components/stack/scene.ts';
import { stepAt } from '../../components/stack/step.ts';
import { STOP_CODES } from '../../crash/findings/tables/stop-codes.ts';
import type { Position } from '../../drawing/picture.ts';
import { UNSEARCHED, type Passage, type SearchIndex } from './passage.ts';

type Nodes = ReturnType<CheerioAPI>;
type Part = Omit<Passage, 'page' | 'path'>;

const BLOCKS = 'p, li, dd, td, caption, samp, .glosses > span';
const HEADINGS = 'h1, h2, h3, dt, th';

function textOf(nodes: Nodes): string {
  const copy = nodes.clone();
  copy.find(UNSEARCHED).remove();
  copy.find(BLOCKS).append(' ');
  copy.find(HEADINGS).append(' · ');
  return copy.text().replace(/\s+/g, ' ').trim();
}

function placeOf(figure: Nodes): Pick<Part, 'title' | 'anchor'> {
  return { title: figure.attr('aria-label') ?? '', anchor: figure.attr('id') ?? '' };
}

/** A frame opens at its own step. A picture may fold one that has none, so that opens in a dump. */
function framesOf(figure: Nodes, views: ViewOutline[], dumps: Part[]): Part[] {
  const { data }: { data: StackData } = JSON.parse(figure.find('unwound-player > script').text());
  const positions = views.flatMap(({ length }, view) =>
    Array.from({ length }, (_, step) => ({ view, step })),
  );
  return data.frames.map(({ name, site, job }, index) => {
    const distance = (at: Position): number => Math.abs(stepAt(data, at).current - index);
    const nearest = least(positions, distance) ?? { view: 0, step: 0 };
    const dump = distance(nearest) > 0 && dumps.find(({ text }) => text.includes(site));
    const place = dump || { ...placeOf(figure), step: queryFor(nearest, views) };
    return { ...place, named: { name, as: 'frame' }, text: `${site} ${plain(job)}`.trim() };
  });
}

function stepsOf($: CheerioAPI, figure: Nodes, dumps: Part[]): Part[] {
  const captions = Map.groupBy(figure.find('.caption[data-of]'), (each) => $(each).attr('data-of'));
  const views = [...captions].map(([id = '', { length }]) => ({ id, length }));
  const steps = [...captions.values()].flatMap((all, view) =>
    all.map((caption, step) => ({
      ...placeOf(figure),
      step: queryFor({ view, step }, views),
      text: textOf($(caption)),
    })),
  );
  return figure.is('[data-kind="stack"]') ? [...steps, ...framesOf(figure, views, dumps)] : steps;
}

function partsOf($: CheerioAPI, main: Nodes): Part[] {
  const take = (selector: string, read: (nodes: Nodes) => Part[]): Part[] =>
    [...main.find(selector).remove()].flatMap((each) => read($(each)));
  const dumps = take('[data-kind="dump"]', (dump) => [{ ...placeOf(dump), text: textOf(dump) }]);
  const steps = take('[data-figure]', (figure) => stepsOf($, figure, dumps));
  const entries = take('.glossary > [id], tr[id]', (entry) => {
    const name = entry.find('dt').text();
    const place = { anchor: entry.attr('id') ?? '', text: textOf(entry) };
    if (name) return [{ ...place, title: name, named: { name, as: 'definition' } }];
    return [{ ...place, title: textOf(entry.find('th')) }];
  });
  // The sources have their heading inside a section, and so do not start a passage otherwise.
  main.children('section').not(UNSEARCHED).children().unwrap();
  const starts = [...main.children().first(), ...main.children('h2[id]')];
  const sections = starts.map((start, index): Part => {
    const blocks = $(start).add($(start).nextUntil('h2[id]')).clone();
    const text = textOf($('<div>').append(blocks));
    if (index > 0) return { title: $(start).text(), anchor: $(start).attr('id') ?? '', text };
    return { title: '', anchor: '', text, named: { name: $('h1').text(), as: 'page' } };
  });
  return [...sections, ...entries, ...dumps, ...steps];
}

/** Nothing, unless the page is marked `data-searchable`. */
export function passagesOf(html: string, path: string): Passage[] {
  if (!/<main[^>]* data-searchable/.test(html)) return [];
  const $ = load(html);
  const page = $('h1').text();
  return partsOf($, $('main'))
    .filter(({ text }) => text)
    .map((part) => ({ page, path, ...part }));
}

/** `pages` are paths from the site's root, such as `/cases/`, and `read` gives one's HTML. */
export function searchIndexOf(pages: string[], read: (path: string) => string): SearchIndex {
  return {
    passages: pages.flatMap((path) => passagesOf(read(path), path)),
    stopCodes: Object.entries(STOP_CODES).map(([code, { name, meaning }]) => {
      return { code: Number(code), name, meaning };
    }),
  };
}
