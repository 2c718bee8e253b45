import { playground } from '#figures';

export default playground({
  title: 'Hang the laptop, then cure it',
  goal: 'make the suspend and the handler wait for each other.',
  safeBecause: [
    {
      made: ['handler.power', 'suspend.begin'],
      why: 'The handler counted as a user before the suspend began, so the suspend had to leave it alone.',
      always: [['handler.probe', 'suspend.begin']],
    },
    {
      why: 'The interrupt was off before any cable moved, so the flush had nothing to wait for.',
      never: [['handler.plug', 'suspend.mask']],
    },
  ],
  turningPoints: [
    { label: 'the cable moves', moves: ['handler.plug'], opens: true },
    { label: 'the suspend begins', moves: ['suspend.begin'] },
    { label: 'the handler asks for power', moves: ['handler.power'] },
    { label: 'the interrupt goes off', moves: ['suspend.mask'] },
  ],
  fixes: {
    'give-up': {
      label: 'Stop the rescan (task 61) from waiting',
      changes: ['rescanGivesUp'],
      why: 'The report would be one task shorter. The other two never waited for the rescan, so they hang as before.',
    },
    'power-first': {
      label: 'Get power before taking the mutex',
      changes: ['powerFirst'],
      why: 'The handler now sleeps without the mutex, but the mutex was never in the circle. The suspend waits for the job itself.',
    },
    'no-flush': {
      label: 'Remove the flush',
      changes: ['noFlush'],
      why: 'Nothing hangs. But the flush was what kept the power on until the handler had finished.',
    },
    'if-in-use': {
      label: 'Probe only if the GPU is in use',
      changes: ['ifInUse'],
      why: 'Nothing hangs, but a GPU that is on and idle has no users, so the cable is ignored. This was suggested in review, and declined for that reason.',
    },
    'no-wait': {
      label: 'Let the handler probe without waiting',
      changes: ['noWait'],
      right: true,
      why: 'The handler need not wait: the flush keeps the power on until it returns. This was version 4 of the patch. Linux took another fix.',
    },
    'hand-off': {
      label: 'If suspending, leave the probe to the rescan',
      changes: ['handOff'],
      right: true,
      why: 'The handler never waits for a suspend. The rescan does, but the suspend never waits for the rescan. This is the fix that Linux took.',
    },
  },
});
