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
      why: 'The layer above had nothing more to send, so nothing came back into the driver while it held `m_CompletionLock`.',
      always: ['cpu0.back:rest'],
      never: ['cpu0.queue'],
    },
  ],
  turningPoints: [
    { label: '0 takes m_CompletionLock', moves: ['cpu0.hold'], opens: true },
    { label: 'the layer above sends again', moves: ['cpu0.back:send'] },
    { label: '0 finishes', moves: ['cpu0.finish'] },
  ],
  fixes: {
    retake: {
      label: 'Let the holder take m_CompletionLock again',
      changes: ['retake'],
      why: 'One processor no longer waits for itself, so a quiet test passes. But the new send still needs `m_Lock`, and another processor may hold that.',
    },
    swap: {
      label: 'Take m_CompletionLock before m_Lock',
      changes: ['swap'],
      why: 'One order for everyone breaks the circle of two. But the new send still asks for a lock that its own processor holds.',
    },
    delete: {
      label: 'Just delete m_CompletionLock',
      changes: ['noLock'],
      harmful: true,
      why: 'Nothing hangs. But an empty card does not mean that every packet is back: one may still be on its way up, on another processor.',
    },
    count: {
      label: 'Replace the lock with a count of packets',
      changes: ['noLock', 'count'],
      right: true,
      why: 'No lock is held during a hand-back. The count falls only afterwards, so a pause cannot end early. This is what NetKVM did.',
    },
  },
});
