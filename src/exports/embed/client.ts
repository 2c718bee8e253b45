/** What only an embed does: fill its frame, talk to its host, and link to its lesson. */
import { part } from '../../components/kit/page/dom.ts';
import { keepFitted } from '../../features/full-screen/fit.ts';
import { addPanels } from '../../features/full-screen/panels.ts';
import { linkCredit } from './credit.ts';
import { shareKeys } from './deck.ts';
import { reportHeight } from './height.ts';

function startEmbed(figure: HTMLElement): void {
  addPanels(figure);
  keepFitted(figure);
  reportHeight(figure);
  linkCredit(figure);
  shareKeys(figure, new URLSearchParams(location.search).get('focus') !== 'click');

  const button = part(figure, '[data-action="full-screen"]');
  button.hidden = !document.fullscreenEnabled;
  button.addEventListener('click', () => {
    if (document.fullscreenElement) void document.exitFullscreen();
    else document.documentElement.requestFullscreen().catch(() => (button.hidden = true));
  });
  document.addEventListener('fullscreenchange', () => {
    button.textContent = document.fullscreenElement ? 'Leave full screen' : 'Full screen';
    // Moves the focus off the button, which a clicker's Space key would otherwise press.
    if (document.fullscreenElement) button.blur();
  });
}

if (document.documentElement.hasAttribute('data-embedded'))
  startEmbed(part(document, '[data-figure]'));
