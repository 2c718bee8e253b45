import { dump } from '#figures';

export default dump({
  title: 'Machine C: chosen rows of one stack',
  file: 'forced.txt',
  brief: true,
  excerpts: [
    { from: 'KiNmiInterrupt', to: '[[ gap ]]' },
    { from: 'FlSendNetBufferListChainComplete' },
    { from: 'NDIS!NdisMSendNetBufferListsComplete', to: '[[ gap ]]' },
  ],
  notes: [
    {
      field: 'KiNmiInterrupt',
      gloss: 'the forced dump',
      explanation:
        'Rows above this one, which we leave out, report a hardware error, bugcheck `0x80`. That is only how Windows answers the interrupt.',
      claim: 'reported',
    },
    {
      field: 'KxWaitForSpinLockAndAcquire',
      gloss: 'spinning',
      explanation: 'The row that would say for which lock is in the gap.',
    },
    {
      field: 'FlSendNetBufferListChainComplete',
      gloss: 'a send is complete',
      explanation: 'The network code hears that a packet has been sent.',
    },
    {
      field: 'NdisMSendNetBufferListsComplete',
      gloss: 'the sketch’s hand_back',
      explanation: 'A network driver calls this to give NDIS back the packets that it has sent.',
      claim: 'source',
    },
    {
      field: '@ 610',
      gloss: 'where this function will resume',
      explanation: '`DoPendingTasks` goes on from here when the call in the row above returns.',
    },
    {
      field: 'ParaNdis_DPCWorkBody',
      gloss: 'NetKVM’s DPC',
      explanation: 'It runs after the card interrupts, as it does when it has sent a packet.',
      claim: 'source',
    },
  ],
});
