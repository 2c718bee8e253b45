/** A stepped figure as HTML: complete without script, and ready for `element.ts` to adopt. */
import { jsonScript, markup, type Html } from '../../../drawing/html.ts';
import type { Layout, Picture, Viewport } from '../../../drawing/picture.ts';
import { claimed, inline, plain } from '../words/inline.ts';
import { told } from './caption.ts';
import { renderPictures } from './pictures.ts';
import { orderCaptions, renderRace, renderStillRace } from './race-markup.ts';
import type { Answer, NamedSteps, Step, Steps, View } from './scene.ts';

/** The end of a row of controls. `features/share` and `features/full-screen` work these buttons. */
export const SHARE_AND_FULL_SCREEN = markup`<button type="button" data-action="share">Share</button><button type="button" data-action="full-screen">Full screen</button>`;

function pictures<Data>(
  id: string,
  scene: Steps<Data>,
  layout: Layout<Data>,
  still: boolean,
): Html[] {
  const step = still ? (scene.views[0]?.steps.length ?? 1) - 1 : 0;
  const label = `${plain(scene.title)}. ${still ? 'The steps below describe' : 'The caption describes'} the picture.`;
  const draw = (viewport: Viewport): Picture => layout(scene.data, { view: 0, step }, viewport);
  return renderPictures(id, label, draw, still);
}

function viewSwitch(views: View[]): Html {
  const buttons = views.map(
    ({ id, label }, index) =>
      markup`<button type="button" data-view="${id}" aria-pressed="${String(index === 0)}">${label}</button>`,
  );
  return markup`<div class="switch" role="group" aria-label="View">${buttons}</div>`;
}

/** The right answer's reply is the next caption, with a word of assent before it. */
function renderAnswers(key: string, answers: Answer[], next: Step, current: Html | false): Html {
  const buttons = answers.map(
    ({ label }, index) => markup`<button type="button" data-answer="${index}">${label}</button>`,
  );
  const replies = answers.map(({ reply }, index) => {
    const words = reply ? inline(reply) : markup`<strong>Right.</strong> ${told(next)}`;
    const marks = markup`${(reply || next.answers) && markup` data-asks`}${!reply && markup` data-right`}`;
    return markup`<p class="caption" data-to="${key}" data-reply="${index}"${marks}>${words}</p>`;
  });
  return markup`${replies}<div class="answers" role="group" aria-label="Your answer" data-to="${key}"${current}>${buttons}</div>`;
}

function captions(views: View[]): Html[] {
  return views.flatMap((view, viewIndex) =>
    view.steps.map((step, index) => {
      const current = viewIndex === 0 && index === 0 && markup` data-current`;
      const key = `${viewIndex}-${index}`;
      const asks = step.answers && markup` data-asks="${key}"`;
      const next = view.steps[index + 1];
      const answers = step.answers && next && renderAnswers(key, step.answers, next, current);
      return markup`<p class="caption" data-of="${view.id}"${current}${asks}>${told(step)}</p>${answers}`;
    }),
  );
}

function controls(count: number, linkable: boolean): Html {
  return markup`<div class="controls">
<button type="button" data-action="previous" aria-disabled="true">Previous</button>
<button type="button" data-action="play">Play</button>
<button type="button" data-action="next" class="primary">Next</button>
<div class="scrubber"><div class="ticks" aria-hidden="true">${Array.from({ length: count }, (_, index) => (index ? markup`<i></i>` : markup`<i class="done"></i>`))}</div><input type="range" aria-label="Step" min="1" max="${count}" value="1" autocomplete="off"></div>
<span class="count">Step 1 of ${count}</span>
<div class="extras"><button type="button" data-action="speed" aria-label="Speed 1×" title="Speed">1×</button>${linkable && SHARE_AND_FULL_SCREEN}</div>
</div>`;
}

function stepList(view: View, titled: boolean): Html {
  const items = view.steps.map(({ caption, claim }) => markup`<li>${claimed(caption, claim)}</li>`);
  return markup`${titled && markup`<p class="list-title">${view.label}</p>`}<ol>${items}</ol>`;
}

/** HTML that goes under the picture, the same at every step. `id` is unique in the page. */
export type Footnote<Data> = (id: string, data: Data) => Html | false;

/** A figure that exists only in one reader's browser is not `linkable`: it has no Share or Full screen. */
export function renderPlayer<Data>(
  id: string,
  scene: NamedSteps<string, Data>,
  layout: Layout<Data>,
  { linkable = true, footnote }: { linkable?: boolean; footnote?: Footnote<Data> } = {},
): Html {
  const { kind, title, views, race, data } = scene;
  const hasViews = views.length > 1;
  const count = views[0]?.steps.length ?? 0;
  // A race of one step opens on its whole run, and its handle takes the place of the row of buttons.
  const isDragOnly = race !== undefined && !hasViews && count === 1;
  const buttons = controls(count, linkable);
  return markup`<unwound-player data-step="1" data-view="${views[0]?.id}"${isDragOnly && markup` data-drag-only`}>
<div class="figure-head"><p class="figure-title">${inline(title)}</p>${hasViews && viewSwitch(views)}${isDragOnly && buttons}</div>
<div class="live"><div class="captions">${captions(views)}${race && orderCaptions(race)}</div>
<div class="stage">${pictures(id, scene, layout, false)}${footnote?.(`${id}-live`, data)}</div>
${race && renderRace(race, views, isDragOnly)}${!isDragOnly && buttons}
<p class="visually-hidden" aria-live="polite" aria-atomic="true"></p></div>
<div class="still">${pictures(id, scene, layout, true)}${footnote?.(`${id}-still`, data)}${views.map((view) => [stepList(view, hasViews), race?.view === view.id && renderStillRace(race)])}</div>
${jsonScript({ kind, data })}
</unwound-player>`;
}
