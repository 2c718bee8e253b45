import { playground } from '#figures';

export default playground({
  title: 'Hang the laptop, then cure it',
  goal: 'make the suspend and the cable job wait for each other.',
  safeBecause: [
    {
      made: ['cable.power', 'suspend.begin'],
      why: 'The cable job counted as a user before the suspend began, so the suspend never had to wait for it.',
      always: [['cable.power', 'suspend.begin']],
    },
    {
      made: ['suspend.mask'],
      why: 'The interrupt was off before any cable moved, so the flush had nothing to wait for.',
      never: [['cable.plug', 'suspend.mask']],
    },
    {
      why: 'The rescan was using the GPU, so the suspend backed off and flushed nothing.',
      always: [['rescan.power', 'suspend.begin']],
      never: ['suspend.flush'],
    },
  ],
  turningPoints: [
    { label: 'the cable moves', moves: ['cable.plug'], opens: true },
    { label: 'the suspend begins', moves: ['suspend.begin'], as: 'begin' },
    { label: 'the cable job asks for power', moves: ['cable.power'] },
    { label: 'the interrupt goes off', moves: ['suspend.mask'] },
  ],
  fixes: {
    'give-up': {
      label: 'Stop the rescan (61) from waiting',
      changes: ['rescanGivesUp'],
      why: 'The report would be one task shorter. The other two never waited for the rescan, so they hang as before.',
    },
    'power-first': {
      label: 'Get power before taking the mutex',
      changes: ['powerFirst'],
      why: 'The cable job now sleeps without the mutex, but the suspend was not asking for that. It waits for the job itself.',
    },
    'no-flush': {
      label: 'Remove the flush',
      changes: ['noFlush'],
      why: 'Nothing hangs. But the flush was what kept the power on until the cable job had finished.',
    },
    'if-in-use': {
      label: 'Probe only if the GPU is in use',
      changes: ['ifInUse'],
      why: 'Nothing hangs, but a GPU that is on and idle has no users, so the cable is ignored. Daniel Vetter suggested this for a similar job, and Paul declined it for that reason.',
    },
    'no-wait': {
      label: 'Let the cable job probe without waiting',
      changes: ['noWait'],
      right: true,
      why: 'The cable job need not wait: the flush keeps the power on until it returns. This was version 4 of the patch. Linux took another fix.',
    },
    'hand-off': {
      label: 'If suspending, leave the probe to the rescan',
      changes: ['handOff'],
      right: true,
      why: 'The cable job never waits for a suspend. The rescan does, but the suspend never waits for the rescan. This is the fix that Linux took.',
    },
  },
});
