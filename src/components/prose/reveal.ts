/** Opens the passage that answers a guess once one is made. The browser opens it for a link. */
import { parts } from '../kit/page/dom.ts';
import { keyFor, progress } from '../kit/progress/progress.ts';

for (const passage of parts<HTMLDetailsElement>(document, '.reveal')) {
  progress.watch(() => {
    if (progress.entries().has(keyFor(passage, passage.dataset.after ?? ''))) passage.open = true;
  });
  // The summary goes once it is pressed, so the focus needs somewhere to stay.
  passage.firstElementChild?.addEventListener('click', (event) => {
    event.preventDefault();
    passage.open = true;
    const text = passage.lastElementChild as HTMLElement;
    text.tabIndex = -1;
    text.focus({ preventScroll: true });
  });
}
