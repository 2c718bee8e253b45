/** The explorer's verdict on each version of a model, as lines for a terminal. */
import { judgeVersion, setupName, type Version } from '../../components/kit/verdicts/versions.ts';
import { counted } from '../../components/kit/words/counted.ts';
import { plain } from '../../components/kit/words/inline.ts';
import {
  createMachine,
  explore,
  failures,
  isReported,
  replay,
  waitsForItself,
  type Failure,
  type Model,
} from '../../model/index.ts';

/** A lock taken twice is a common slip in a model, so it is the reported hang only if `waits` says so. */
function isUnstatedSelfWait(model: Model, failure: Failure): boolean {
  return waitsForItself(failure) && isReported(model, failure) && !model.reported?.waits;
}

export function selfWaitFault(model: Model): string | undefined {
  // Any other model cannot have this fault, and need not be searched for it.
  if (model.reported?.kind !== 'deadlock' || model.reported.waits) return undefined;
  const found = failures(explore(createMachine(model))).find(({ failure }) =>
    isUnstatedSelfWait(model, failure),
  );
  if (!found) return undefined;
  return `A thread waits for itself, and "reported" does not say that the real one did. ${plain(found.failure.message)} Name who waits for what in "reported.waits", or make the lock "recursive".`;
}

export function verdictLines(model: Model, { fix, changes }: Version): string[] {
  const { states, setups, counterexample } = judgeVersion(model, { fix, changes });
  const name = fix ? `Fix "${fix}"` : 'Unfixed';
  const searched = `${counted(states, 'state')} in ${counted(setups, 'set-up')}`;
  if (!counterexample) return [`${name}: no order fails (${searched})`];

  const { failure, moves, setup } = counterexample;
  const { steps } = replay(createMachine(model, { setup, changes }), moves);
  const width = Math.max(...moves.map(({ length }) => length));
  const where = failure.stack[0] ? ` in ${failure.stack[0]}` : '';
  const reported =
    isReported(model, failure) && !isUnstatedSelfWait(model, failure) ? ', as reported' : '';
  return [
    `${name}: fails, "${failure.kind}"${where}${reported} (${searched})`,
    ...(setupName(setup) ? [`    when ${setupName(setup)}`] : []),
    ...steps.map(
      ({ move, label }, index) => `${`${index + 1}`.padStart(5)}  ${move.padEnd(width)}  ${label}`,
    ),
    `    ${plain(failure.message)}`,
  ];
}
