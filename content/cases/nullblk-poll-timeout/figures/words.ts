import { suspects } from '#figures';

export default suspects({
  title: 'Rebuild the node',
  question:
    'In the oops, `RBX` is `ffff888108fd9500`, `RCX` is 0 and `RDX` is `ffff888108fd9548`. What did `next` and `prev` hold?',
  suspects: {
    'no-request': {
      name: 'Nothing: the pointer to the request was itself NULL.',
      for: 'That is the usual cause of a small address.',
      against:
        '`RBX` is not 0, and two reads through it had just worked. Had it been 0, the first of those reads would have faulted, at `0x48`.',
      claim: 'derived',
      verdict: 'ruled out',
    },
    zeros: {
      name: 'Both were NULL.',
      for: '`RCX` is 0, so `next` was NULL.',
      against: '`prev` was loaded into `RDX`, which is not 0.',
      claim: 'derived',
      verdict: 'ruled out',
    },
    neighbour: {
      name: '`next` was NULL, and `prev` pointed at a neighbour on the list.',
      for: '`RDX` holds a good kernel address.',
      against: 'That address is `RBX + 0x48`, which lies inside this same request.',
      claim: 'derived',
      verdict: 'ruled out',
    },
    self: {
      name: '`next` was NULL, and `prev` pointed at the node itself.',
      for: '`RCX` is 0. `RDX` is `RBX + 0x48`, the address of the node.',
      against: 'Nothing. Both values are printed in the oops.',
      claim: 'derived',
      verdict: 'confirmed',
    },
  },
});
