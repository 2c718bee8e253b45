/** Shares a presenter's keys with a reveal.js deck: the figure's steps first, then the slides. */
import { followClicker } from '../../features/full-screen/clicker.ts';
import { onHostMessage, tellHost } from './host.ts';
import { deckCommand } from './messages.ts';

/** For a slide's first second, a deck by default takes the focus back from its frames. */
const SETTLING = 1500;
/** The deck's keys for a blank screen and the overview, by the codes that it expects. */
const DECK_KEYS: Record<string, number> = { b: 66, '.': 190, o: 79, Escape: 27 };

export function shareKeys(figure: HTMLElement, takesFocus: boolean): void {
  let inDeck = false;
  let heldUntil = 0;

  addEventListener('blur', () =>
    // A browser ignores a focus that is asked for during the blur.
    setTimeout(() => performance.now() < heldUntil && focus()),
  );

  onHostMessage((data) => {
    if (data !== 'slide:start' && data !== 'slide:stop') return;
    inDeck = true;
    heldUntil = 0;
    if (data === 'slide:stop') {
      if (document.hasFocus()) parent.focus();
    } else if (takesFocus) {
      heldUntil = performance.now() + SETTLING;
      focus();
    }
  });

  followClicker(figure, {
    beyond(direction, event) {
      if (document.fullscreenElement) return;
      // A frame on the first slide may load too late to hear from the deck, so any host is told.
      tellHost(deckCommand(direction > 0 ? 'next' : 'prev'));
      if (inDeck) event.preventDefault();
    },
  });

  addEventListener('keydown', ({ key, altKey, ctrlKey, metaKey }) => {
    const code = DECK_KEYS[key];
    if (inDeck && code && !altKey && !ctrlKey && !metaKey)
      tellHost(deckCommand('triggerKey', code));
  });
}
