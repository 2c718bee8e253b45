import { suspects } from '#figures';

export default suspects({
  question: 'Can this code really hang, and how?',
  suspects: {
    happened: {
      name: 'It did hang, on the two processors shown.',
      for: 'The report names `CPU0` and `CPU1`, and ends in `DEADLOCK`.',
      against:
        'The table of two processors is an illustration. Stack `#1` was saved earlier, and the heading says "possible".',
      claim: 'reported',
      verdict: 'ruled out',
    },
    pair: {
      name: 'The open and the flush hang, if they overlap.',
      for: 'They take the two locks in opposite orders.',
      against:
        'Both are readers, and readers share. Only a waiting writer could hold the open back, and every writer first needs `rtnl_mutex`, which the open holds.',
      claim: 'source',
      verdict: 'ruled out',
    },
    twice: {
      name: 'The flush hangs itself, by taking one lock twice.',
      for: 'It calls itself while it holds a `vlan_rwsem`.',
      against:
        'The parent and the child have a `vlan_rwsem` each. And the report names two different locks.',
      claim: 'source',
      verdict: 'ruled out',
    },
    third: {
      name: 'The flush hangs, but against some other code.',
      for: 'Some code must change the list, and a writer does wait for readers. Deleting a child does so while it holds `rtnl_mutex`.',
      against: 'Nobody reported that hang. We found the path in the source.',
      claim: 'inferred',
      verdict: 'favoured',
    },
    harmless: {
      name: 'It cannot hang. This is a false alarm.',
      for: 'No hang was reported, and both printed paths are readers.',
      against:
        'Only the two printed paths are safe. Lockdep prints one stack for each arrow, and the source has a writer that takes the same order as the open.',
      claim: 'source',
      verdict: 'ruled out',
    },
  },
});
