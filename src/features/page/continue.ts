/** The home page has a button for each lesson, and shows the one at which the reader goes on. */
import { parts } from '../../components/kit/page/dom.ts';
import { progress } from '../../components/kit/progress/progress.ts';
import { readPlace } from './place.ts';

const starts = parts(document, '[data-path]');
const paths = starts.map(({ dataset }) => dataset.path?.split(' ') ?? []);

/** A lesson's slug, or '' at the end of a path. Nothing if the reader has yet to choose one. */
function nextLesson(place = ''): string | undefined {
  const entries = progress.entries();
  const isOpen = (slug: string): boolean => !entries.has(`${slug}/done`);
  const pathsWith = (slug = ''): string[][] => paths.filter((path) => path.includes(slug));
  const touched = [...entries.keys(), place].map((key) => key.split('/')[0]);
  const last = touched.findLast((slug) => pathsWith(slug).length > 0);
  if (!last || isOpen(last)) return last;
  // A primer that several paths share does not say which the reader is on.
  const [path] = touched.map(pathsWith).findLast(({ length }) => length === 1) ?? [];
  return path && ([...path.slice(path.indexOf(last) + 1), ...path].find(isOpen) ?? '');
}

function showButton(): void {
  const place = readPlace();
  const next = nextLesson(place.slug);
  for (const start of starts) start.hidden = next !== undefined;
  for (const button of parts<HTMLAnchorElement>(document, '[data-continues]')) {
    button.hidden = button.dataset.continues !== next;
    button.hash = (next === place.slug && place.heading) || '';
  }
}

if (starts.length > 0) progress.watch(showButton);
