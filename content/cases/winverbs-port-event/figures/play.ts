import { playground } from '#figures';

export default playground({
  goal: 'make the handler use an element of `pPorts` that is not there: past the end, or already freed.',
  rows: ['WV_DEVICE', 'array', 'PortCount', 'index'],
  safeBecause: [
    {
      made: ['removal.mark', 'event.wake'],
      why: 'The card was removed, but the handler used the array before the program freed it.',
      always: [['event.wake', { frees: 'slots' }]],
    },
    {
      made: ['event.down:port1', 'event.wake'],
      why: 'Port 1 gives index 0, which always fits, and the array was not yet freed.',
      always: [['event.wake', { frees: 'slots' }]],
    },
    {
      made: ['event.wake'],
      why: 'Two InfiniBand ports make two elements, so index 1 fitted, and the array was not yet freed.',
      always: [{ as: 'allocate 2' }, ['event.down:port2', 'event.wake', { frees: 'slots' }]],
    },
    {
      made: ['event.lock'],
      why: "`event_list` was empty when the card's driver looked, so the handler never ran.",
      always: [{ as: 'empty list' }],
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
    { label: 'an event finds the WV_DEVICE', moves: ['event.lock'], as: 'find entry' },
    { label: 'closing frees the array', moves: ['program.freeSlots'] },
    { label: 'the handler uses the array', moves: ['event.wake'] },
  ],
  fixes: {
    'null-check': {
      label: 'Skip a port whose queue is null',
      changes: ['checkNull'],
      why: 'To test the element, the handler must read it. A missing element is not a null one.',
    },
    range: {
      label: 'Drop ports beyond `PortCount`',
      changes: ['checkRange'],
      why: 'This ends the overrun. But after a removal, a good index can still lead into freed memory.',
    },
    'range-open': {
      label: 'Drop ports beyond `PortCount`, and return if `hVerbsDevice` is null',
      changes: ['checkRange', 'checkOpen'],
      why: 'The overrun is gone, but `hVerbsDevice` is inside the `WV_DEVICE`, and is freed with it.',
    },
    'range-unlist': {
      label: 'Drop ports beyond `PortCount`, and unregister on removal',
      changes: ['checkRange', 'leaveOnRemoval'],
      right: true,
      why: 'Every index now fits, and the `WV_DEVICE` is always off the list before anything is freed.',
    },
    'clamp-unlist': {
      label: 'Clamp the port to `PortCount`, and unregister on removal',
      changes: ['clampPort', 'leaveOnRemoval'],
      why: "Nothing crashes, but port 2's news wakes the programs that wait on port 1.",
    },
    unlist: {
      label: 'Unregister on removal',
      changes: ['leaveOnRemoval'],
      why: 'This ends the race. The overrun never needed a removal.',
    },
  },
});
