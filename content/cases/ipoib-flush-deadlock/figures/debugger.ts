import { gdb } from '#figures';

const toInner: [string, RegExp] = ['frame {}', /^#(\d+) .*link_flush /m];

export default gdb({
  questions: {
    child: {
      ask: 'The report does not say which link it was. Each has a number in its field `key`. What is that of the link whose flush is asking for `config_lock`?',
      hints: [
        'gdb has stopped inside lockdep. A backtrace shows which frames are our driver’s.',
        '`link_flush` is there twice. The lower number is the newer call, and its link is `link`.',
      ],
      commands: ['backtrace', toInner, 'print link->key'],
      answer: /= (\d+)/,
      why: 'This link is a child. It has let go of its own `children_lock`, so this frame alone looks innocent.',
    },
    parent: {
      ask: 'Another link’s `children_lock` is still held. What is that link’s `key`?',
      hints: ['Each call has its own `link`. Go up to the call that is still inside its loop.'],
      commands: ['backtrace', toInner, 'up', 'print link->key'],
      answer: /= (\d+)/,
      why: 'It is the parent. Its flush holds the lock while it calls itself for each child, and that makes the second order.',
    },
    owner: {
      ask: 'A mutex keeps its holder’s address in `owner.counter`. What number does `config_lock` keep there?',
      hints: ['`config_lock` is a global variable, so you can print it from any frame.'],
      commands: ['print config_lock.owner'],
      answer: /counter = (0)$/m,
      why: 'Nobody holds it, so the flush would have got it at once. Lockdep reports an order that could hang, on a run that does not.',
    },
  },
});
