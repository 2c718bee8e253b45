/** The playground at its start, as HTML that `controller.ts` takes over. */
import { jsonScript, markup, type Html } from '../../drawing/html.ts';
import { explore } from '../../model/index.ts';
import { renderPictures } from '../kit/player/pictures.ts';
import { SHARE_AND_FULL_SCREEN } from '../kit/player/render.ts';
import { inline } from '../kit/words/inline.ts';
import type { PlaygroundScene } from './compile.ts';
import { renderOutcomes } from './outcomes/render.ts';
import { growTree, judgeTree, pointsIn } from './outcomes/tree.ts';
import { paneColumns, renderMoves, renderPanes } from './panes.ts';
import { captionOf } from './payoff.ts';
import { pictureOf } from './picture.ts';
import { firstRun, situationOf, type Situation } from './run.ts';
import type { DiffLine } from './scene.ts';

const DIFF_TAGS = { '+': 'ins', '-': 'del', ' ': 'span' };
const RESULTS = {
  right: 'No order fails in this model.',
  half: 'Half a fix.',
  wrong: 'Some order still fails.',
};

function switches({ model }: PlaygroundScene): Html | false {
  const all = Object.entries(model.switches ?? {}).map(([name, { label, options }]) => {
    const buttons = Object.entries(options).map(
      ([option, words], index) =>
        markup`<button type="button" data-move="setup.${name}:${option}" data-switch="${name}" data-option="${option}" aria-pressed="${String(index === 0)}">${words}</button>`,
    );
    return markup`<div class="setting" role="group" aria-label="${label}"><span aria-hidden="true">${label}</span><div class="switch">${buttons}</div></div>`;
  });
  return (
    all.length > 0 &&
    markup`<details class="settings"><summary>Change the set-up</summary><div class="switches">${all}</div></details>`
  );
}

function hunk(lines: DiffLine[]): Html {
  return markup`<pre>${lines.map(({ change, text }) => markup`<${DIFF_TAGS[change]} class="line">${change}${text}\n</${DIFF_TAGS[change]}>`)}</pre>`;
}

function workshop(id: string, { data, diffs }: PlaygroundScene): Html {
  const buttons = [{ id: '', label: 'No fix' }, ...data.fixes].map(
    (fix) =>
      markup`<button type="button" data-fix="${fix.id}" aria-pressed="${String(fix.id === '')}">${inline(fix.label)}</button>`,
  );
  const changes = Object.entries(diffs).map(
    ([fix, hunks]) => markup`<div class="code" data-diff="${fix}" hidden>${hunks.map(hunk)}</div>`,
  );
  const predict = (value: string, words: string): Html =>
    markup`<label><input type="radio" name="${id}-prediction" value="${value}" autocomplete="off"> ${words}</label>`;
  return markup`<div class="workshop" hidden>
<div class="fix-list" role="group" aria-label="Fixes"><p class="part-title">Choose a fix</p>${buttons}</div>
<div class="trial"><p class="part-title">Then test it</p>
<p data-diff="">The code as it stands. Choose a fix to see what it changes; the board above then runs it too.</p>${changes}
<fieldset class="prediction"><legend>Your prediction</legend>${predict('passes', 'No order fails')}${predict('fails', 'Some order fails')}</fieldset>
<button type="button" class="primary" data-action="search">Try every order</button>
<div class="verdict" role="status"></div></div>
<div class="outcomes-part"><p class="part-title">Every order <span class="outcomes-subject">without a fix</span></p>
<div class="outcomes"></div>
<p class="outcomes-note"><span>Choose a failing end to replay it.</span> A branch shows that something can happen, not how likely it is.</p></div>
</div>`;
}

/** For print or a page without script: the tree of outcomes and the fixes replace the game. */
function still({ data }: PlaygroundScene, { machine, run }: Situation): Html {
  const points = pointsIn(data.turningPoints, run.setup);
  const searched = { machine, graph: explore(machine) };
  const tree = growTree(points, searched);
  const judgements = judgeTree(points, tree, searched);
  const outcomes = renderOutcomes({ points, tree, judgements, played: null, still: true });
  const fixes = data.fixes.map(
    ({ label, standing, why }) =>
      markup`<li><strong>${inline(label)}.</strong> ${RESULTS[standing]} ${inline(why)}</li>`,
  );
  return markup`<div class="still"><p class="list-title">Playing needs JavaScript and a screen. Here is how every order comes out.</p><div class="outcomes-part">${outcomes}</div><p class="list-title">The fixes</p><ol>${fixes}</ol></div>`;
}

export function renderPlayground(id: string, scene: PlaygroundScene): Html {
  const start = situationOf(scene, firstRun(scene));
  const pictures = renderPictures(
    id,
    'A timeline of this run. The sentence above describes each move.',
    (viewport) => pictureOf(scene, start, viewport),
  );
  return markup`<unwound-playground>
<div class="figure-head"><p class="goal"><strong>Goal:</strong> ${inline(scene.data.goal)}</p></div>
<div class="live">
<div class="narration-box"><p class="narration" role="status" tabindex="-1">${inline(captionOf(scene, start))}</p></div>
<div class="stage">${pictures}</div>
<div class="bench" style="--columns:${paneColumns(start)};--lanes:${Object.keys(start.machine.lanes).length}">
<div class="panes">${renderPanes(start, start.offers[0]?.lane ?? '')}</div>
<div class="moves" role="group" aria-label="Moves">${renderMoves(start)}</div>
<div class="payoff" tabindex="0" role="region" aria-label="How the run ended"></div>
</div>
<div class="play-controls">
<button type="button" data-action="undo" aria-disabled="true">Undo</button>
<button type="button" data-action="reset" aria-disabled="true">Reset<span class="applied">to yours</span></button>
<button type="button" data-action="hint">Hint</button>
<span class="fixes-note">Make it fail first, then try the fixes.</span>
<button type="button" data-action="fixes">Show fixes<span class="applied">One is applied</span></button>
<div class="extras">${SHARE_AND_FULL_SCREEN}</div>
</div>
${switches(scene)}${workshop(id, scene)}</div>
${still(scene, start)}
<details class="simplifications"><summary>What this model leaves out</summary><ul>${scene.model.simplifications.map((each) => markup`<li>${inline(each)}</li>`)}</ul></details>
${jsonScript(scene.data)}
</unwound-playground>`;
}
