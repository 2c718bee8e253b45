/** The Share button. It copies at once, since a browser may allow that only during the click. */
import { part } from '../../components/kit/page/dom.ts';
import { loadFor } from '../../components/kit/page/on-demand.ts';
import { STEPPER, type Stepper } from '../../components/kit/page/stepper.ts';
import { copy } from './clipboard.ts';
import { linkTo } from './link.ts';

document.addEventListener('click', ({ target }) => {
  const button = target instanceof Element && target.closest<HTMLElement>('[data-action="share"]');
  const figure = button && button.closest<HTMLElement>('[data-figure]');
  if (!figure) return;
  part<Stepper>(figure, STEPPER).pause();
  const link = linkTo(figure);
  const copying = copy(link);
  loadFor(
    button,
    'Reload to share',
    () => import('./note.ts'),
    ({ showNote }) => void showNote(figure, button, link, copying),
  );
});
