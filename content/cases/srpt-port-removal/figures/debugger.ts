import { gdb } from '#figures';

const toWorker: [string, RegExp] = ['frame {}', /^#(\d+) .*channel_release/m];

export default gdb({
  questions: {
    bus: {
      ask: 'The report says where the worker read, but not what was there. What number does the freed port still hold in `bus`?',
      hints: [
        'gdb has stopped inside KASAN. A backtrace shows which frame is our driver’s.',
        'Go to the frame of `channel_release`. Its variable `port` points at the freed memory.',
      ],
      commands: ['backtrace', toWorker, 'print port->bus'],
      answer: /= (\d+)/,
      why: 'It is still the right bus, since `kfree` did not wipe it. Without KASAN this run would have worked, which is how such a bug stays hidden.',
    },
    ring: {
      ask: 'The port had two channels. What is the `ring` of the one that is still being released?',
      hints: ['In the frame of `channel_release`, the channel is `ch`.'],
      commands: ['backtrace', toWorker, 'print ch->ring'],
      answer: /= (\d+)/,
      why: 'The channel is whole, since its worker frees it last. Only the port that it points to is gone.',
    },
    unlinked: {
      ask: 'The remover waited only for the list to empty. What does `node.next` hold in the channel that is still being released?',
      hints: ['A star follows a pointer, and so shows the whole of `ch`.'],
      commands: ['backtrace', toWorker, 'print *ch'],
      answer: /next = (0xdead\w+)/,
      why: '`list_del` leaves this impossible address behind. So the channel was off the list, and the remover free to go, while its worker still needed the port.',
    },
  },
});
