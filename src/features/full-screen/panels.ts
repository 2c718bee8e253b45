/** A playground is too long for one screen, so there its parts take turns behind a switch. */
import { part, parts } from '../../components/kit/page/dom.ts';
import type { Playground } from '../../components/playground/element.ts';
import { markup } from '../../drawing/html.ts';

const PANELS = [
  { id: 'board', label: 'Play', selector: '.bench' },
  { id: 'setup', label: 'Set-up', selector: '.settings' },
  { id: 'fixes', label: 'Fixes', selector: '.fix-list' },
  { id: 'outcomes', label: 'Outcomes', selector: '.workshop' },
  { id: 'limits', label: 'Limits', selector: '.simplifications' },
];

export function addPanels(figure: HTMLElement, signal?: AbortSignal): void {
  const root = figure.querySelector<Playground>('unwound-playground');
  if (!root) return;
  const buttons = PANELS.filter(({ selector }) => root.querySelector(selector)).map(
    ({ id, label }) => markup`<button type="button" data-shows="${id}">${label}</button>`,
  );
  part(root, '.figure-head').insertAdjacentHTML(
    'beforeend',
    markup`<div class="switch panels" role="group" aria-label="Part">${buttons}</div>`.markup,
  );

  const show = (panel: string): void => {
    root.dataset.panel = panel;
    part<HTMLDetailsElement>(root, '.simplifications').open = panel === 'limits';
    if (panel === 'setup') part<HTMLDetailsElement>(root, '.settings').open = true;
    for (const button of parts(root, '[data-shows]'))
      button.ariaPressed = String(button.dataset.shows === panel);
  };
  part(root, '.panels').addEventListener('click', ({ target }) => {
    const { shows } = (target as HTMLElement).dataset;
    if (shows === 'fixes' || shows === 'outcomes') void root.openWorkshop();
    if (shows) show(shows);
  });
  root.addEventListener('reveal', (event) => show((event as CustomEvent<string>).detail), {
    signal,
  });
  show('board');
  signal?.addEventListener('abort', () => {
    show('board');
    delete root.dataset.panel;
    part(root, '.panels').remove();
  });
}
