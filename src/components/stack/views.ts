import type { Step, View } from '../kit/player/scene.ts';
import type { StackData } from './scene.ts';

/** The stack's two views. A stack scan proves no calls, so its labels do not speak of any. */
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
