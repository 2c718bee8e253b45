/** Checks that a model's `reported` failure is in the function where the real crash stopped. */
import type { RealStack } from '../components/playground/scene.ts';
import type { Scene } from '../components/registry/scene.ts';
import type { ReportedStack } from '../components/timeline/report.ts';
import { isCrossing } from '../crash/trace/index.ts';
import type { Model } from '../model/index.ts';

/**
 * The calls of the stack figure whose fault is in the `reported` function. One match is enough, as
 * other stacks may show an allocation or a second warning. Null if no stack figure has a fault.
 */
export function reportStack(
  { reported }: Model,
  scenes: Record<string, Scene>,
): (ReportedStack & { summary: RealStack }) | null {
  const stacks = Object.entries(scenes).flatMap(([id, scene]) => {
    if (scene.kind !== 'stack') return [];
    const { frames, fault, reconstructed, modelled } = scene.data;
    if (fault === null) return [];
    const fromFault = frames.slice(fault).filter(({ aside }, index) => index === 0 || !aside);
    // What lies beyond an interrupt or exception did not call the failing function.
    const end = fromFault.findIndex(({ link }, index) => index > 0 && isCrossing(link));
    const calls = end < 0 ? fromFault : fromFault.slice(0, end);
    const doubtful = calls
      .slice(1)
      .some(({ link }) => link === 'unknown' || link === 'gap' || link === 'mixed');
    return { id, calls, names: calls.map(({ name }) => name), reconstructed, modelled, doubtful };
  });
  if (stacks.length === 0) return null;
  const found = stacks.find(({ names }) => names[0] === reported?.in);
  if (found) {
    const { id, calls, names, reconstructed, modelled, doubtful } = found;
    const summary = { names, reconstructed, ...(doubtful && { doubtful }) };
    return { figure: id, frames: calls, reconstructed, modelled, summary };
  }

  const claim = reported ? `says that it fails in "${reported.in}"` : 'has no "reported" failure';
  const functions = [...new Set(stacks.map(({ names }) => `"${names[0]}"`))].join(' or ');
  const files = stacks.map(({ id }) => `figures/${id}.ts`).join(' or ');
  throw new Error(
    `The model ${claim}, but the real crash stopped in ${functions}. Change "reported" here, or "fault" in ${files}.`,
  );
}
