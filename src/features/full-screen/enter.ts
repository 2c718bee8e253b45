/** Lifts one figure of a page over the rest of it, until the reader leaves. */
import { followClicker } from './clicker.ts';
import { keepFitted } from './fit.ts';
import { addPanels } from './panels.ts';

/** Keeps the page behind from moving, and from being reached by the keyboard. */
function holdPage(figure: HTMLElement, signal: AbortSignal): void {
  const { height, marginBlock } = getComputedStyle(figure);
  const gap = document.createElement('div');
  Object.assign(gap.style, { height, marginBlock });
  figure.before(gap);
  const behind = document.querySelectorAll(
    ':is(body, body :has([data-presented])) > :not([data-presented], :has([data-presented]), [inert])',
  );
  for (const element of behind) element.toggleAttribute('inert', true);
  signal.addEventListener('abort', () => {
    gap.remove();
    for (const element of behind) element.removeAttribute('inert');
  });
}

export function fillScreen(figure: HTMLElement, button: HTMLElement): void {
  // A second press may have come while this file was loading.
  if (figure.hasAttribute('data-presented')) return;
  const presenting = new AbortController();
  const { signal } = presenting;
  const label = button.textContent;
  const { top } = figure.getBoundingClientRect();

  figure.toggleAttribute('data-presented', true);
  holdPage(figure, signal);
  addPanels(figure, signal);
  keepFitted(figure, signal);
  followClicker(figure, { signal, beyond: (_, event) => event.preventDefault() });
  button.textContent = 'Leave full screen';
  // Moves the focus off the button, which a clicker's Space key would otherwise press.
  figure.tabIndex = -1;
  figure.focus({ preventScroll: true });

  async function leave(): Promise<void> {
    if (document.fullscreenElement) await document.exitFullscreen();
    if (signal.aborted) return;
    presenting.abort();
    figure.removeAttribute('data-presented');
    figure.removeAttribute('tabindex');
    button.textContent = label;
    button.focus({ preventScroll: true });
    scrollBy({ top: figure.getBoundingClientRect().top - top, behavior: 'instant' });
  }
  const onKey = ({ key }: KeyboardEvent): void => {
    if (key === 'Escape' && !figure.querySelector(':popover-open')) void leave();
  };
  const onScreenChange = (): void => {
    if (!document.fullscreenElement) void leave();
  };
  button.addEventListener('click', () => void leave(), { signal });
  addEventListener('keydown', onKey, { signal });
  document.addEventListener('fullscreenchange', onScreenChange, { signal });
  // If the browser refuses full screen, the figure still fills the window.
  if (document.fullscreenEnabled)
    document.documentElement.requestFullscreen().catch(() => undefined);
}
