import { waits } from '#figures';

const SPIN = 'KxWaitForSpinLockAndAcquire';
const WITH_LOCK = 'CParaNdisTX::DoWithTXLock';
const LAMBDA =
  'CParaNdisTX::DoPendingTasks::__l8::<lambda_0d1768a7969216d060dd330cbb84655c>::operator()';

const atLine196 = { detail: 'line 196', show: [WITH_LOCK] };
const forSendLock = { to: 'cpu2.send', label: 'for m_Lock' };
const NOT_YET = 'At line 196, it is still asking for `m_Lock`.';
const NO_SIGN = 'Our excerpt of it is short, and shows no hand-back. Another stack shows one.';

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
      holds: { send: { label: 'm_Lock', frame: LAMBDA } },
    },
    cpu1: { name: 'Processor 1', trace: 1, ...atLine196 },
    cpu3: { name: 'Processor 3', trace: 3, ...atLine196 },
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
        'Line 586 runs under `m_Lock`, so all three wait for [processor 2]{actor2}. And whom does it wait for?',
      claim: 'source',
    },
    {
      draw: ['two'],
      caption:
        '[Processor 0]{actor1} is inside a hand-back. The frame that holds the lock is past the end of our excerpt: **we borrow it from machine C**.',
      claim: 'inferred',
    },
    {
      conclude: true,
      caption: 'Two processors make [a circle]{fault}. The other two are only queuing behind it.',
      claim: 'inferred',
    },
  ],
});
