import { waits } from '#figures';

const ACQUIRE = 'FsRtlAcquireFileForCcFlushEx';
const folds = { KiSwapContext: 'asleep' };

export default waits({
  title: 'Where each lock was taken',
  columns: {
    reader: {
      name: 'Reader',
      detail: 'ca9df7c0',
      hue: 'actor1',
      trace: 0,
      show: [ACQUIRE, 'CcFlushCache', 'DokanDispatchRead'],
      folds,
      holds: { paging: { label: 'paging', frame: 'DokanDispatchRead' } },
    },
    closer: {
      name: 'Closer',
      detail: 'c93fc080',
      hue: 'actor2',
      trace: 1,
      show: [ACQUIRE, 'CcFlushCache', 'DokanDispatchCleanup'],
      folds,
      holds: { main: { label: 'main', frame: ACQUIRE, inferred: true } },
    },
  },
  arrows: {
    closer: { from: `closer.${ACQUIRE}`, to: 'reader.paging', label: 'for paging' },
    reader: { from: `reader.${ACQUIRE}`, to: 'closer.main', label: 'for main' },
  },
  steps: [
    {
      draw: ['reader'],
      caption:
        "Main was taken high in the [closer]{actor2}'s stack: **inside the call** to `CcFlushCache`, by Windows.",
      claim: 'inferred',
    },
    {
      draw: ['closer'],
      conclude: true,
      caption:
        'The closer goes from main to paging. The [reader]{actor1} took paging **before the call**, so it goes the other way. [Two locks, two orders.]{fault}',
      claim: 'inferred',
    },
  ],
});
