/** Finds the words of a model that a playground would have to cut or scroll on a phone. */
import type { Version } from '../../components/kit/verdicts/versions.ts';
import { allSetups, codeOf, createMachine, explore, type Model } from '../../model/index.ts';

const LONGEST_CODE = 38;
const LONGEST_LABEL = 14;

export function phoneAdvice(model: Model, versions: Version[]): string[] {
  const machines = versions.flatMap(({ changes }) =>
    allSetups(model).map((setup) => createMachine(model, { setup, changes })),
  );
  const code = machines.flatMap(({ system }) => system.threads.flatMap(codeOf));
  const labels = machines.flatMap((machine) =>
    explore(machine).states.flatMap(({ world, edges }) =>
      edges.map(({ move }) => machine.narrate(world, move).step.label),
    ),
  );
  const over = (most: number, noun: string, texts: string[]): string[] =>
    [...new Set(texts)]
      .filter(({ length }) => length > most)
      .map(
        (text) =>
          `The ${noun} "${text.trim()}" has ${text.length} characters, and ${most} fit a phone.`,
      );
  return [...over(LONGEST_CODE, 'line', code), ...over(LONGEST_LABEL, 'label', labels)];
}
