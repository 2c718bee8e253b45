/** The home page has a button for each lesson, and shows the one at which the reader goes on. */
import { parts } from '../../components/kit/page/dom.ts';
import { progress } from '../../components/kit/progress/progress.ts';
import { readPlace } from './place.ts';

const [start, ...onward] = parts<HTMLAnchorElement>(document, '[data-continues]');

function showButton(): void {
  const entries = progress.entries();
  const place = readPlace();
  const slugs = onward.map(({ dataset }) => dataset.continues);
  const touched = [...entries.keys()].map((key) => key.split('/')[0]);
  const last = [...touched, place.slug].findLast((slug) => slug && slugs.includes(slug));
  const at = slugs.indexOf(last);
  const lessons = onward.slice(0, -1);
  const unfinished = [...lessons.slice(at), ...lessons].find(
    ({ dataset }) => !entries.has(`${dataset.continues}/done`),
  );
  // The last button is for a reader who has finished everything.
  const shown = last ? (unfinished ?? onward.at(-1)) : start;
  for (const button of [start ?? [], onward].flat()) {
    button.hidden = button !== shown;
    button.hash = (button.dataset.continues === place.slug && place.heading) || '';
  }
}

if (start) progress.watch(showButton);
