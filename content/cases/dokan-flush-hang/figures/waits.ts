import { waits } from '#figures';

// No column has a hue, a stack or a visible lock, since any of them would give the owners away.
export default waits({
  title: 'Who waits for whom, from !locks alone',
  columns: {
    exclusive: { name: 'c93fe080' },
    reader: { name: 'ca9df7c0', holds: { paging: { label: 'lock cc7b46c0', hidden: true } } },
    closer: { name: 'c93fc080', holds: { main: { label: 'lock c9626400', hidden: true } } },
    shared: { name: 'cabbe080' },
  },
  arrows: {
    exclusive: {
      from: 'exclusive',
      to: 'reader.paging',
      label: 'for lock cc7b46c0',
      wrong: {
        closer: 'It is in the `Threads:` line, but with no `<*>`. It waits too.',
        shared: 'That thread is listed only under the other lock.',
      },
    },
    reader: {
      from: 'reader',
      to: 'closer.main',
      label: 'for lock c9626400',
      wrong: {
        shared: 'It is in the `Threads:` line, but with no `<*>`. It waits too.',
        exclusive: 'One digit off. That thread owns nothing.',
      },
    },
    shared: {
      from: 'shared',
      to: 'closer.main',
      label: 'for lock c9626400',
      wrong: {
        reader: 'Both want one lock, but an arrow ends at the owner, not at another waiter.',
        exclusive: 'One digit off. That thread owns nothing.',
      },
    },
    closer: { from: 'closer', to: 'reader.paging', label: 'for lock cc7b46c0' },
  },
  steps: [
    {
      ask: 'exclusive',
      caption:
        '`c93fe080` wants the first lock, whose threads are `ca9df7c0-01<*>` `c93fc080-01`. Whom does it wait for?',
    },
    {
      draw: ['exclusive'],
      ask: 'reader',
      caption:
        'That owner, `ca9df7c0`, wants the second lock: `c93fc080-01<*>` `cabbe080-01`. Whom does it wait for?',
      claim: 'reported',
    },
    {
      draw: ['reader'],
      ask: 'shared',
      caption:
        'So an owner can be a waiter too. Read `c93fc080-01<*>` `cabbe080-01` again. Whom does `cabbe080` wait for?',
      claim: 'reported',
    },
    {
      draw: ['shared'],
      caption:
        'With no `<*>`, it waits to share the second lock. One waiter is left: `c93fc080`, unmarked under the first.',
      claim: 'derived',
    },
    {
      draw: ['closer'],
      conclude: true,
      caption: 'So the two owners make [a circle]{fault}. The other two only point into it.',
      claim: 'derived',
    },
  ],
});
