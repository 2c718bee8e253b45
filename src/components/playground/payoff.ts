/** What the reader is told when a run ends. */
import { markup, type Html } from '../../drawing/html.ts';
import {
  isReported,
  runnableLines,
  type Failure,
  type FailureKind,
  type Model,
} from '../../model/index.ts';
import { inline } from '../kit/words/inline.ts';
import { failureName } from '../timeline/chart/failure-names.ts';
import { isOwn, reasonFor, type Game, type Situation } from './run.ts';
import type { RealStack } from './scene.ts';
import { troubleIn } from './wording.ts';

/** The most rows of a stack that fit the board on a phone, and the letters that fit a row there. */
const MOST_ROWS = 7;
const ROW_LETTERS = 25;

/** The wording for kinds of failure that need not stop the machine. The rest use `HALT`. */
const WORDS: Partial<Record<FailureKind, { past: string; same: string; stack: string }>> = {
  warning: {
    past: 'first warned',
    same: 'It first warns in the same function, and the machine runs on.',
    stack: 'first warning',
  },
  freed: {
    past: 'puts the failure',
    same: 'It fails in the same function.',
    stack: 'stack',
  },
  deadlock: {
    past: 'waited',
    same: 'It waits for ever in the same function.',
    stack: 'stack',
  },
};
const HALT = { past: 'stopped', same: 'It stops in the same function.', stack: 'stack' };

function whySafe({ data }: Game, { run: { fix, setup }, trace }: Situation): string {
  if (fix)
    return 'This order is safe with the fix. One run proves little, though: try every order.';
  return reasonFor(data.safeBecause, setup, trace.steps)?.why ?? '';
}

/** For a run with moves that the reader did not make. */
function shownFailure({ model }: Game, failure: Failure): string {
  // The model ties a failure to the report by its kind and function, and not by its line.
  return isReported(model, failure)
    ? `**This run fails as the report does:** ${failureName(failure)}, in the same function.`
    : `**This run fails:** ${failureName(failure)}.`;
}

function comparison({ model }: Game, failure: Failure): string {
  const { reported } = model;
  const [failedIn] = failure.stack;
  const yours = failureName(failure);
  if (!reported) return `**You broke it:** ${yours}.`;
  const { past, same } = WORDS[reported.kind] ?? HALT;
  if (reported.kind === 'warning' && failure.kind !== 'warning' && failedIn === reported.in)
    return `**Worse than the report.** There, \`${failedIn}\` only warned. Yours: ${yours}.`;
  if (failedIn !== reported.in) {
    const where = failedIn ? `in \`${failedIn}\`` : 'at the end of the run';
    return `**A real failure, but not the reported one.** Yours shows ${where}: ${yours}. The report ${past} in \`${reported.in}\`.`;
  }
  if (isReported(model, failure)) return `**You caused the reported failure.** ${same}`;
  if (failure.kind === reported.kind)
    return '**A real deadlock, but not the reported one.** The function is the same, but not who waits for what.';
  return `**It fails in the same function as the report.** Yours: ${yours}. In our account of the report: ${failureName({ kind: reported.kind })}.`;
}

function stackList(title: string, names: readonly string[], others: readonly string[]): Html {
  const isShared = (name: string): boolean => others.includes(name);
  const rowsUpTo = (end: number): number =>
    names.slice(0, end).reduce((rows, { length }) => rows + Math.ceil(length / ROW_LETTERS), 0);
  const most = rowsUpTo(names.length) > MOST_ROWS ? MOST_ROWS - 1 : MOST_ROWS;
  const shown = names.filter((_, index) => index === 0 || rowsUpTo(index + 1) <= most);
  const older = names.slice(shown.length);
  const items = shown.map(
    (name) => markup`<li>${isShared(name) ? markup`<mark>${name}</mark>` : name}</li>`,
  );
  const rest =
    older.length > 0 &&
    markup`<li class="older">${older.length} older frames${older.every(isShared) && ', all in both'}</li>`;
  return markup`<div><p>${title}</p><ol>${items}${rest}</ol></div>`;
}

function realStackTitle({ reconstructed, doubtful }: RealStack): string {
  if (reconstructed) return 'The real one, reconstructed';
  return doubtful ? 'The real trace, with rows in doubt' : 'The real stack';
}

/** `departure` says how a replay differs from what the reader chose, if it does. */
export function renderPayoff(game: Game, situation: Situation, departure = ''): Html | null {
  const { ending } = situation.trace;
  if (!ending) return null;
  if (ending.kind === 'clean')
    return markup`<p class="payoff-text"><strong>No ${troubleIn(game.model)}.</strong> ${inline(`${whySafe(game, situation)} ${departure}`.trim())}</p>`;
  const told = isOwn(situation.run)
    ? `${comparison(game, ending)} ${departure}`.trim()
    : `${shownFailure(game, ending)} ${departure || 'It counts as solved only if you make every move.'}`;
  const title = `${isOwn(situation.run) ? 'Your' : 'This run’s'} ${(WORDS[ending.kind] ?? HALT).stack}`;
  const real = game.data.realStack;
  const realList = real && stackList(realStackTitle(real), real.names, ending.stack);
  const stacks =
    ending.stack.length > 0 &&
    markup`<div class="stacks">${stackList(title, ending.stack, real?.names ?? [])}${realList}</div>`;
  return markup`<p class="payoff-text">${inline(told)}</p>${stacks}`;
}

/** The threads that the report shows waiting are all blocked there, though others may still move. */
function isStuckAsReported({ reported }: Model, { machine, world }: Situation): boolean {
  const waits = Object.entries(reported?.waits ?? {});
  const isStuck = ([id, wanted]: [string, string]): boolean => {
    const thread = machine.system.threads.find((each) => each.id === id);
    const status = thread && machine.status(world, id);
    const line = thread && runnableLines(thread).find((each) => each.id === status?.line);
    return status?.kind === 'blocked' && [line?.id, line?.lock, line?.share].includes(wanted);
  };
  return waits.length > 0 && waits.every(isStuck);
}

export function captionOf({ model, data }: Game, situation: Situation): string {
  const {
    run,
    trace: { ending, steps },
  } = situation;
  if (ending && ending.kind !== 'clean') return ending.message;
  if (isStuckAsReported(model, situation))
    return '**These are the waits in the report.** Play the other moves, to see whether any ends them.';
  const fix = data.fixes.find(({ id }) => id === run.fix);
  const opening = fix
    ? `This code has your fix: **${fix.label}.** Can you still break it?`
    : 'You decide who moves next. Each button runs the marked line of its actor.';
  return steps.at(-1)?.say ?? opening;
}
