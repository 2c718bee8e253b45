import { stack } from '#figures';

export default stack({
  title: 'The stack of ca9df7c0',
  context: "Runs on a program's thread, inside a system call",
  fault: 'FsRtlAcquireFileForCcFlushEx',
  faultLabel: 'stuck here',
  frames: {
    KiSwapContext: { job: 'Gives the processor to another thread.', layer: 'Waiting' },
    ExpWaitForResource: { job: 'Sleeps until an ERESOURCE is granted.' },
    ExAcquireResourceExclusiveLite: { job: 'Asks for an ERESOURCE, exclusive.' },
    FsRtlAcquireFileForCcFlushEx: { job: 'Prepares the file for a flush.', layer: 'Flush' },
    MmFlushSection: { job: "Writes out a file's changed pages." },
    CcFlushCache: { job: 'Flushes a file, or a part of one.' },
    DokanDispatchRead: { job: 'Handles a read.', layer: 'Dokan' },
    DokanDispatchRequest: { job: 'Picks the handler for a request.' },
    DokanBuildRequest: { job: 'Where each request enters Dokan.' },
    'FltpLegacyProcessingAfterPr...': { job: 'Passes the request down.', layer: 'Windows' },
    FltpDispatch: { job: 'Offers the request to filters, such as virus scanners.' },
    NtReadFile: { job: 'The system call that reads a file.' },
  },
  unwind: [
    {
      to: 'KiSwapContext',
      caption:
        'A sleeping thread ends in `KiSwapContext`, whatever it waits for. **The top frame is not the culprit.** Read on down.',
      claim: 'reported',
    },
    {
      to: 'ExAcquireResourceExclusiveLite',
      caption:
        'This frame says what it waits for: an `ERESOURCE`, exclusive. `!locks` agrees, and adds which one: `c9626400`.',
      claim: 'reported',
    },
    {
      to: 'FsRtlAcquireFileForCcFlushEx',
      caption:
        '[The call that is stuck]{fault} is this one. Like the three under it, it is part of a flush.',
      claim: 'reported',
    },
    {
      to: 'DokanDispatchRead',
      caption:
        "The driver asked for that flush, by calling `CcFlushCache`. Its module is `fs1`, but the function names are Dokan's.",
      claim: 'reported',
    },
    {
      to: 'NtReadFile',
      caption: 'It all began when a program read a file. We will call this thread the **reader**.',
      claim: 'reported',
    },
  ],
  replay: [
    { to: 'NtReadFile', caption: 'A program asks to read a file.' },
    {
      to: 'DokanDispatchRead',
      caption: "Windows hands the request down, and it reaches Dokan's code for reads.",
    },
    {
      to: 'CcFlushCache',
      caption: 'Dokan calls back into Windows, to flush the part that will be read.',
    },
    {
      to: 'ExAcquireResourceExclusiveLite',
      caption: 'The thread asks for a lock that another owns.',
    },
    { to: 'KiSwapContext', caption: 'It gives up the processor, and never gets it back.' },
  ],
});
