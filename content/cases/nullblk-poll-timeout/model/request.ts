/** The one request that the poller and the worker both want. */
import type { Kernel } from '#model';

/** The head of the shared list, the head of the poller's own, or the node itself. */
type Link = 'poll_list' | 'mine' | 'self';

export interface Request {
  /** `queuelist.next`, which is also `rq_next`. */
  next: Link | null;
  prev: Link;
  state: 'IN_FLIGHT' | 'COMPLETE' | 'IDLE';
}

const PLACES: Record<Link, string> = { poll_list: 'on poll_list', mine: 'taken', self: 'unlinked' };

export function describeNode({ next }: Request): string {
  return next ? PLACES[next] : 'next = NULL';
}

export function pointBoth(request: Request, link: Link): void {
  request.next = link;
  request.prev = link;
}

export function end(request: Request, kernel: Kernel): void {
  kernel.free('rq');
  request.state = 'IDLE';
}
