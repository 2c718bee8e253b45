/** The link to the lesson. It opens the step or run that is showing. */
import { part } from '../../components/kit/page/dom.ts';
import { STEPPER, type Stepper } from '../../components/kit/page/stepper.ts';
import { tellHost } from './host.ts';
import { secretIn } from './messages.ts';

export function linkCredit(figure: HTMLElement): void {
  const link = figure.querySelector<HTMLAnchorElement>('.credit a');
  // A saved file knows of no site.
  if (!link) return;
  const stepper = part<Stepper>(figure, STEPPER);
  stepper.addEventListener('linkchange', () => (link.search = stepper.query));
  // Only a sandboxed frame, whose origin is "null", can be forbidden to open a tab.
  if (origin !== 'null') return;
  link.addEventListener('click', (event) => {
    event.preventDefault();
    const secret = secretIn(location.hash);
    if (secret) tellHost({ message: 'link', value: link.href, secret });
    else if (!open(link.href))
      part(figure, '.credit').textContent = link.href.replace(link.search, '');
  });
}
