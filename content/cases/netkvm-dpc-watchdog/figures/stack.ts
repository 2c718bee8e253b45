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
    iSpSendData: { job: 'Its name says that it sends data to the disk.', layer: 'iSCSI' },
    iSpSendCompletion: { job: 'Its name says that a send is done.' },
    IopfCompleteRequest: { job: 'Tells a driver that its request is done.', layer: 'Network' },
    WskProTLSendOrDisconnectComplete: { job: 'Its name says that a socket’s send is done.' },
    TcpTcbSendDatagramsComplete: { job: 'Its name says that packets were sent.' },
  },
  unwind: [
    {
      to: 'CNdisSpinLock::Lock',
      caption: 'At the top, NetKVM asks for a lock and [never gets it]{fault}.',
      claim: 'reported',
    },
    {
      to: 'iSpSendData',
      caption: 'Below a long gap in our excerpt, the disk driver is **sending**.',
      claim: 'inferred',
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
        'That news came up through `tcpip`. Here our excerpt ends, and **does not show who brought it**.',
      claim: 'reported',
    },
  ],
  replay: [
    { to: 'TcpTcbSendDatagramsComplete', caption: 'The network code hears that a send is done.' },
    { to: 'iSpSendData', caption: 'It tells the disk driver, which sends again at once.' },
    {
      to: 'KxWaitForSpinLockAndAcquire',
      caption: 'Many frames later, the new send reaches NetKVM and [spins]{fault}.',
      claim: 'inferred',
    },
  ],
});
