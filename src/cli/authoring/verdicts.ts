/** The explorer's verdict on each version of a model, as lines for a terminal. */
import { judgeVersion, setupName, type Version } from '../../components/kit/verdicts/versions.ts';
import { counted } from '../../components/kit/words/counted.ts';
import { plain } from '../../components/kit/words/inline.ts';
import { createMachine, isReported, replay, type Model } from '../../model/index.ts';

export function verdictLines(model: Model, { fix, changes }: Version): string[] {
  const { states, setups, counterexample } = judgeVersion(model, { fix, changes });
  const name = fix ? `Fix "${fix}"` : 'Unfixed';
  const searched = `${counted(states, 'state')} in ${counted(setups, 'set-up')}`;
  if (!counterexample) return [`${name}: no order fails (${searched})`];

  const { failure, moves, setup } = counterexample;
  const { steps } = replay(createMachine(model, { setup, changes }), moves);
  const width = Math.max(...moves.map(({ length }) => length));
  const where = failure.stack[0] ? ` in ${failure.stack[0]}` : '';
  const reported = isReported(model, failure) ? ', as reported' : '';
  return [
    `${name}: fails, "${failure.kind}"${where}${reported} (${searched})`,
    ...(setupName(setup) ? [`    when ${setupName(setup)}`] : []),
    ...steps.map(
      ({ move, label }, index) => `${`${index + 1}`.padStart(5)}  ${move.padEnd(width)}  ${label}`,
    ),
    `    ${plain(failure.message)}`,
  ];
}
