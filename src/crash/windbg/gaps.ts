/** Decides whether the rows on the two sides of a gap are of one stack. */
import type { Frame, Stack } from '../base/types.ts';

/** The furthest apart that two frames of one stack are taken to lie. A kernel stack is smaller. */
const KERNEL_REACH = 0x10000n;
const USER_REACH = 0x100000n;

function addressOf({ frameAddress }: Frame): string | null {
  return frameAddress && BigInt(frameAddress) > 0n ? frameAddress : null;
}

function isKernel(address: string): boolean {
  return (address[2] ?? '') >= '8';
}

/** A thread's kernel stack leads on to its program's, wherever that lies. */
function isJump(from: string, to: string): boolean {
  if (isKernel(from) !== isKernel(to)) return isKernel(to);
  const step = BigInt(to) - BigInt(from);
  return step < 0n || step > (isKernel(from) ? KERNEL_REACH : USER_REACH);
}

/**
 * Cuts a stack at each of `doubtful`, the indexes of rows after a gap that no frame number bridges,
 * if the addresses jump there. The gap then hid the end of one stack and the heading of the next.
 */
export function cutAtJumps(stack: Stack, doubtful: number[]): Stack[] {
  const { frames, boundaries } = stack;
  const cuts = doubtful.filter((at, index) => {
    const from = frames.slice(doubtful[index - 1], at).map(addressOf);
    const to = frames.slice(at, doubtful[index + 1]).map(addressOf);
    const [last, next] = [from.findLast(Boolean), to.find(Boolean)];
    return last && next && isJump(last, next);
  });
  if (cuts.length === 0) return [stack];
  let taken = 0;
  return [0, ...cuts].map((start, index) => {
    const end = cuts[index] ?? frames.length;
    const first = taken;
    while ((boundaries[taken]?.before ?? Infinity) <= end) taken++;
    return {
      ...stack,
      title: index === 0 ? stack.title : null,
      frames: frames.slice(start, end),
      boundaries: boundaries
        .slice(first, taken)
        .map((each) => ({ ...each, before: each.before - start })),
    };
  });
}
