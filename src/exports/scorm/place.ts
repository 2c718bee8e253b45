/** A learner's place: the last heading or figure that they reached, its step and view: `trigger:3:fatal`. */
import { parts } from '../../components/kit/page/dom.ts';
import { scrollToStart } from '../../components/kit/page/scroll.ts';

const SCRUBBER = '.scrubber input';

export function currentPlace(): string {
  const reached = parts(document, 'main h2[id], main [data-figure]').findLast(
    (landmark) => landmark.getBoundingClientRect().top < innerHeight / 2,
  );
  const step = reached?.querySelector<HTMLInputElement>(SCRUBBER)?.value;
  const view = reached?.querySelector<HTMLElement>('unwound-player')?.dataset.view;
  return [reached?.id, step, view].filter(Boolean).join(':');
}

export function returnTo(place: string): void {
  const [id = '', step, view] = place.split(':');
  const landmark = document.getElementById(id);
  if (landmark) scrollToStart(landmark);
  const scrubber = landmark?.querySelector<HTMLInputElement>(SCRUBBER);
  if (!landmark || !scrubber || !step) return;
  for (const button of parts(landmark, 'button[data-view]'))
    if (button.dataset.view === view) button.click();
  scrubber.value = step;
  scrubber.dispatchEvent(new Event('input'));
}
