/** Tells the reader the result of trying every order. */
import { markup, type Html } from '../../drawing/html.ts';
import type { Failure, Verdict } from '../../model/index.ts';
import { counted } from '../kit/words/counted.ts';
import { inline } from '../kit/words/inline.ts';
import type { Game } from './run.ts';
import type { Fix } from './scene.ts';
import { switchesChanged } from './wording.ts';

export type Prediction = 'passes' | 'fails';

function failingTitle({ model }: Game, { complete, reportedRemains }: Verdict, fix: Fix): string {
  if (fix.standing === 'half') return 'Half a fix.';
  if (!model.reported || !complete || reportedRemains === 'usual') return 'It still fails.';
  // Neither title says "fixed": another failure may be a second bug, or the same one in a new form.
  return reportedRemains
    ? 'It only hides the reported failure.'
    : 'The reported failure is gone, but the code fails another way.';
}

/** The reported kind of failure in another function reads like the report, so say where it is. */
function elsewhere({ model: { reported } }: Game, { kind, stack: [failedIn] }: Failure): string {
  const hasMoved = kind === reported?.kind && failedIn && failedIn !== reported.in;
  return hasMoved ? ` That is in \`${failedIn}\`, not the report's \`${reported.in}\`.` : '';
}

function headline(game: Game, verdict: Verdict, fix?: Fix): string {
  const { counterexample, complete, limit } = verdict;
  if (!counterexample) {
    return complete
      ? '**No order fails in this model.**'
      : `**Not finished.** The search stopped at its limit of ${counted(limit, 'state')}, so it proves nothing.`;
  }
  const switches = switchesChanged(game.model, counterexample.setup);
  const title = fix ? failingTitle(game, verdict, fix) : 'Some order fails.';
  const where =
    switches.length > 0
      ? ` The usual set-up passes, but it fails with ${switches.join(' and ')}.`
      : '';
  const { message } = counterexample.failure;
  return `**${title}**${where} ${message}${elsewhere(game, counterexample.failure)}`;
}

export function renderVerdict(
  game: Game,
  fixId: string,
  verdict: Verdict,
  prediction?: Prediction,
): Html {
  const fix = game.data.fixes.find(({ id }) => id === fixId);
  const { counterexample, complete, states, setups } = verdict;
  const result = counterexample ? 'fails' : complete ? 'passes' : 'unfinished';
  const marked =
    prediction &&
    result !== 'unfinished' &&
    (prediction === result ? ' You predicted that.' : ' You predicted otherwise.');
  return markup`<div data-verdict="${result}">
<p>${inline(headline(game, verdict, fix))}</p>
${fix && result !== 'unfinished' && markup`<p>${inline(fix.why)}</p>`}
<p class="searched">Searched ${counted(states, 'state')} in ${counted(setups, 'set-up')}.${marked}</p>
${counterexample && markup`<button type="button" data-action="counterexample">Replay the shortest failure (${counted(counterexample.moves.length, 'move')})</button>`}</div>`;
}
