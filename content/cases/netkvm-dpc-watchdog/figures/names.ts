import { memory } from '#figures';

const ACQUIRE = { name: 'KeAcquireSpinLockRaiseToDpc', offset: 0 };
const STOP = { name: 'the processor is here', offset: 0x6b };

export default memory({
  title: 'One place, two names',
  objects: {
    a: {
      label: 'Kernel code on A',
      note: 'exports only',
      column: 0,
      fields: {
        acquire: ACQUIRE,
        unnamed: { name: 'code with no known name', state: 'dim' },
        stop: STOP,
      },
    },
    b: {
      label: 'Kernel code on B',
      note: 'with symbols',
      column: 1,
      fields: {
        acquire: ACQUIRE,
        wait: { name: 'KxWaitForSpinLockAndAcquire', offset: 0x4c },
        stop: STOP,
      },
    },
  },
  steps: [
    {
      caption:
        'A debugger names a place by counting from the last name that it knows. On A, it counted `0x6b` bytes from an export.',
      claim: 'reported',
      fields: { 'a.acquire': { state: 'lit' } },
      access: { at: 'a.stop', from: 'a.acquire', label: '+0x6b' },
    },
    {
      caption:
        'Machine B has symbols, which name the waiting loop in between. `0x4c` + `0x1f` = `0x6b`, so A was very likely **in that loop**.',
      claim: 'inferred',
      fields: {
        'a.acquire': { state: 'dim' },
        'a.unnamed': { state: 'lit' },
        'b.wait': { state: 'lit' },
      },
      access: { at: 'b.stop', from: 'b.wait', label: '+0x1f' },
    },
  ],
});
