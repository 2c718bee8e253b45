/** The script of figures in another site's page. Unlike `start.ts`, it acts on nothing outside them. */
import '../../components/kit/question/element.ts';
import '../../components/marking/element.ts';
import '../../components/gdb/debugger-element.ts';
import '../../components/exam/exam-element.ts';
import { definePlayer } from '../../components/kit/player/element.ts';
import { definePlayground } from '../../components/playground/element.ts';
import { watchPopups } from '../../components/prose/popups.ts';
import { loadDrawing } from '../../components/registry/layouts.ts';
import type { SteppedName } from '../../components/registry/scene.ts';
import { fillScreen } from '../../features/full-screen/enter.ts';

definePlayer(loadDrawing<SteppedName>);
definePlayground(async (file) => self.unwoundModels?.[file]);
watchPopups('unwound-figure .popup');

function enterFullScreen(event: Event): void {
  const selector = 'unwound-figure > :not([data-presented]) [data-action="full-screen"]';
  const button = event.target instanceof Element && event.target.closest<HTMLElement>(selector);
  const figure = button && button.closest<HTMLElement>('[data-figure]');
  if (!figure) return;
  // The same button leaves, so this click must not reach it.
  event.stopPropagation();
  fillScreen(figure, button);
}

// On the document, since a host's router may bring in figures later.
document.addEventListener('click', enterFullScreen, { capture: true });
