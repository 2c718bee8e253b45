/** Searches in slices, giving way to the page between them. */
import { allSetups, exploreInSlices, verdictOf, type Verdict } from '../../model/index.ts';
import type { Searched } from './outcomes/tree.ts';
import { machineFor, type SetupAndFix, type Game } from './run.ts';

/** Milliseconds of work before the page gets a turn. */
const SLICE = 8;

export class Searcher {
  readonly #game: Game;
  readonly #limit: number | undefined;
  readonly #searches = new Map<string, Promise<Searched>>();
  #rested = 0;

  constructor(game: Game, limit?: number) {
    this.#game = game;
    this.#limit = limit;
  }

  search(variant: SetupAndFix): Promise<Searched> {
    const key = JSON.stringify([variant.setup, variant.fix]);
    const search = this.#searches.get(key) ?? this.#explore(variant);
    this.#searches.set(key, search);
    return search;
  }

  async verdict(fix: string): Promise<Verdict> {
    const results = [];
    for (const setup of allSetups(this.#game.model))
      results.push({ setup, ...(await this.search({ setup, fix })) });
    return verdictOf(this.#game.model, results);
  }

  async #explore(variant: SetupAndFix): Promise<Searched> {
    const machine = machineFor(this.#game, variant);
    const slices = exploreInSlices(machine, { limit: this.#limit });
    for (;;) {
      if (performance.now() - this.#rested > SLICE) {
        await new Promise((resolve) => setTimeout(resolve));
        this.#rested = performance.now();
      }
      const slice = slices.next();
      if (slice.done) return { machine, graph: slice.value };
    }
  }
}
