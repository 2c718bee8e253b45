import { stack } from '#figures';

export default stack({
  title: 'Machine B: more of processor 0',
  context: 'Runs on processor 0 of machine B',
  fault: 'CNdisSpinLock::Lock',
  faultLabel: 'waits here',
  faultWord: 'waits',
  frames: {
    KxWaitForSpinLockAndAcquire: { job: 'Loops until the lock is free.', layer: 'Kernel' },
    KeAcquireSpinLockRaiseToDpc: { job: 'Takes a spin lock.' },
    'CNdisSpinLock::Lock': { job: 'NetKVM’s wrapper for a spin lock.', layer: 'NetKVM' },
    iSpSendData: { job: 'By its name, sends data to the disk.', layer: 'iSCSI' },
    iSpSendCompletion: { job: 'By its name, hears that a send is done.' },
    IopfCompleteRequest: { job: 'Tells a driver that its request is done.', layer: 'Network' },
    WskProTLSendOrDisconnectComplete: { job: 'By its name, finishes a socket’s send.' },
    TcpTcbSendDatagramsComplete: { job: 'By its name, hears that packets were sent.' },
  },
  unwind: [
    {
      to: 'CNdisSpinLock::Lock',
      caption: 'At the top, NetKVM asks for a lock and [never gets it]{fault}.',
      claim: 'reported',
    },
    {
      to: 'iSpSendData',
      caption:
        'Our excerpt skips about 3,800 bytes of stack. Below that gap, the disk driver is **sending**.',
      claim: 'derived',
    },
    {
      to: 'iSpSendCompletion',
      caption:
        'Five frames down is what set it off: the news that an **earlier send was complete**.',
      claim: 'inferred',
    },
    {
      to: 'TcpTcbSendDatagramsComplete',
      caption:
        'That news came up through the network code. Here our excerpt ends, and **does not show who brought it**.',
      claim: 'reported',
    },
    {
      caption: 'From the bottom up: one send ends, and the next begins, all on one stack.',
      claim: 'inferred',
    },
  ],
});
