/** The part of the playground in which the reader tries fixes against every order. */
import { shortestFailure, type Setup, type Verdict } from '../../model/index.ts';
import { afterPaint, fill, part, parts } from '../kit/page/dom.ts';
import { renderOutcomes } from './outcomes/render.ts';
import { growTree, judgeTree, pathOfRun, pointsIn, type Judgement } from './outcomes/tree.ts';
import { isOwn, type SetupAndFix, type Game, type Run } from './run.ts';
import type { Searcher } from './search.ts';
import type { Session } from './session.ts';
import { renderVerdict, type Prediction } from './verdict.ts';
import { switchesChanged } from './wording.ts';

function isSame(one: Setup, other: Setup): boolean {
  return Object.keys(one).every((name) => one[name] === other[name]);
}

export class Workshop {
  readonly #root: HTMLElement;
  readonly #game: Game;
  readonly #searcher: Searcher;
  readonly #session: Session;
  /** The fix that the verdict and the prediction belong to. */
  #fix = '';
  /** The fix whose verdict is showing. */
  #tried: { fix: string; verdict: Verdict } | null = null;
  #drawn: { chosen: SetupAndFix; judgements: Map<string, Judgement>; markup: string } | null = null;

  constructor(root: HTMLElement, game: Game, searcher: Searcher, session: Session) {
    this.#root = part(root, '.workshop');
    this.#game = game;
    this.#searcher = searcher;
    this.#session = session;
  }

  open(): void {
    this.#root.hidden = false;
    void this.#drawOutcomes();
  }

  /** Keeps to the reader's own set-up and fix, whatever a replay puts on the board. */
  follow(): void {
    const { fix } = this.#session.chosen;
    const changed = fix !== this.#fix;
    this.#fix = fix;
    for (const button of parts(this.#root, '[data-fix]'))
      button.ariaPressed = String(button.dataset.fix === fix);
    for (const diff of parts(this.#root, '[data-diff]')) diff.hidden = diff.dataset.diff !== fix;
    if (changed) {
      this.#tried = null;
      fill(part(this.#root, '.verdict'), null);
      for (const input of parts<HTMLInputElement>(this.#root, '.prediction input'))
        input.checked = false;
    }
    if (!this.#root.hidden) void this.#drawOutcomes();
  }

  async tryEveryOrder(): Promise<void> {
    const fix = this.#fix;
    const output = part(this.#root, '.verdict');
    output.textContent = 'Searching…';
    const verdict = await this.#searcher.verdict(fix);
    if (this.#fix !== fix) return;
    const prediction = this.#root.querySelector<HTMLInputElement>('.prediction :checked')?.value;
    this.#tried = { fix, verdict };
    await this.#drawOutcomes();
    fill(output, renderVerdict(this.#game, fix, verdict, prediction as Prediction | undefined));
    // In a frame the workshop scrolls, and the verdict is at its end.
    this.#root.scrollTop = this.#root.scrollHeight;
  }

  counterexample(): Run | null {
    const found = this.#tried?.verdict.counterexample;
    return found ? { setup: found.setup, fix: this.#fix, moves: found.moves } : null;
  }

  failureAt(branch: string): Run | null {
    const failing = this.#drawn?.judgements.get(branch)?.failing;
    return this.#drawn && failing ? { ...this.#drawn.chosen, moves: failing.moves } : null;
  }

  /** The reader's set-up, unless a fix looks safe there and fails in another. */
  async #setupToDraw(setup: Setup, fix: string): Promise<Setup> {
    const elsewhere = fix && this.#tried?.verdict.counterexample?.setup;
    if (!elsewhere) return setup;
    return shortestFailure((await this.#searcher.search({ setup, fix })).graph) ? setup : elsewhere;
  }

  /** The unfixed code gives the tree its shape. A fix, once tried, changes only its ends. */
  async #drawOutcomes(): Promise<void> {
    await afterPaint();
    const { situation, chosen } = this.#session;
    const { run, machine } = situation;
    const fix = this.#tried?.fix ?? '';
    const setup = await this.#setupToDraw(chosen.setup, fix);
    const unfixed = await this.#searcher.search({ setup, fix: '' });
    const searched = await this.#searcher.search({ setup, fix });
    if (situation !== this.#session.situation || fix !== (this.#tried?.fix ?? '')) return;

    const holder = part(this.#root, '.outcomes');
    const switches = switchesChanged(this.#game.model, setup);
    const where = switches.length > 0 ? `with ${switches.join(' and ')}` : 'in the usual set-up';
    part(this.#root, '.outcomes-subject').textContent =
      `${fix ? 'with this fix' : 'without a fix'}, ${where}`;
    if (!unfixed.graph.complete || !searched.graph.complete) {
      holder.textContent = 'The search did not finish, so there is no picture.';
      this.#drawn = null;
      return;
    }
    const points = pointsIn(this.#game.data.turningPoints, setup);
    const tree = growTree(points, unfixed);
    const judgements = judgeTree(points, tree, searched);
    const played =
      run.moves.length > 0 && run.fix === fix && isSame(setup, run.setup)
        ? { path: pathOfRun(points, tree, machine, run.moves), isOwn: isOwn(run) }
        : null;
    const before = fix ? judgeTree(points, tree, unfixed) : undefined;
    const outcomes = renderOutcomes({ points, tree, judgements, played, before });
    if (outcomes.markup !== this.#drawn?.markup) fill(holder, outcomes);
    this.#drawn = { chosen: { setup, fix }, judgements, markup: outcomes.markup };
  }
}
