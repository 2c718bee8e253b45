/** The Full screen button of a figure on a page. An embed's is in `exports/embed/client.ts`. */
import { parts } from '../../components/kit/page/dom.ts';
import { loadFor } from '../../components/kit/page/on-demand.ts';

function enter(figure: HTMLElement, button: HTMLElement): void {
  // The same button leaves, and that click must not enter again.
  if (figure.hasAttribute('data-presented')) return;
  loadFor(
    button,
    'Reload for full screen',
    () => import('./enter.ts'),
    ({ fillScreen }) => fillScreen(figure, button),
  );
}

for (const button of parts(document, ':root:not([data-embedded]) [data-action="full-screen"]')) {
  const figure = button.closest<HTMLElement>('[data-figure]');
  if (figure) button.addEventListener('click', () => enter(figure, button));
}
