import type { Step, View } from '../kit/player/scene.ts';
import type { StackData } from './scene.ts';

/** A scan holds no calls to trace or replay, so its views promise none. */
export function viewsOf(
  { method, scan }: Pick<StackData, 'method' | 'scan'>,
  unwind: Step[],
  replay: Step[],
): View[] {
  const walk = method === 'none' ? 'Trace back' : 'Unwind';
  return [
    { id: 'unwind', label: scan ? 'Read the scan' : walk, steps: unwind },
    { id: 'replay', label: scan ? 'Oldest first' : 'Replay the calls', steps: replay },
  ];
}
