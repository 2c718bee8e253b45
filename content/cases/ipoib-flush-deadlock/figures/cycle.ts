import { diagram } from '#figures';
import { FLUSH, nodes, OPEN } from '../locks.ts';

const open = { ...OPEN, detail: 'earlier: asks for vlan_rwsem' };
const flush = { ...FLUSH, detail: 'now: asks for rtnl_mutex' };

export default diagram({
  title: 'The report as a drawing',
  cycle: true,
  nodes: {
    rtnl: { ...nodes.rtnl, detail: 'heading of #0' },
    list: { ...nodes.list, detail: 'heading of #1' },
  },
  steps: [
    {
      caption:
        'Draw a box for each heading. Earlier, in `#1`, the [open]{actor1} held `rtnl_mutex` and asked for `vlan_rwsem`. Lockdep stored that arrow.',
      claim: 'reported',
      arrows: [open],
    },
    {
      caption:
        'Now, in `#0`, the [flush]{actor3} is "already holding" `vlan_rwsem`, and asks for `rtnl_mutex` too.',
      claim: 'reported',
      arrows: [open, flush],
    },
    {
      caption:
        'Follow the arrows and you come back to the start. [That cycle]{fault} is all that lockdep found. The two paths **need never have run together**.',
      claim: 'derived',
      centre: { label: 'a cycle', hue: 'fault' },
    },
  ],
});
