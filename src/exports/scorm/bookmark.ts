/** A bookmark is the last heading or figure reached, with its step and view: `trigger:3:fatal`. */
import { parts } from '../../components/kit/page/dom.ts';
import { lastReached, scrollToStart } from '../../components/kit/page/scroll.ts';
import type { Player } from '../../components/kit/player/element.ts';

export function currentBookmark(): string {
  const reached = lastReached(
    parts(document, 'main h2[id], main [data-figure]:not(.reveal:not([open]) *)'),
  );
  const player = reached?.querySelector<Player>('unwound-player');
  return [reached?.id, player && player.position.step + 1, player?.dataset.view]
    .filter(Boolean)
    .join(':');
}

export function returnTo(bookmark: string): void {
  const [id = '', step, view] = bookmark.split(':');
  const landmark = document.getElementById(id);
  landmark?.closest('details')?.toggleAttribute('open', true);
  if (landmark) scrollToStart(landmark);
  const player = landmark?.querySelector<Player>('unwound-player');
  if (!player || !step) return;
  const views = parts(player, 'button[data-view]').map(({ dataset }) => dataset.view);
  player.position = { view: Math.max(0, views.indexOf(view)), step: Number(step) - 1 };
}
