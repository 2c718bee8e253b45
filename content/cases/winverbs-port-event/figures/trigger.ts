import { timeline } from '#figures';

export default timeline({
  title: 'One event, in our model',
  rows: ['slot array', 'listening', 'count', 'index'],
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
            'Port 2 runs Ethernet. The [program]{actor1} opens the card, and its device gets **one slot**.',
          claim: 'inferred',
        },
        {
          through: ['program.listen'],
          caption:
            'The device joins the listener list. From now until it closes, it hears about both ports.',
        },
        {
          through: ['event.down:port2'],
          caption:
            'A second or a day later, [port 2 loses its link]{actor2}. Any time will do while the device is listening.',
        },
        {
          through: ['event.lock', 'event.call'],
          caption: "The card's driver finds the listener and calls its handler.",
        },
        {
          through: ['event.pick'],
          caption: 'Port 2 becomes index 1. Compare that with the count.',
        },
        {
          through: ['event.wake'],
          caption:
            'The handler uses [index 1 of a one-slot array]{fault}. Nothing had to overlap, so this is no race.',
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
            'Both ports run InfiniBand. The [program]{actor1} opens the card, and its device gets **two slots**.',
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
            'Closing takes the listener off the list first and frees the slots afterwards, so no later event can find them.',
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
            'Two slots again, so every index is good. Nothing in the report shows that this run happened.',
        },
        {
          through: ['removal.mark'],
          caption:
            'First, the card is [removed]{actor3}. The device is marked as not open, but stays on the list. [The window opens.]{time}',
        },
        {
          through: ['program.close', 'program.freeSlots'],
          caption:
            'Second, the [program]{actor1} closes the device. It is not open, so closing leaves it on the list and frees the slots.',
        },
        {
          through: ['event.down:port2', 'event.call'],
          caption:
            "Third, [a link goes down]{actor2} before the card's driver has stopped sending events. The listener is still there.",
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
