/** Our own example: a thread and a DPC each add one to a counter. */
import { defineModel, type Has, type Line, type Query, type Thread } from '#model';

type Side = 'thread' | 'dpc';
interface State {
  count: number;
  /** Each side's private copy, between its read and its write. */
  copy: Record<Side, number | null>;
  dpcRunning: boolean;
}

const NAMES = { thread: 'The thread', dpc: 'The DPC' };
const LOCKED_BY = { thread: 'lockThread', dpc: 'lockDpc' };

function addOne(side: Side, has: Has): Line<State>[] {
  const who = NAMES[side];
  const locked = has(LOCKED_BY[side]);
  const count = has('volatile') ? '*(volatile int *)&count' : 'count';
  const lines: (Line<State> | false)[] = [
    side === 'thread' &&
      has('delay') && {
        id: 'delay',
        code: 'sleep_ms(10);',
        label: 'sleep',
        say: 'The thread sleeps, in the hope that the DPC will be over when it wakes.',
      },
    locked && {
      id: 'lock',
      code: 'lock(&count_lock);',
      label: 'lock',
      say: `${who} takes the spin lock.`,
      lock: 'lock',
    },
    {
      id: 'read',
      code: `int n = ${count};`,
      label: 'read',
      run(state, kernel) {
        state.copy[side] = state.count;
        kernel.label(`read ${state.count}`);
        kernel.say(`${who} reads ${state.count} into its own \`n\`.`);
      },
    },
    {
      id: 'write',
      code: `${count} = n + 1;`,
      label: 'write',
      run(state, kernel) {
        const copy = state.copy[side] ?? 0;
        state.count = copy + 1;
        state.copy[side] = null;
        kernel.label(`write ${state.count}`);
        kernel.say(`${who} adds one to the ${copy} that it read, and writes ${state.count}.`);
      },
    },
    locked && {
      id: 'unlock',
      code: 'unlock(&count_lock);',
      label: 'unlock',
      say: `${who} releases the spin lock.`,
      run: (_, kernel) => kernel.unlock('lock'),
    },
  ];
  return lines.filter((line) => line !== false);
}

/** A DPC keeps the thread off its processor until it returns. */
function thread(shared: boolean, has: Has): Thread<State> {
  const when = (state: State): boolean => !(shared && state.dpcRunning);
  return {
    id: 'thread',
    lines: addOne('thread', has).map((line) => ({ ...line, when, waitsFor: 'the DPC to return' })),
  };
}

/** A thread that holds a spin lock has raised its own processor's IRQL, and no other's. */
function dpc(shared: boolean, has: Has): Thread<State> {
  const when = (_: State, world: Query): boolean => !(shared && world.holder('lock') === 'thread');
  return {
    id: 'dpc',
    lines: addOne('dpc', has).map((line, index, all) => ({
      ...line,
      when,
      waitsFor: 'the IRQL to drop',
      run(state, kernel) {
        state.dpcRunning = index < all.length - 1;
        return line.run?.(state, kernel);
      },
    })),
  };
}

export default defineModel<State>({
  lanes: { thread: 'Thread', dpc: 'DPC' },
  switches: {
    processor: {
      label: 'The DPC runs on',
      options: { other: 'another processor', same: 'the same processor' },
    },
  },
  changes: ['lockThread', 'lockDpc', 'volatile', 'delay'],
  simplifications: [
    'The thread and the DPC each run once.',
    'The interrupt that queues the DPC is left out, so the DPC may start at any moment.',
    'Both sides see each write at once.',
  ],
  build: ({ processor }, has) => ({
    state: { count: 0, copy: { thread: null, dpc: null }, dpcRunning: false },
    threads: [thread(processor === 'same', has), dpc(processor === 'same', has)],
    locks: { lock: 'spin lock' },
    gauges: { count: (state) => `${state.count}` },
    atEnd: [
      {
        broken: 'Two packets were counted, but the counter says 1. An update was lost.',
        holds: (state) => state.count === 2,
      },
    ],
  }),
});
