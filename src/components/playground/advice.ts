/** Turns a hint into the sentence that the reader sees. */
import { allSetups, type Failure } from '../../model/index.ts';
import { counted } from '../kit/words/counted.ts';
import { failureName } from '../timeline/chart/failure-names.ts';
import { failureFor, goalsAfter, hintFor } from './hint.ts';
import { outcomeOf, type Game, type Run, type Situation } from './run.ts';
import type { Searcher } from './search.ts';
import { switchesChanged } from './wording.ts';

export interface Advice {
  words: string;
  move?: string;
  /** Offers to go back to this many moves. */
  keep?: number;
  /** It sends the reader to the set-up's switches. */
  namesSetup?: boolean;
}

function another(failure: Failure): string {
  return `Another way to fail (${failureName(failure)})`;
}

/** Looks in the set-ups nearest to the reader's first, so that it names only switches that matter. */
async function adviceOnSetup(
  { model }: Game,
  searcher: Searcher,
  { setup: own, fix }: Run,
  caused: readonly Failure[],
): Promise<Advice> {
  const others = allSetups(model)
    .map((setup) => ({ setup, switches: switchesChanged(model, setup, own) }))
    .sort((a, b) => a.switches.length - b.switches.length);
  for (const { setup, switches } of others) {
    const { graph } = await searcher.search({ setup, fix });
    const failure = failureFor(goalsAfter(model, caused), graph);
    if (failure)
      return {
        words: `${another(failure)} needs the set-up ${switches.join(' and ')}.`,
        namesSetup: true,
      };
  }
  return {
    words: `You have caused every kind of failure that this code has, in this model. Try ${fix ? 'another' : 'a'} fix.`,
  };
}

/** `caused` lists the failures that the reader has already reached with this code. */
export async function adviceFor(
  game: Game,
  searcher: Searcher,
  situation: Situation,
  caused: readonly Failure[],
): Promise<Advice> {
  const { run, offers, machine } = situation;
  const crashed = outcomeOf(situation) === 'crashed';
  if (crashed && run.givenFrom !== undefined)
    return {
      keep: run.givenFrom,
      words: 'These moves were not all yours. **Go back** and make them.',
    };

  const hint = hintFor(game.model, (await searcher.search(run)).graph, run.moves, caused);
  switch (hint.kind) {
    case 'move': {
      const { lane = '', label = '' } = offers.find(({ move }) => move === hint.move) ?? {};
      const leadsOn =
        caused.length > 0 && goalsAfter(game.model, caused).some((goal) => goal(hint.failure));
      return {
        move: hint.move,
        words: `Try **${machine.lanes[lane]}: ${label}**. ${leadsOn ? another(hint.failure) : 'A failure'} is ${counted(hint.distance, 'move')} away.`,
      };
    }
    case 'back': {
      const lead = crashed
        ? `${another(hint.failure)} was within reach.`
        : 'No failure is left from here.';
      return { keep: hint.keep, words: `${lead} **Go back** returns to your last chance.` };
    }
    case 'none':
      if (crashed) return adviceOnSetup(game, searcher, run, caused);
      return {
        words:
          'No order fails with this set-up and this code, in this model. Try changing one of them.',
        namesSetup: true,
      };
    case 'unfinished':
      return { words: 'The search was not finished, so there is no hint.' };
  }
}
