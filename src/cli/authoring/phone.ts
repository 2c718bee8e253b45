/** Finds the words that a replay or a playground would have to cut or scroll on a phone. */
import type { Version } from '../../components/kit/verdicts/versions.ts';
import type { Scene } from '../../components/registry/scene.ts';
import { allSetups, codeOf, createMachine, explore, type Model } from '../../model/index.ts';

const LONGEST_CODE = 38;
const LONGEST_LABEL = 14;

function over(most: number, noun: string, texts: string[]): string[] {
  return [...new Set(texts)]
    .filter(({ length }) => length > most)
    .map(
      (text) =>
        `The ${noun} "${text.trim()}" has ${text.length} characters, and ${most} fit a phone.`,
    );
}

/** The same for a replay that has no model. */
export function toldAdvice(scene: Scene): string[] {
  const events =
    scene.kind === 'timeline' && scene.data.told ? scene.data.runs[0]?.chart.events : [];
  return over(LONGEST_LABEL, 'label', events?.map(({ label }) => label) ?? []);
}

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
  return [...over(LONGEST_CODE, 'line', code), ...over(LONGEST_LABEL, 'label', labels)];
}
