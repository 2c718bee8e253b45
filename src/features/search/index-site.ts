/** Cuts the built pages into passages, so that search finds just what a reader can see. */
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { load, type CheerioAPI } from 'cheerio';
import { least } from 'd3-array';
import { queryFor, type ViewOutline } from '../../components/kit/player/address.ts';
import { plain } from '../../components/kit/words/inline.ts';
import type { StackData } from '../../components/stack/scene.ts';
import { stepAt } from '../../components/stack/step.ts';
import { STOP_CODES } from '../../crash/findings/tables/stop-codes.ts';
import { INDEX_PATH, UNSEARCHED, type Passage, type SearchIndex } from './passage.ts';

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

/** Each function of a stack, at the step that comes closest to it. */
function framesOf(data: StackData, views: ViewOutline[]): Omit<Part, 'title' | 'anchor'>[] {
  const positions = views.flatMap(({ length }, view) =>
    Array.from({ length }, (_, step) => ({ view, step })),
  );
  return data.frames.map(({ name, site, job }, index) => {
    const nearest = least(positions, (at) => Math.abs(stepAt(data, at).current - index));
    const step = nearest && queryFor(nearest, views);
    return { named: { name, as: 'frame' }, step, text: `${site} ${plain(job)}`.trim() };
  });
}

function partsOfFigure($: CheerioAPI, figure: Nodes): Part[] {
  const place = { title: figure.attr('aria-label') ?? '', anchor: figure.attr('id') ?? '' };
  const { kind } = figure.data();
  if (kind === 'dump') return [{ ...place, text: textOf(figure) }];
  const captions = Map.groupBy(figure.find('.caption[data-of]'), (each) => $(each).attr('data-of'));
  const views = [...captions].map(([id = '', { length }]) => ({ id, length }));
  const steps = [...captions.values()].flatMap((all, view) =>
    all.map((caption, step) => ({
      step: queryFor({ view, step }, views),
      text: textOf($(caption)),
    })),
  );
  const scene = figure.find('unwound-player > script').text();
  const frames = kind === 'stack' ? framesOf(JSON.parse(scene).data, views) : [];
  return [...steps, ...frames].map((part) => ({ ...place, ...part }));
}

function partsOf($: CheerioAPI, main: Nodes): Part[] {
  const take = (selector: string, read: (nodes: Nodes) => Part[]): Part[] =>
    [...main.find(selector).remove()].flatMap((each) => read($(each)));
  const figures = take('[data-figure]', (figure) => partsOfFigure($, figure));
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
    const place = { title: index > 0 ? $(start).text() : '', anchor: $(start).attr('id') ?? '' };
    return { ...place, text: textOf($('<div>').append(blocks)) };
  });
  return [...sections, ...entries, ...figures];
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

/** `pages` are paths from the site's root, such as `/cases/`. */
export async function indexSite(folder: string, pages: string[]): Promise<void> {
  const index: SearchIndex = {
    passages: [],
    stopCodes: Object.entries(STOP_CODES).map(([code, { name, meaning }]) => {
      return { code: Number(code), name, meaning };
    }),
  };
  for (const path of pages)
    index.passages.push(
      ...passagesOf(await readFile(join(folder, path, 'index.html'), 'utf8'), path),
    );
  await writeFile(join(folder, INDEX_PATH), JSON.stringify(index));
}
