import { waits } from '#figures';

const folds = { KiSwapContext: 'asleep' };

export default waits({
  title: 'Who waits for whom',
  columns: {
    exclusive: { name: 'c93fe080' },
    reader: {
      name: 'ca9df7c0',
      hue: 'actor1',
      trace: 0,
      show: ['ExpWaitForResource'],
      folds,
      holds: { paging: { label: 'lock 46c0' } },
    },
    closer: {
      name: 'c93fc080',
      hue: 'actor2',
      trace: 1,
      show: ['ExpWaitForResource'],
      folds,
      holds: { main: { label: 'lock 6400' } },
    },
    shared: { name: 'cabbe080' },
  },
  arrows: {
    exclusive: {
      from: 'exclusive',
      to: 'reader.paging',
      label: 'for 46c0',
      wrong: {
        closer: 'It is in the `Threads:` line of 46c0, but with no `<*>`. It waits too.',
        shared: 'That thread is listed only under the other lock.',
      },
    },
    reader: {
      from: 'reader.ExpWaitForResource',
      to: 'closer.main',
      label: 'for 6400',
      wrong: {
        shared: 'It is listed under 6400, but with no `<*>`. It waits too.',
        exclusive: 'That thread owns nothing. It waits for this one.',
      },
    },
    shared: {
      from: 'shared',
      to: 'closer.main',
      label: 'for 6400',
      wrong: {
        reader: 'Both want 6400, but an arrow ends at the owner, not at another waiter.',
        exclusive: 'One digit off: the owner of 6400 is `c93fc080`.',
      },
    },
    closer: {
      from: 'closer.ExpWaitForResource',
      to: 'reader.paging',
      label: 'for 46c0',
      wrong: {
        exclusive: 'Both want 46c0, but neither has a `<*>` there.',
        shared: 'That thread owns nothing. It waits for this one.',
      },
    },
  },
  steps: [
    {
      ask: 'exclusive',
      caption: 'Find `c93fe080` in the output of `!locks`. Which thread is it waiting for?',
    },
    {
      draw: ['exclusive'],
      ask: 'reader',
      caption:
        'It waits for the owner of 46c0, [`ca9df7c0`]{actor1}. And whom does that thread wait for?',
      claim: 'reported',
    },
    {
      draw: ['reader'],
      ask: 'shared',
      caption:
        '`ca9df7c0` is listed under 6400 too: an owner can be a waiter. Next, whom does `cabbe080` wait for?',
      claim: 'reported',
    },
    {
      draw: ['shared'],
      ask: 'closer',
      caption:
        'With no `<*>`, it is the shared waiter of 6400. That leaves [`c93fc080`]{actor2}. Whom does it wait for?',
      claim: 'derived',
    },
    {
      draw: ['closer'],
      conclude: true,
      caption:
        '`c93fc080` is the shared waiter of 46c0. So the two owners make [a circle]{fault}. The other two only point into it.',
      claim: 'derived',
    },
  ],
});
