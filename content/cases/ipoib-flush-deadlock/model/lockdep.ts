/** A lockdep for two locks: it stores each order that it sees, and warns when it has both. */
import type { Line, Setup } from '#model';
import { LOCKS, type State } from './state.ts';

const OTHER = { rtnl: 'list', list: 'rtnl' } as const;

export const SEEN = 'orders seen';

export function ordersSeen({ arrows: [first, second] }: State): string {
  if (second) return 'both, may hang';
  if (!first) return '';
  return first.startsWith('rtnl') ? 'rtnl_mutex first' : 'vlan_rwsem first';
}

/** A line of its own before the lock, because lockdep checks before any waiting. */
export function checkOrder(
  setup: Setup,
  thread: string,
  wanted: keyof typeof LOCKS,
  place: Partial<Line<State>> = {},
): Line<State> | false {
  const held = OTHER[wanted];
  const order = `\`${LOCKS[held]}\`, then \`${LOCKS[wanted]}\``;
  return (
    setup.lockdep === 'on' && {
      id: 'check',
      code: `lock_acquire(${LOCKS[wanted]});`,
      label: 'lockdep notes',
      touches: [SEEN],
      say: `Lockdep stores an arrow: ${order}.`,
      ...place,
      run({ arrows }, kernel) {
        const arrow = `${held}>${wanted}`;
        const holds = kernel.holder(held) === thread || kernel.readers(held).includes(thread);
        if (!holds || arrows.includes(arrow)) {
          kernel.label('no new arrow');
          kernel.say(
            holds
              ? 'Lockdep has seen this order before.'
              : 'The other lock is not held, so there is no order to store.',
          );
          return;
        }
        arrows.push(arrow);
        arrows.sort();
        if (!arrows.includes(`${wanted}>${held}`)) return;
        kernel.label('lockdep warns');
        kernel.say(`Lockdep sees ${order}. That closes a cycle, so it warns, and the run goes on.`);
        kernel.warn('Lockdep warned: rtnl_mutex and vlan_rwsem were asked for in both orders.');
      },
    }
  );
}
