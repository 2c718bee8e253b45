import { timeline } from '#figures';

export default timeline({
  title: 'The warning and the hang, in our model',
  rows: ['RTNL', 'list lock', 'orders seen'],
  race: {
    run: 'fatal',
    move: 'delete.lock',
    question: 'In the hang, when does the delete start?',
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
            'The [open]{actor1} holds RTNL and asks for the list lock. Lockdep stores that arrow.',
        },
        {
          through: ['open.read', 'open.done'],
          caption: 'The open finishes. Both locks are free, but lockdep remembers.',
        },
        {
          through: ['flush.read', 'flush.enter'],
          caption:
            'Any time later, the [flush]{actor3} takes the list lock and calls itself for the child.',
        },
        {
          through: ['flush.check'],
          caption: 'It asks for RTNL, which closes the cycle. [Lockdep prints the report.]{fault}',
        },
        {
          through: ['flush.done'],
          caption:
            'RTNL is free, so the flush carries on. The run ends with only that warning: **the paths never overlapped, and nobody waited.**',
        },
      ],
    },
    {
      id: 'fatal',
      label: 'The hang',
      setup: { lockdep: 'off' },
      ending: { kind: 'deadlock', in: '__ipoib_ib_dev_flush' },
      beats: [
        {
          through: ['flush.read'],
          caption:
            'This run was never reported. The [flush]{actor3} takes the list lock as a reader. [The window opens.]{time}',
          claim: 'inferred',
        },
        {
          through: ['delete.lock'],
          caption: 'Before the flush gets to RTNL, a [delete]{actor2} takes it.',
        },
        {
          through: ['flush.enter'],
          caption:
            '[Each wants what the other holds]{fault}, with no timeout. Every later network change needs RTNL, so those hang too.',
          claim: 'inferred',
        },
      ],
    },
  ],
});
