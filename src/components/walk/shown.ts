/** What the picture, the captions and the narration all say of a word. */
import type { Slot, WalkStep } from './scene.ts';

/** The last digits of an address, which are all that differs within one stack. */
export function tailOf(address: string): string {
  return address.slice(-4);
}

export function isFound({ role, frame }: Slot, { hops, scanned }: WalkStep): boolean {
  return role === 'stale' ? scanned : frame < hops;
}
