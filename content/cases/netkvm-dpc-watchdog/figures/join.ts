import { memory } from '#figures';

export default memory({
  title: 'Two machines, one kind of stack',
  objects: {
    b: {
      label: 'Machine B',
      note: 'top of processor 0',
      column: 0,
      fields: {
        netkvm: { value: 'spins at line 196' },
        msiscsi: { value: 'sends again' },
        tcpip: { value: 'a send is complete' },
      },
    },
    c: {
      label: 'Machine C',
      note: 'far down its stack',
      column: 0,
      fields: {
        tcpip: { value: 'a send is complete' },
        NDIS: { value: 'hand-back' },
        netkvm: { value: 'holds the lock, at 610' },
      },
    },
  },
  steps: [
    {
      caption:
        'B’s piece ends where C’s begins, with **the same kind of event**: `tcpip` hears that a send is complete. The two share no row.',
      claim: 'inferred',
      fields: { 'b.tcpip': { state: 'lit' }, 'c.tcpip': { state: 'lit' } },
      pointers: [{ from: 'c.tcpip', to: 'b.tcpip', dashed: true }],
    },
    {
      caption:
        'Read up from the bottom. NetKVM holds `m_CompletionLock` and hands back a packet, and the next send [comes back into NetKVM]{fault}.',
      claim: 'inferred',
      fields: { 'b.netkvm': { state: 'fault' } },
    },
  ],
});
