import { waits } from '#figures';

const SPIN = 'KxWaitForSpinLockAndAcquire';
const WITH_LOCK = 'CParaNdisTX::DoWithTXLock';
const LAMBDA =
  'CParaNdisTX::DoPendingTasks::__l8::<lambda_0d1768a7969216d060dd330cbb84655c>::operator()';

const atLine196 = { detail: 'line 196', show: [WITH_LOCK] };
const forSendLock = { to: 'cpu2.send', label: 'for m_Lock', inferred: true };
const NOT_YET = 'At line 196, it is still asking for `m_Lock`.';
const NO_SIGN = 'Our rows of it show no send completing, which a hand-back would cause.';

export default waits({
  title: 'Machine B: who waits for whom',
  columns: {
    cpu0: {
      name: 'Processor 0',
      detail: 'line 196',
      hue: 'actor1',
      trace: 0,
      show: ['iSpSendData', 'iSpSendCompletion'],
      holds: { completion: { label: 'm_CompletionLock', inferred: true } },
    },
    cpu2: {
      name: 'Processor 2',
      detail: 'line 586',
      hue: 'actor2',
      trace: 2,
      folds: { KeClockInterruptNotify: 'an interrupt' },
      labels: { [LAMBDA]: 'DoPendingTasks lambda' },
      holds: { send: { label: 'm_Lock', frame: LAMBDA, hidden: true } },
    },
    cpu1: { name: 'Processor 1', hue: 'actor3', trace: 1, ...atLine196 },
    cpu3: { name: 'Processor 3', hue: 'actor4', trace: 3, ...atLine196 },
  },
  arrows: {
    zero: {
      from: `cpu0.${SPIN}`,
      ...forSendLock,
      wrong: { cpu0: NOT_YET, cpu1: NOT_YET, cpu3: NOT_YET },
    },
    one: { from: `cpu1.${SPIN}`, ...forSendLock },
    three: { from: `cpu3.${SPIN}`, ...forSendLock },
    two: {
      from: `cpu2.${SPIN}`,
      to: 'cpu0.completion',
      label: 'for m_CompletionLock',
      inferred: true,
      wrong: { cpu1: NO_SIGN, cpu2: NO_SIGN, cpu3: NO_SIGN },
    },
  },
  steps: [
    {
      ask: 'zero',
      caption:
        'All four spin, and we lack the bottom of each stack. Whom does [processor 0]{actor1} wait for?',
    },
    {
      draw: ['zero', 'one', 'three'],
      ask: 'two',
      caption:
        'Line 586 runs under `m_Lock`. With one send queue, all three wait for [processor 2]{actor2}. And whom does it wait for?',
      claim: 'inferred',
    },
    {
      draw: ['two'],
      caption:
        '[Processor 0]{actor1} shows a send completing. The hand-back under that, and the frame that holds the lock, are **borrowed from machine C**.',
      claim: 'inferred',
    },
    {
      conclude: true,
      caption: 'Two processors make [a circle]{fault}. The other two are only queuing behind it.',
      claim: 'inferred',
    },
  ],
});
