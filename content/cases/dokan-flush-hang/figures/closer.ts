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
        'So we read `!locks` correctly: the unmarked thread under `cc7b46c0` is waiting to share it.',
      claim: 'derived',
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
