import { suspects } from '#figures';

export default suspects({
  question: 'How did the closer come to own main?',
  suspects: {
    later: {
      name: 'It took main in `DokanFCBLockRW`.',
      for: "That is the one line in the closer's sketch that takes main.",
      against:
        'That line comes after the flush, and the stack shows the closer still inside `CcFlushCache`.',
      claim: 'source',
      verdict: 'ruled out',
    },
    leak: {
      name: 'An earlier request on this thread forgot to release it.',
      for: 'A lock stays with its thread, and a missed release leaves no trace on the stack.',
      against:
        'The flush itself takes main before it asks for paging. On top of a forgotten hold, that would make the count `-02`. It is `-01`.',
      claim: 'inferred',
      verdict: 'ruled out',
    },
    caller: {
      name: 'An older frame took it, before the cleanup began.',
      for: 'Nine frames lie under `DokanDispatchCleanup`, and a stack does not list locks.',
      against:
        "Dokan's two older frames take no lock. A hold by any other would be added to that of the flush, and the closer's count is only `-01`.",
      claim: 'inferred',
      verdict: 'ruled out',
    },
    inside: {
      name: 'A newer frame took it, after the flush began.',
      for: 'The reader is asking for main inside `FsRtlAcquireFileForCcFlushEx`, and the closer is in that function too. A later reporter disassembled it, and found both locks.',
      against: "We have not seen Windows' code, and no frame records the locks that it took.",
      claim: 'derived',
      verdict: 'favoured',
    },
  },
});
