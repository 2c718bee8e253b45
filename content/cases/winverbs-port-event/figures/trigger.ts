import { timeline } from '#figures';

export default timeline({
  title: 'One event, in our model',
  rows: ['array', 'registered', 'PortCount', 'index'],
  race: {
    run: 'fatal',
    move: 'event.down',
    question: 'When does port 2 lose its link?',
    fix: ['checkRange', 'leaveOnRemoval'],
  },
  runs: [
    {
      id: 'fatal',
      label: 'Mixed card',
      ending: 'reported',
      beats: [
        {
          through: ['program.open'],
          caption:
            'Port 2 runs Ethernet. The [program]{actor1} opens the card, and `pPorts` gets **one element**.',
          claim: 'inferred',
        },
        {
          through: ['program.listen'],
          caption:
            'The `WV_DEVICE` is registered. From now until the close, it hears about both ports.',
        },
        {
          through: ['event.down:port2'],
          caption:
            'A second or a day later, [port 2 loses its link]{actor2}. Any time will do while the card is open.',
        },
        {
          through: ['event.lock', 'event.call'],
          caption: '`ca_event_handler` finds the entry on `event_list`, and calls the handler.',
        },
        {
          through: ['event.pick'],
          caption: 'Port 2 becomes index 1. Compare that with `PortCount`.',
        },
        {
          through: ['event.wake'],
          caption:
            'The handler uses [index 1 of an array of one]{fault}. Nothing had to overlap, so this is no race.',
        },
      ],
    },
    {
      id: 'healthy',
      label: 'Healthy',
      setup: { port2: 'infiniband' },
      ending: 'clean',
      hide: ['program.freeDevice'],
      beats: [
        {
          through: ['program.open', 'program.listen'],
          caption:
            'Both ports run InfiniBand. The [program]{actor1} opens the card, and `pPorts` gets **two elements**.',
        },
        {
          through: ['event.down:port2', 'event.call'],
          caption: '[Port 2 loses its link]{actor2}. The handler gets exactly the same event.',
        },
        {
          through: ['event.wake'],
          caption:
            "This time index 1 exists. A test on such a card passes however often it is run, which would fit Hefty's result.",
        },
        {
          through: ['event.unlock', 'program.close', 'program.freeDevice'],
          caption:
            'Closing unregisters first and frees the array afterwards, so no later event can find it.',
        },
      ],
    },
    {
      id: 'race',
      label: 'Rival race',
      setup: { port2: 'infiniband', removal: 'on' },
      ending: { kind: 'freed', in: 'WvDeviceCompleteRequests' },
      beats: [
        {
          through: ['program.open', 'program.listen'],
          caption:
            'Two elements again, so every index is good. Nothing in the mails shows that this run happened.',
        },
        {
          through: ['removal.mark'],
          caption:
            'First, the card is [removed]{actor3}. `hVerbsDevice` is cleared, but the `WV_DEVICE` stays registered. [The window opens.]{time}',
        },
        {
          through: ['program.close', 'program.freeSlots'],
          caption:
            'Second, the [program]{actor1} closes the card. With `hVerbsDevice` null, closing does not unregister, but still frees the array.',
        },
        {
          through: ['event.down:port2', 'event.call'],
          caption:
            "Third, [a link goes down]{actor2} before the card's driver has stopped sending events. The entry is still on the list.",
        },
        {
          through: ['event.wake'],
          caption:
            'The index is good, but [the array has been freed]{fault}. It is the same line, for a different reason.',
        },
      ],
    },
  ],
});
