import { playground } from '#figures';

export default playground({
  title: 'Cause the warning, then the hang',
  goal: 'make lockdep warn in the flush. Then reset, and cause a hang.',
  safeBecause: [
    {
      setup: { deletion: 'off' },
      why: 'Lockdep is off. Nothing hung either: the open and the flush are both readers, and with no writer waiting, neither keeps the other out.',
      never: ['flush.check', 'delete.write'],
    },
    {
      made: ['delete.done', 'flush.read'],
      why: 'The child was gone before the flush looked, so the flush never asked for `rtnl_mutex` under `vlan_rwsem`.',
      always: [{ as: 'no child' }],
      never: ['flush.check', 'flush.lock'],
    },
    {
      why: 'Lockdep is off. Nothing hung either: the flush got `rtnl_mutex` before the delete did, so it could finish and let go of `vlan_rwsem`.',
      always: [['flush.lock', 'delete.lock']],
      never: ['flush.check'],
    },
  ],
  turningPoints: [
    { label: 'the flush takes vlan_rwsem', moves: ['flush.read'], opens: true },
    { label: 'the flush takes rtnl_mutex', moves: ['flush.lock'] },
    { label: 'the open takes rtnl_mutex', moves: ['open.lock'], setup: { deletion: ['off'] } },
    { label: 'the delete takes rtnl_mutex', moves: ['delete.lock'], setup: { deletion: ['on'] } },
    {
      label: 'the delete gets vlan_rwsem',
      moves: ['delete.write'],
      setup: { deletion: ['on'] },
    },
  ],
  fixes: {
    'drop-list': {
      label: "Let go of vlan_rwsem around the child's flush",
      changes: ['dropList'],
      why: 'The cycle is gone, and lockdep is content. But `vlan_rwsem` was what kept the child from being freed.',
    },
    'no-rtnl': {
      label: 'Take no rtnl_mutex in the flush',
      changes: ['noInnerRtnl'],
      harmful: true,
      why: 'Nothing hangs, but the lock was there for a reason: a restart must not overlap another change to the interface.',
    },
    trylock: {
      label: 'Try rtnl_mutex, and skip the child if it is busy',
      changes: ['tryRtnl'],
      why: 'A try never waits, so it cannot hang. But any harmless holder of `rtnl_mutex` now makes the flush skip its work. A delete hides that here, since it always comes and takes the skipped child away.',
    },
    move: {
      label: 'Move rtnl_mutex to the start of the flush',
      changes: ['outerRtnl', 'noInnerRtnl'],
      right: true,
      why: 'Every path now takes `rtnl_mutex` first, so all the arrows point one way. This is the fix that Linux took.',
    },
    both: {
      label: 'Also take rtnl_mutex at the start of the flush',
      changes: ['outerRtnl'],
      harmful: true,
      why: 'The order is right, but the inner request is still there. A thread that asks for a mutex that it holds waits for itself.',
    },
  },
});
