/** Matches the events that `safeBecause` names against the steps of a run. */
import { matchesMove, type Move, type TraceStep } from '../../model/index.ts';

/** A move, or a step that fits every field given. */
export type RunEvent = Move | { move?: Move; as?: string; uses?: string; frees?: string };

export function isEvent(event: RunEvent, step: TraceStep): boolean {
  if (typeof event === 'string') return matchesMove(event, step.move);
  const { move = step.move, as = step.label, uses, frees } = event;
  const does = (kind: 'use' | 'free', object?: string): boolean =>
    object === undefined ||
    step.effects.some((effect) => effect.kind === kind && effect.object === object);
  return (
    matchesMove(move, step.move) && as === step.label && does('use', uses) && does('free', frees)
  );
}

/** How many of the events have happened after this step, given that `met` had before it. */
export function metAfter(events: readonly RunEvent[], met: number, step: TraceStep): number {
  const next = events[met];
  return next !== undefined && isEvent(next, step) ? met + 1 : met;
}

/** In this order, with any other steps between them. */
export function happened(events: readonly RunEvent[], steps: readonly TraceStep[]): boolean {
  return steps.reduce((met, step) => metAfter(events, met, step), 0) === events.length;
}
