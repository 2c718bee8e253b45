/** The versions of a lesson's model: as it crashed, and with each fix that a playground offers. */
import { z } from 'astro/zod';
import { checkAll, checkEach, faultsIn, refuse } from '../../../model/faults.ts';
import {
  allSetups,
  createMachine,
  explore,
  runTo,
  verdictOf,
  type Machine,
  type Model,
  type Setup,
  type Verdict,
} from '../../../model/index.ts';
import type { Figure } from '../define/kind.ts';
import { counted } from '../words/counted.ts';
import { findGrowth } from './growth.ts';

export interface Version {
  /** Empty for the code as it crashed. */
  fix: string;
  changes: string[];
}

const offersFixes = z.object({
  fixes: z.record(z.string(), z.object({ changes: z.array(z.string()) })),
});

/** Reads the fixes from raw descriptions, so it works even while a figure fails to compile. */
export function versionsOf(
  model: Model,
  figures: Record<string, Figure<unknown> | undefined>,
): Version[] {
  const fixes = Object.values(figures)
    .flatMap((figure) =>
      Object.entries(offersFixes.safeParse(figure?.description).data?.fixes ?? {}),
    )
    .map(([fix, { changes }]) => ({ fix, changes }))
    // A fix that names an unknown change is skipped: compiling the playground reports it.
    .filter(({ changes }) => changes.every((change) => model.changes?.includes(change)));
  return [{ fix: '', changes: [] }, ...fixes];
}

export function setupName(setup: Setup): string {
  return Object.entries(setup)
    .map(([id, option]) => `${id}=${option}`)
    .join(', ');
}

function circumstances(fix: string, setup: Setup): string {
  const switches = setupName(setup);
  return `${fix && ` with the fix "${fix}"`}${switches && ` when ${switches}`}`;
}

/** A machine on which a line that throws is noted and gets nowhere, so the other threads go on. */
function noting(errors: Set<string>, machine: Machine): Machine {
  return {
    ...machine,
    step(world, move) {
      try {
        return machine.step(world, move);
      } catch (error) {
        for (const fault of faultsIn(error)) errors.add(fault);
        return world;
      }
    },
  };
}

/**
 * Throws with the mistakes of every version. Call this before any search, since searching a model
 * that grows without end takes minutes.
 */
export function checkBounded(model: Model, versions: Version[]): void {
  const variants = versions.flatMap((version) =>
    allSetups(model).map((setup) => ({ ...version, setup })),
  );
  const errors = new Set<string>();
  let grows: string | undefined;
  const walk = (variant: (typeof variants)[number]): void => {
    const machine = noting(errors, createMachine(model, variant));
    // The versions share their lines, so the first to grow speaks for the rest.
    const growth = grows ? undefined : findGrowth(machine);
    if (growth)
      grows = `The state grows without end${circumstances(variant.fix, variant.setup)}: ${growth.parts.join(' and ')} by repeating ${growth.loop.join(', ')}. No search could finish. Give it a small bound, such as a "when" that stops the line after three rounds.`;
  };
  checkAll(
    () => checkEach(variants, walk),
    () => refuse([...errors, grows]),
  );
}

/** Searches every order in every set-up. Throws where finding no failure would prove nothing. */
export function judgeVersion(model: Model, { fix, changes }: Version): Verdict {
  const results = allSetups(model).map((setup) => {
    const graph = explore(createMachine(model, { setup, changes }));
    if (!graph.complete) {
      throw new Error(
        `The search passed ${counted(graph.limit, 'state')} without finishing${circumstances(fix, setup)}. Use fewer threads, merge lines that cannot race, and bound each counter and queue.`,
      );
    }
    return { setup, graph };
  });
  const verdict = verdictOf(model, results);
  for (const { setup, graph } of verdict.counterexample ? [] : results) {
    const [trapped] = graph.endless;
    if (trapped === undefined) continue;
    throw new Error(
      `No run can end${circumstances(fix, setup)} after ${runTo(graph, trapped).join(', ') || 'the start'}, so a hang would pass for safe. Give each loop a way out, or make a thread that polls wait with "when".`,
    );
  }
  return verdict;
}
