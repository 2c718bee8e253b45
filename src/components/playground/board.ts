/** The part of the playground in which the reader makes moves. */
import { fill, part, parts, setDisabled } from '../kit/page/dom.ts';
import { Stage } from '../kit/player/stage.ts';
import { inline } from '../kit/words/inline.ts';
import type { Advice } from './advice.ts';
import { renderMoves, renderPanes } from './panes.ts';
import { captionOf, renderPayoff } from './payoff.ts';
import { pictureOf } from './picture.ts';
import { revise } from './revise.ts';
import { failingStep, outcomeOf, type Game, type Situation } from './run.ts';

/** The lane that has failed or just moved, unless it has nothing more to do and another has. */
function laneToShow({ trace, offers, machine }: Situation): string {
  const stuck = trace.ending?.kind === 'deadlock' ? trace.ending.waits?.[0] : undefined;
  const last = (stuck ?? failingStep(trace) ?? trace.steps.at(-1))?.lane;
  const [first = ''] = Object.keys(machine.lanes);
  return offers.find(({ lane }) => lane === last)?.lane ?? offers[0]?.lane ?? last ?? first;
}

/** Scrolls by whole rows, so that none is cut in half. */
function centre(line: HTMLElement, listing: HTMLElement): void {
  const row = parseFloat(getComputedStyle(listing).lineHeight);
  const spareRows = Math.round(Math.max(0, listing.clientHeight - line.offsetHeight) / row);
  listing.scrollTop = line.offsetTop - Math.floor(spareRows / 2) * row;
}

export class Board {
  readonly #root: HTMLElement;
  readonly #game: Game;
  readonly #stage: Stage;
  #situation: Situation;

  constructor(root: HTMLElement, game: Game, situation: Situation) {
    this.#root = root;
    this.#game = game;
    this.#situation = situation;
    this.#stage = new Stage(part(root, '.stage'), (viewport) =>
      pictureOf(game, this.#situation, viewport),
    );
    void this.#stage.draw();
    // Full screen makes the panes shorter, which could hide the lines that run next.
    new ResizeObserver(() => this.#centreLines()).observe(part(root, '.panes'));
  }

  /** `departure` says how a replay differs from what the reader chose, if it does. */
  show(situation: Situation, departure: string, advice?: Advice): void {
    const root = this.#root;
    const { run, offers } = situation;
    const backwards = run.moves.length !== this.#situation.run.moves.length + 1;
    const moved = situation !== this.#situation;
    const focused = part(root, '.moves').contains(document.activeElement)
      ? (document.activeElement as HTMLElement)
      : null;
    this.#situation = situation;
    if (moved) void this.#stage.draw({ speed: 1, backwards });

    const figure = root.closest<HTMLElement>('[data-figure]') ?? root;
    figure.dataset.outcome = outcomeOf(situation);
    const narration = part(root, '.narration');
    narration.toggleAttribute('data-advice', advice !== undefined);
    fill(narration, inline(advice?.words ?? captionOf(this.#game, situation)));
    fill(part(root, '.moves'), renderMoves(situation, advice?.move));
    fill(part(root, '.payoff'), renderPayoff(this.#game, situation, departure));
    this.showLane(offers.find(({ move }) => move === advice?.move)?.lane ?? laneToShow(situation));
    this.#showControls(departure !== '', advice);
    if (focused) this.#refocus(focused.dataset.by);
  }

  showLane(lane: string): void {
    revise(part(this.#root, '.panes'), renderPanes(this.#situation, lane));
    this.#centreLines();
  }

  #centreLines(): void {
    for (const listing of parts(this.#root, '.listing')) {
      const lines = ['fault', 'ready', 'blocked'].map((kind) =>
        listing.querySelector<HTMLElement>(`[data-line="${kind}"]`),
      );
      const line = lines.find(Boolean);
      if (line) centre(line, listing);
    }
  }

  #showControls(departs: boolean, advice?: Advice): void {
    const root = this.#root;
    const { run } = this.#situation;
    const reset = part(root, '[data-action="reset"]');
    setDisabled(part(root, '[data-action="undo"]'), run.moves.length === 0);
    setDisabled(reset, run.moves.length === 0 && !departs);
    reset.toggleAttribute('data-applied', departs);
    const hint = part(root, '[data-action="hint"]');
    hint.textContent = advice?.keep === undefined ? 'Hint' : 'Go back';
    root.dispatchEvent(new Event('linkchange'));
    for (const button of parts(root, '[data-switch]')) {
      button.ariaPressed = String(run.setup[button.dataset.switch ?? ''] === button.dataset.option);
    }
    part(root, '[data-action="fixes"]').toggleAttribute('data-applied', run.fix !== '');
  }

  /** The pressed button has gone, so the keyboard goes to the same actor's next move, or any. */
  #refocus(lane?: string): void {
    const moves = parts(this.#root, '.moves button');
    const next =
      moves.find(({ dataset }) => dataset.by === lane) ?? moves[0] ?? part(this.#root, '.payoff');
    next.focus({ preventScroll: true });
  }
}
