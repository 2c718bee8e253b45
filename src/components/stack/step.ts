/** What both pictures of a stack start from. */
import type { Position } from '../../drawing/picture.ts';
import type { StackData, StackStep } from './scene.ts';

export function stepAt(data: StackData, { view, step }: Position): StackStep {
  if (view > 0) {
    const current = data.replay[step] ?? 0;
    return { phase: 'replay', current, faulted: current <= (data.fault ?? -1) };
  }
  const { frame = null, arg } = data.unwind[step] ?? {};
  if (frame === null) return { phase: 'overview', current: data.fault ?? 0, faulted: true };
  return { phase: 'unwind', current: frame, arg, faulted: true };
}

export function isInFocus({ phase, current }: StackStep, index: number): boolean {
  return phase !== 'overview' && index === current;
}

/** The heading over the rows. */
export function sourceOf({ method, reconstructed, modelled, copied }: StackData): string {
  if (modelled) return 'The model’s stack at the crash';
  if (reconstructed) return 'The path that we worked out';
  if (copied) return 'This lesson’s own copy of the trace';
  return `What the ${method === 'none' ? 'report' : 'debugger'} printed`;
}
