/** Turns the reader's clicks into runs, and shows each on the board and in the workshop. */
import { forSaving } from '../../drawing/picture.ts';
import { part } from '../kit/page/dom.ts';
import { focusInView, scrollToStart } from '../kit/page/scroll.ts';
import type { Direction, Showing } from '../kit/page/stepper.ts';
import { keyFor, progress } from '../kit/progress/progress.ts';
import { plain } from '../kit/words/inline.ts';
import { adviceFor, type Advice } from './advice.ts';
import { Board } from './board.ts';
import { queryOfRun, runInQuery } from './link.ts';
import { captionOf } from './payoff.ts';
import { pictureOf } from './picture.ts';
import { firstRun, outcomeOf, type Game, type Run } from './run.ts';
import { Searcher } from './search.ts';
import { Session } from './session.ts';
import { departure, switchesChanged } from './wording.ts';
import { Workshop } from './workshop.ts';

const REPLAY_PACE = 750;
/** Long enough to read what a replay has changed. */
const NOTICE_PAUSE = 3000;
const DAMAGED_LINK =
  'That link is damaged, or was made for another version of this model. Here is the start.';
const RESTORED = 'Your own set-up and code are back. You decide who moves next.';

export class Controller {
  readonly #root: HTMLElement;
  readonly #game: Game;
  readonly #searcher: Searcher;
  readonly #session: Session;
  readonly #board: Board;
  readonly #workshop: Workshop;
  /** The hint that is showing. */
  #advice?: Advice;
  #followingHint = false;
  /** The set-up unfolds by itself only once, so that a reader who folds it again is obeyed. */
  #hasUnfolded = false;
  #replaying?: ReturnType<typeof setTimeout>;

  /** `search` is the query that may hold a run. */
  constructor(root: HTMLElement, game: Game, search: string) {
    const linked = runInQuery(game, search);
    this.#root = root;
    this.#game = game;
    this.#searcher = new Searcher(game);
    this.#session = new Session(game, linked && linked !== 'damaged' ? linked : firstRun(game));
    this.#board = new Board(root, game, this.#session.situation);
    this.#workshop = new Workshop(root, game, this.#searcher, this.#session);
    this.#show(linked === 'damaged' ? DAMAGED_LINK : undefined);
  }

  get query(): string {
    return queryOfRun(this.#session.situation.run);
  }

  press(button: HTMLElement): void {
    if (button.ariaDisabled === 'true') return;
    const { move, lane, fix, branch, action = '', switch: name, option = '' } = button.dataset;
    const session = this.#session;
    if (lane) return this.#board.showLane(lane);
    if (branch !== undefined) return this.#replay(this.#workshop.failureAt(branch));
    if (name) session.choose({ setup: { ...session.chosen.setup, [name]: option } });
    else if (move) session.move(move);
    else if (fix !== undefined) session.choose({ fix });
    else return this.#act(action);
    this.#show();
  }

  /** Forwards makes the move that a hint would give, and backwards undoes one. */
  step(direction: Direction): boolean {
    const { situation } = this.#session;
    if (this.#followingHint) return true;
    if (direction < 0) {
      if (situation.run.moves.length === 0) return false;
      this.#act('undo');
      return true;
    }
    if (outcomeOf(situation) !== 'running' || (this.#advice && !this.#advice.move)) return false;
    this.#reveal('board');
    void this.#followHint();
    return true;
  }

  pause(): void {
    clearTimeout(this.#replaying);
  }

  showing(): Showing {
    const { situation } = this.#session;
    return {
      caption: plain(captionOf(this.#game, situation)),
      name: 'run',
      picture: forSaving((viewport) => pictureOf(this.#game, situation, viewport)),
    };
  }

  openWorkshop(): void {
    this.#workshop.open();
    part(this.#root, '.fixes-note').hidden = true;
  }

  #reveal(detail: 'board' | 'fixes'): void {
    this.#root.dispatchEvent(new CustomEvent('reveal', { detail }));
  }

  #unfoldSetup(): void {
    this.#hasUnfolded = true;
    this.#root.querySelector('.settings')?.toggleAttribute('open', true);
  }

  #act(action: string): void {
    if (action === 'undo' || action === 'hint') this.#reveal('board');
    if (action === 'undo') this.#rewind(this.#session.situation.run.moves.length - 1);
    if (action === 'reset') this.#rewind(0);
    if (action === 'hint') void this.#hint();
    if (action === 'search') void this.#workshop.tryEveryOrder();
    if (action === 'counterexample') this.#replay(this.#workshop.counterexample());
    if (action === 'fixes') {
      this.openWorkshop();
      this.#reveal('fixes');
      focusInView(part(this.#root, '[data-fix][aria-pressed="true"]'));
    }
  }

  /** How the run on the board differs from the reader's own set-up and fix. Empty if it does not. */
  #departure(): string {
    return departure(this.#game.model, this.#session.situation.run, this.#session.chosen);
  }

  #rewind(keep: number): void {
    const restores = keep === 0 && this.#departure() !== '';
    this.#session.rewind(keep);
    this.#show(restores ? RESTORED : undefined);
  }

  #show(words?: string): void {
    const { situation, solved } = this.#session;
    this.pause();
    this.#advice = undefined;
    this.#board.show(situation, this.#departure(), words ? { words } : undefined);
    this.#workshop.follow();
    const crashed = outcomeOf(situation) === 'crashed';
    if (situation.run.fix || crashed) this.openWorkshop();
    const unusual = switchesChanged(this.#game.model, situation.run.setup).length > 0;
    if (!this.#hasUnfolded && (crashed || unusual)) this.#unfoldSetup();
    if (solved)
      progress.update({
        [keyFor(this.#root, this.#root.closest('[data-figure]')?.id ?? '')]: 'solved',
      });
  }

  async #hint(): Promise<void> {
    if (this.#advice?.keep !== undefined) return this.#rewind(this.#advice.keep);
    this.pause();
    const { situation, caused } = this.#session;
    const advice = await adviceFor(this.#game, this.#searcher, situation, caused);
    if (situation !== this.#session.situation) return;
    this.#advice = advice;
    if (advice.namesSetup) this.#unfoldSetup();
    this.#board.show(situation, this.#departure(), advice);
  }

  async #followHint(): Promise<void> {
    this.#followingHint = true;
    await this.#hint();
    this.#followingHint = false;
    if (!this.#advice?.move) return;
    this.#session.move(this.#advice.move, true);
    this.#show();
  }

  /** Plays a run move by move. Anything that the reader does takes over. */
  #replay(run: Run | null): void {
    if (!run) return;
    this.#reveal('board');
    part(this.#root, '.narration').focus({ preventScroll: true });
    scrollToStart(part(this.#root, '.narration'));
    const advance = (made: number): void => {
      this.#session.replay({ ...run, moves: run.moves.slice(0, made) });
      const notice = made === 0 ? this.#departure() : '';
      this.#show(notice);
      if (made < run.moves.length)
        this.#replaying = setTimeout(() => advance(made + 1), notice ? NOTICE_PAUSE : REPLAY_PACE);
    };
    advance(matchMedia('(prefers-reduced-motion: reduce)').matches ? run.moves.length : 0);
  }
}
