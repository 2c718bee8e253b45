import { playground } from '#figures';

export default playground({
  goal: 'make the handler use a slot that is not there: past the end, or already freed.',
  rows: ['device', 'slot array', 'count', 'index'],
  safeBecause: [
    {
      made: ['removal.mark', 'event.wake'],
      why: 'The card was removed, but the handler used its slot before the program freed it.',
      always: [['event.wake', { frees: 'slots' }]],
    },
    {
      made: ['event.down:port1', 'event.wake'],
      why: 'Port 1 gives index 0, which every array has, and the slots were not yet freed.',
      always: [['event.wake', { frees: 'slots' }]],
    },
    {
      made: ['event.wake'],
      why: 'Two InfiniBand ports make two slots, so index 1 fitted, and the slots were not yet freed.',
      always: [{ as: 'make 2 slots' }, ['event.down:port2', 'event.wake', { frees: 'slots' }]],
    },
    {
      made: ['event.lock'],
      why: "The list was empty when the card's driver looked, so the handler never ran.",
      always: [{ as: 'no listener' }],
      never: ['event.call'],
    },
    {
      why: 'Events stopped before any link went down, so the handler never ran.',
      always: ['removal.stop'],
      never: ['event.down'],
    },
  ],
  turningPoints: [
    { label: 'port 2 goes down', moves: ['event.down:port2'], setup: { port2: ['ethernet'] } },
    {
      label: 'the card is removed',
      moves: ['removal.mark'],
      opens: true,
      setup: { port2: ['infiniband'] },
    },
    { label: 'an event finds the listener', moves: ['event.lock'], as: 'find listener' },
    { label: 'closing frees the slots', moves: ['program.freeSlots'] },
    { label: 'the handler uses a slot', moves: ['event.wake'] },
  ],
  fixes: {
    'null-check': {
      label: 'Skip a slot whose queue is null',
      changes: ['checkNull'],
      why: 'To test the slot, the handler must read it. A missing slot is not a null one.',
    },
    range: {
      label: 'Drop ports beyond the count',
      changes: ['checkRange'],
      why: 'This ends the overrun. But after a removal, a good index can still lead into freed memory.',
    },
    'range-open': {
      label: 'Drop ports beyond the count, and skip a device that is not open',
      changes: ['checkRange', 'checkOpen'],
      why: 'The overrun is gone, but the "not open" mark is inside the device, and is freed with it.',
    },
    'range-unlist': {
      label: 'Drop ports beyond the count, and stop listening on removal',
      changes: ['checkRange', 'leaveOnRemoval'],
      right: true,
      why: 'Every index now fits, and the device is always off the list before anything is freed.',
    },
    'clamp-unlist': {
      label: 'Clamp the port to the count, and stop listening on removal',
      changes: ['clampPort', 'leaveOnRemoval'],
      why: "Nothing crashes, but port 2's news wakes the programs that wait on port 1.",
    },
    unlist: {
      label: 'Stop listening on removal',
      changes: ['leaveOnRemoval'],
      why: 'This ends the race. The overrun never needed a removal.',
    },
  },
});
