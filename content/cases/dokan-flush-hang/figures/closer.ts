import { dump } from '#figures';

export default dump({
  title: 'The stack of c93fc080',
  excerpts: [
    { from: '.thread ffffaa05c93fc080' },
    { from: 'ExpWaitForResource', to: 'DokanDispatchCleanup' },
    { from: 'IopCloseFile', to: 'NtClose' },
  ],
  notes: [
    {
      field: 'nt!ExAcquireResourceSharedLite+0x325',
      gloss: 'shared, this time',
      explanation:
        'So we read `!locks` correctly: the unmarked thread under 46c0 is waiting to share it.',
      claim: 'derived',
    },
    {
      field: 'nt!FsRtlAcquireFileForCcFlushEx+0x250',
      gloss: 'the reader is at +0x27f',
      explanation:
        'Both threads are in this function, but at different places in its code. Optimised code is not laid out in the order in which it runs, so this does not say who is further on.',
    },
    {
      field: 'fs1!DokanDispatchCleanup+0x99',
      gloss: 'the driver, flushing again',
      explanation:
        'Windows sends a cleanup request when the last handle to one opening of a file is closed. Other openings of that file may still be in use.',
    },
    {
      field: 'nt!NtClose+0xcb',
      gloss: 'we call it the closer',
      explanation: 'The system call behind `CloseHandle`.',
    },
  ],
});
