import { playground } from '#figures';

export default playground({
  title: 'Hang it both ways',
  goal: 'make the two processors wait for each other. Then hang processor 0 with no help.',
  safeBecause: [
    {
      setup: { other: 'pause' },
      why: 'A pausing driver refuses new sends. And `m_CompletionLock` kept the pause from ending until both packets were back.',
      never: ['cpu0.queue'],
    },
    {
      why: 'iSCSI had nothing more to send, so nothing came back into the driver while it held `m_CompletionLock`.',
      always: ['cpu0.back:rest'],
      never: ['cpu0.queue'],
    },
  ],
  turningPoints: [
    { label: '0 takes m_CompletionLock', moves: ['cpu0.hold'], opens: true },
    { label: 'iSCSI sends again', moves: ['cpu0.back:send'] },
    { label: '0 finishes', moves: ['cpu0.finish'] },
  ],
  fixes: {
    retake: {
      label: 'Let a holder retake m_CompletionLock',
      changes: ['retake'],
      why: 'One processor no longer waits for itself, so a quiet test passes. But the new send still needs `m_Lock`, and another processor may hold that.',
    },
    swap: {
      label: 'Take m_CompletionLock before m_Lock',
      changes: ['swap'],
      why: 'One order for everyone breaks the circle of two. But the new send still asks for a lock that its own processor holds.',
    },
    delete: {
      label: 'Delete m_CompletionLock, and test the card',
      changes: ['noLock'],
      harmful: true,
      why: 'Nothing hangs, but **the pause ends while a packet is still out**. The card is empty, and the other processor has yet to hand its packet back.',
    },
    count: {
      label: 'Delete m_CompletionLock, and test a count',
      changes: ['noLock', 'count'],
      right: true,
      why: 'No lock is held during a hand-back. The count falls only afterwards, so a pause cannot end early. This is what NetKVM did.',
    },
  },
});
