/** Two processors that print at once, with no tags, leave traces that cannot be told apart. */
import type { Frame, Stack } from '../base/types.ts';

/** The rest of a trace that was cut off follows within this many lines. */
const NEAR = 40;

/** Where every thread and system call starts, so that no frame follows but another of these. */
const ROOT = /^(?:ret_from_fork|entry_SYS|el0t?_(?:64_)?sync$|secondary_startup|system_call)/;

export function isRoot(frame: Frame | undefined): boolean {
  return frame !== undefined && frame.reliable && ROOT.test(frame.symbol ?? '');
}

/** Whether a stack runs on past a thread's start. One with no `?` may be a scan of stale addresses. */
function hasTwoRoots({ frames, boundaries }: Stack): boolean {
  const first = frames.findIndex((frame) => isRoot(frame) && !frame.symbol?.startsWith('system_'));
  const after = first < 0 ? [] : frames.slice(first);
  const runsOn = after.some((frame) => frame.reliable && frame.symbol && !isRoot(frame));
  const isUnwound = frames.some(({ reliable }) => !reliable);
  return (runsOn && isUnwound) || boundaries.filter(({ mark }) => mark === '<TASK>').length > 1;
}

function isCutOff(stack: Stack | undefined, next: Stack): stack is Stack {
  const last = stack?.frames.at(-1);
  const isNear = (next.frames[0]?.line ?? Infinity) - (last?.line ?? 0) <= NEAR;
  return stack !== undefined && isNear && !stack.frames.some(isRoot);
}

/** Marks the stacks of one speaker that show signs of holding another's rows, or of losing their own. */
export function markOverlaps(stacks: Stack[], isLogged: (stack: Stack) => boolean): void {
  stacks.forEach((stack, index) => {
    const above = stacks[index - 1];
    const isRest = stack.title === null && isLogged(stack) && /^Call/.test(above?.title ?? '');
    const followsCut = isCutOff(above, stack) && (above.mixed || /^Call/.test(above.title ?? ''));
    if (!hasTwoRoots(stack) && !(followsCut && isRest)) return;
    stack.mixed = true;
    if (followsCut) above.mixed = true;
    // The report that broke in on a trace does not own the rest of it.
    if (followsCut && isRest && stack.incident !== above.incident) stack.incident = null;
  });
}
