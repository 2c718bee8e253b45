import { suspects } from '#figures';

export default suspects({
  question: 'How did the closer come to own main?',
  suspects: {
    later: {
      name: 'Dokan took it, in `DokanFCBLockRW`.',
      for: "That is the one line in the closer's sketch that takes main.",
      against:
        'That line comes after the flush, and the stack shows the closer still inside `CcFlushCache`.',
      claim: 'source',
      verdict: 'ruled out',
    },
    leak: {
      name: 'Dokan took it for an earlier request, and forgot to release it.',
      for: 'A lock stays with its thread, and a missed release leaves no trace on the stack.',
      against:
        "The reader's only lock is the one that Dokan took, so a flush starts by asking for main. The closer's is past that point, so a forgotten hold should make its count `-02`. It is `-01`.",
      claim: 'inferred',
      verdict: 'possible',
    },
    caller: {
      name: 'Windows took it in `IopCloseFile`, before it called Dokan.',
      for: "That frame is in the closer's stack only, and a stack does not list locks.",
      against:
        "The reader shows that a flush starts by asking for main. A hold from before the closer's flush should be a second one, and its count is only `-01`.",
      claim: 'inferred',
      verdict: 'possible',
    },
    inside: {
      name: 'Windows took it in `CcFlushCache`, after Dokan called it.',
      for: 'The reader is asking for main in there, and the closer is in the same function. One hold explains its count of `-01`.',
      against: "We have not seen Windows' code, and no frame records the locks that it took.",
      claim: 'inferred',
      verdict: 'favoured',
    },
  },
});
