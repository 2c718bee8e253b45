import { defineModel } from '#model';
import type { Has, Kernel, Line, Thread } from '#model';

type Processor = 'cpu0' | 'cpu2';

interface State {
  /** Packets that no processor has collected from the card. */
  onCard: number;
  /** Packets that NDIS has not had back. */
  owed: number;
  /** The real fix's own tally of packets. */
  count: number;
  /** The processor that will tell NDIS that the pause is over. */
  last: Processor | null;
}

type Step = Line<State>;

const PENDING = 'DoPendingTasks';
const ACQUIRE = 'CNdisSpinLock::Lock';
const HAND_BACK = [PENDING, 'NdisMSendNetBufferListsComplete'];
const RESEND = [...HAND_BACK, 'iSpSendData', 'NBLMappingDone'];

/** The two locks of `DoPendingTasks`, in the order in which it takes them. */
function locking(has: Has, send: Step, completion: Step): Step[] {
  if (has('noLock')) return [send];
  return has('swap') ? [completion, send] : [send, completion];
}

/** `DoPendingTasks`, up to the point at which it has a packet to hand back. */
function collect(cpu: Processor, isPausing: boolean, has: Has): Step[] {
  const send: Step = {
    id: 'lock',
    code: 'lock(m_Lock);\nsent = collect();',
    label: 'take m_Lock',
    say: '`DoPendingTasks` takes `m_Lock`, and collects a sent packet from the card.',
    calls: [PENDING],
    lock: 'send',
    run(state) {
      state.onCard--;
    },
  };
  const completion: Step = {
    id: 'hold',
    code: has('retake') ? 'lock_or_retake(m_CompletionLock);' : 'lock(m_CompletionLock);',
    label: 'take other',
    say: 'It takes `m_CompletionLock`, and will keep it until the packet is back.',
    calls: [PENDING],
    lock: 'completion',
  };
  const test = has('count') ? '' : 'last = pausing && card_empty();\n';
  return [
    ...locking(has, send, completion),
    {
      id: 'unlock',
      code: `${test}unlock(m_Lock);`,
      label: 'drop m_Lock',
      say: 'It lets go of `m_Lock`.',
      calls: [PENDING],
      run(state, kernel) {
        if (isPausing && !has('count') && state.onCard === 0) state.last = cpu;
        kernel.unlock('send');
      },
    },
  ];
}

/** The send that the layer above makes from inside the hand-back. */
function resend(has: Has): (Step | string)[] {
  const calls = [...RESEND, PENDING];
  return [
    '  /* if iSCSI sends again: */',
    {
      id: 'queue',
      code: '  lock(m_Lock);\n  enqueue();\n  unlock(m_Lock);',
      label: 'queue',
      say: 'The new send queues its packet under `m_Lock`.',
      calls: [...RESEND, ACQUIRE],
      lock: 'send',
      run: (_, kernel) => kernel.unlock('send'),
    },
    '  /* inner DoPendingTasks: */',
    ...locking(
      has,
      {
        id: 'relock',
        code: '  lock(m_Lock);',
        label: 'take m_Lock',
        say: 'The new send enters `DoPendingTasks` too, and takes `m_Lock`.',
        calls,
        lock: 'send',
      },
      {
        id: 'rehold',
        code: has('retake') ? '  lock_or_retake(m_CompletionLock);' : '  lock(m_CompletionLock);',
        label: 'take other',
        say: 'The inner call takes `m_CompletionLock` a second time.',
        calls,
        lock: 'completion',
      },
    ),
    {
      id: 'leave',
      code: `  unlock(m_Lock);${has('noLock') ? '' : '\n  unlock(m_CompletionLock);'}`,
      label: 'return',
      say: 'The inner call finds nothing to hand back, and returns.',
      calls,
      run(_, kernel) {
        kernel.unlock('send');
        if (!has('noLock')) kernel.unlock('completion');
      },
    },
    '/* outer DoPendingTasks: */',
  ];
}

function finish(cpu: Processor, isPausing: boolean, has: Has): Step {
  const unlock = has('noLock') ? '' : 'unlock(m_CompletionLock);\n';
  const test = has('count') ? 'if (--count == 0 && pausing)\n ' : 'if (last)';
  return {
    id: 'finish',
    code: `${unlock}${test} end_pause();`,
    label: 'finish',
    say: 'The hand-back has returned, and `DoPendingTasks` finishes.',
    calls: [PENDING],
    run(state, kernel) {
      if (!has('noLock')) kernel.unlock('completion');
      if (has('count') && --state.count === 0 && isPausing) state.last = cpu;
      if (state.last === cpu) endPause(state, kernel);
      if (cpu === 'cpu0') kernel.disarm('watchdog');
    },
  };
}

function endPause({ owed }: State, kernel: Kernel): void {
  kernel.label('end pause');
  kernel.say('It tells NDIS that the pause is over.');
  kernel.assert(owed === 0, 'The pause ended while a packet was still out.');
}

const handBack: Step = {
  id: 'back',
  code: 'hand_back(sent);',
  label: 'hand back',
  say: 'It hands the packet back, and the layer above has nothing more to send.',
  calls: HAND_BACK,
  run(state) {
    state.owed--;
  },
};

function processor0(isPausing: boolean, has: Has): Thread<State> {
  const back: Step = {
    ...handBack,
    choices: { rest: 'iSCSI is done', send: 'iSCSI sends again' },
    run(state, kernel) {
      state.owed--;
      if (kernel.choice === 'rest') return 'finish';
      if (isPausing) {
        kernel.say('iSCSI sends again, but a pausing driver refuses the packet.');
        return 'finish';
      }
      kernel.say('It hands the packet back, and iSCSI sends its next one at once.');
    },
  };
  return {
    id: 'cpu0',
    lines: [
      ...collect('cpu0', isPausing, has),
      back,
      ...resend(has),
      finish('cpu0', isPausing, has),
    ],
  };
}

function processor2(isPausing: boolean, has: Has): Thread<State> {
  return {
    id: 'cpu2',
    lines: [...collect('cpu2', isPausing, has), handBack, finish('cpu2', isPausing, has)],
  };
}

export default defineModel<State>({
  lanes: { cpu0: 'Processor 0', cpu2: 'Processor 2' },
  switches: {
    other: {
      label: 'Processor 2 is',
      options: { send: 'sending', idle: 'idle', pause: 'sending as a pause begins' },
    },
  },
  changes: ['retake', 'swap', 'noLock', 'count'],
  reported: { kind: 'deadlock', in: ACQUIRE, waits: { cpu0: 'send', cpu2: 'completion' } },
  simplifications: [
    'The model follows machine B, without the two processors that only wait. Its watchdog is borrowed from machine A, and processor 0’s oldest frames from machine C.',
    '`hand_back` is `NdisMSendNetBufferListsComplete`. Most of the frames between that and the next send are left out.',
    'There is one send queue, and two packets are on the card. Each processor finds one of them sent. New packets are not tracked.',
    'Only on processor 0 can the layer above send again, and only once. Processor 2 has already queued its packet.',
    'A pause begins before the run, or not at all. A third lock, `m_PauseLock`, is left out.',
  ],
  build: ({ other }, has) => ({
    state: { onCard: 2, owed: 2, count: 2, last: null },
    threads: [
      processor0(other === 'pause', has),
      ...(other === 'idle' ? [] : [processor2(other === 'pause', has)]),
    ],
    locks: {
      send: 'm_Lock',
      completion: { label: 'm_CompletionLock', recursive: has('retake') },
    },
    timers: { watchdog: { lane: 'cpu0', label: 'DPC watchdog', armed: true, watchdog: true } },
  }),
});
