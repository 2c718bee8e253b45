import { timeline } from '#figures';

export default timeline({
  title: 'Two runs of our model',
  rows: ['rtnl_mutex', 'vlan_rwsem', 'orders seen'],
  race: {
    run: 'fatal',
    move: 'delete.lock',
    question: 'In the worst case, when does the delete start?',
    fix: ['outerRtnl', 'noInnerRtnl'],
  },
  runs: [
    {
      id: 'reported',
      label: 'The warning',
      setup: { deletion: 'off', lockdep: 'on' },
      ending: 'reported',
      beats: [
        {
          through: ['open.lock', 'open.check'],
          caption:
            'The [open]{actor1} holds `rtnl_mutex` and asks for `vlan_rwsem`. Lockdep stores that arrow.',
        },
        {
          through: ['open.read', 'open.done'],
          caption: 'The open finishes. Both locks are free, but lockdep remembers.',
        },
        {
          through: ['flush.read', 'flush.enter'],
          caption:
            'Any time later, the [flush]{actor3} takes `vlan_rwsem` and calls itself for the child.',
        },
        {
          through: ['flush.check'],
          caption:
            'It asks for `rtnl_mutex`, which closes the cycle. [Lockdep prints the report.]{fault}',
        },
        {
          through: ['flush.done'],
          caption:
            '`rtnl_mutex` is free, so the flush carries on. The run ends with only that warning: **the paths never overlapped, and nobody waited.**',
        },
      ],
    },
    {
      id: 'fatal',
      label: 'The worst case',
      setup: { lockdep: 'off' },
      ending: { kind: 'deadlock', in: '__ipoib_ib_dev_flush' },
      beats: [
        {
          through: ['flush.read'],
          caption:
            'This run was never reported. The [flush]{actor3} takes `vlan_rwsem` as a reader. [The window opens.]{time}',
          claim: 'inferred',
        },
        {
          through: ['delete.lock'],
          caption: 'Before the flush gets to `rtnl_mutex`, a [delete]{actor2} takes it.',
        },
        {
          through: ['flush.enter'],
          caption:
            '[Each wants what the other holds]{fault}, with no timeout. Every later network change needs `rtnl_mutex`, so those hang too.',
          claim: 'inferred',
        },
      ],
    },
  ],
});
