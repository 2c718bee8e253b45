import { diagram } from '#figures';
import { DELETE, FLUSH, nodes, OPEN } from '../locks.ts';

const waiting = { ...FLUSH, detail: 'waits for rtnl_mutex' };
const open = { ...OPEN, detail: 'a reader: gets in' };
const cleared = { ...OPEN, dim: true };

export default diagram({
  title: 'Who really has to wait?',
  cycle: true,
  nodes,
  steps: [
    {
      caption:
        'Take the worst moment. The [flush]{actor3} holds `vlan_rwsem` as a reader, and waits for `rtnl_mutex`. The [open]{actor1} holds that, and asks to read.',
      set: { rtnl: { detail: 'held by Open' }, list: { detail: 'read by Flush' } },
      arrows: [waiting, { ...OPEN, detail: 'asks to read' }],
    },
    {
      caption:
        'No writer is waiting, so the open **gets straight in**. It will finish and let go of `rtnl_mutex`. One arrow of the cycle is not a wait.',
      claim: 'source',
      set: { list: { detail: 'read by both' } },
      arrows: [waiting, open],
      centre: { label: 'no hang' },
    },
    {
      caption:
        'Now [delete a child]{actor2} instead. Like the open, that holds `rtnl_mutex`. But it changes the list, so it asks as a **writer**.',
      claim: 'source',
      set: {
        rtnl: { detail: 'held by Delete' },
        list: { detail: 'read by Flush' },
      },
      arrows: [waiting, cleared, { ...DELETE, detail: 'not in the report; asks to write' }],
    },
    {
      caption:
        'A writer waits for the reader to leave. The reader waits for `rtnl_mutex`, which the writer holds. [Neither can ever move.]{fault}',
      claim: 'inferred',
      set: { rtnl: { state: 'fault' }, list: { state: 'fault' } },
      arrows: [waiting, cleared, { ...DELETE, detail: 'not printed; waits for Flush' }],
      centre: { label: 'deadlock', hue: 'fault' },
    },
  ],
});
