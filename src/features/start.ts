/** Everything that a lesson does in the browser, whichever way its script was bundled. */
import './full-screen/button.ts';
import './page/continue.ts';
import './page/progress.ts';
import '../components/prose/reveal.ts';
import '../components/kit/question/element.ts';
import './share/button.ts';
import './page/framed-links.ts';
import './page/theme.ts';
import { definePlayer } from '../components/kit/player/element.ts';
import { definePlayground, type ModelLoader } from '../components/playground/element.ts';
import { watchPopups } from '../components/prose/popups.ts';
import { loadDrawing } from '../components/registry/layouts.ts';
import type { SteppedName } from '../components/registry/scene.ts';

export function start(loadModel: ModelLoader): void {
  watchPopups();
  definePlayer(loadDrawing<SteppedName>);
  definePlayground(loadModel);
  if (document.querySelector('unwound-marking')) void import('../components/marking/element.ts');
  if (document.querySelector('unwound-gdb')) void import('../components/gdb/debugger-element.ts');
  if (document.querySelector('unwound-exam')) void import('../components/exam/exam-element.ts');
  if (new URLSearchParams(location.search).has('mark')) void import('./search/landing.ts');
}
