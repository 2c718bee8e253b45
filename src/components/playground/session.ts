/** What the reader has chosen and done, apart from what a link or a replay has shown them. */
import type { Failure, Move } from '../../model/index.ts';
import {
  isOwn,
  situationOf,
  type SetupAndFix,
  type Game,
  type Run,
  type Situation,
} from './run.ts';

/** A run keeps its `givenFrom` only while it still holds a given move. */
function tidied({ givenFrom, ...run }: Run): Run {
  return givenFrom !== undefined && givenFrom < run.moves.length ? { ...run, givenFrom } : run;
}

export class Session {
  readonly #game: Game;
  /** The failures that the reader has reached, each with the fix that was applied. */
  readonly #caused: { fix: string; failure: Failure }[] = [];
  /** The reader's own set-up and fix. A replay may put others on the board. */
  chosen: SetupAndFix;
  situation: Situation;

  /** Any moves in `start` came from a link. */
  constructor(game: Game, start: Run) {
    this.#game = game;
    this.chosen = { setup: start.setup, fix: start.fix };
    this.situation = situationOf(game, tidied({ ...start, givenFrom: 0 }));
  }

  get caused(): Failure[] {
    return this.#caused.flatMap(({ fix, failure }) =>
      fix === this.situation.run.fix ? failure : [],
    );
  }

  /** The run has failed, and the reader made every move of it. */
  get solved(): boolean {
    const { run, trace } = this.situation;
    return isOwn(run) && trace.ending !== null && trace.ending.kind !== 'clean';
  }

  /** Starts again, from the reader's own set-up and fix with this change. */
  choose(change: Partial<SetupAndFix>): void {
    this.chosen = { ...this.chosen, ...change };
    this.#play({ ...this.chosen, moves: [] });
  }

  /** A move is `given` if a presentation remote asked for it, since the hint then chose it. */
  move(move: Move, given = false): void {
    const { run } = this.situation;
    const givenFrom = run.givenFrom ?? (given ? run.moves.length : undefined);
    this.#play({ ...run, moves: [...run.moves, move], givenFrom });
    const { ending } = this.situation.trace;
    if (ending && ending.kind !== 'clean' && (given || this.solved))
      this.#caused.push({ fix: run.fix, failure: ending });
  }

  /** Keeps this many moves. With none kept, the reader's own set-up and fix are back. */
  rewind(keep: number): void {
    if (keep === 0) return this.choose({});
    const { run } = this.situation;
    this.#play({ ...run, moves: run.moves.slice(0, keep) });
  }

  replay(run: Run): void {
    this.#play({ ...run, givenFrom: 0 });
  }

  #play(run: Run): void {
    this.situation = situationOf(this.#game, tidied(run));
  }
}
