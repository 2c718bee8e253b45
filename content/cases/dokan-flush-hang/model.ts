import { defineModel } from '#model';
import type { Has, Line, Thread } from '#model';

/** The locks are the whole state. */
type State = Record<string, never>;
type Lock = 'main' | 'paging';

const ACQUIRE = 'FsRtlAcquireFileForCcFlushEx';

function take(who: string, lock: Lock, how: 'exclusive' | 'shared' = 'exclusive'): Line<State> {
  return {
    id: 'lock',
    code: `${how}(${lock});`,
    label: `${how === 'shared' ? 'share' : 'take'} ${lock}`,
    say: `The driver takes ${lock} for the ${who}, ${how}.`,
    ...(how === 'shared' ? { share: lock } : { lock }),
  };
}

function release(who: string, lock: Lock): Line<State> {
  return {
    id: 'unlock',
    code: `release(${lock});`,
    label: `drop ${lock}`,
    say: `The driver releases ${lock}, and the ${who} is done.`,
    run: (_, kernel) => kernel.unlock(lock),
  };
}

/** A call into Windows, and what Windows does there. */
function flush(who: string, call = 'CcFlushCache'): Line<State>[] {
  return [
    {
      id: 'flush',
      code: `${call}(); // does:`,
      label: 'flush',
      say: `The ${who} asks Windows to flush the file.`,
      calls: [call],
    },
    {
      id: 'main',
      code: '  exclusive(main);',
      label: 'take main',
      say: `Inside the flush, Windows takes main for the ${who}.`,
      calls: [call, ACQUIRE],
      lock: 'main',
    },
    {
      id: 'paging',
      code: '  shared(paging);',
      label: 'share paging',
      say: `Windows takes paging too, shared. The ${who} now has both locks.`,
      calls: [call, ACQUIRE],
      share: 'paging',
    },
    {
      id: 'write',
      code: '  /* write, release both */',
      label: 'write out',
      say: 'Windows writes the changed pages out, and releases what it took.',
      calls: [call],
      run(_, kernel) {
        kernel.unlock('paging');
        kernel.unlock('main');
      },
    },
  ];
}

function flushHolding(who: string, lock: Lock, how?: 'shared'): Line<State>[] {
  return [take(who, lock, how), ...flush(who), release(who, lock)];
}

function flushThenTake(who: string): Line<State>[] {
  return [...flush(who), take(who, 'paging'), release(who, 'paging')];
}

function readerLines(has: Has): Line<State>[] {
  if (has('flushUnlocked')) return flush('reader');
  return flushHolding('reader', 'paging', has('readerShares') ? 'shared' : undefined);
}

function closerLines(has: Has): Line<State>[] {
  if (has('flushUnlocked')) return flushThenTake('closer');
  if (has('closerPaging')) return flushHolding('closer', 'paging');
  return has('closerMain') ? flushHolding('closer', 'main') : flush('closer');
}

function third(kind: string | undefined, has: Has): Thread<State> {
  if (kind === 'writer') {
    const lines = has('flushUnlocked') ? flushThenTake(kind) : flushHolding(kind, 'paging');
    return { id: kind, lane: 'third', calls: ['DokanDispatchWrite'], lines };
  }
  if (kind === 'mapper') return { id: kind, lane: 'third', lines: flush(kind, 'FlushViewOfFile') };
  return { id: 'nobody', lane: 'third', lines: ['/* nobody: see the set-up */'] };
}

export default defineModel<State>({
  lanes: { reader: 'Reader', closer: 'Closer', third: 'Third' },
  switches: {
    third: {
      label: 'A third thread',
      options: { none: 'none', writer: 'a writer', mapper: 'a mapper' },
    },
  },
  changes: ['closerMain', 'readerShares', 'closerPaging', 'flushUnlocked'],
  reported: { kind: 'deadlock', in: ACQUIRE, waits: { reader: 'main', closer: 'paging' } },
  simplifications: [
    'There is one file, and it has pages in memory, so every thread flushes. Each runs once.',
    '`exclusive`, `shared` and `release` stand for `ExAcquireResourceExclusiveLite`, `ExAcquireResourceSharedLite` and `ExReleaseResourceLite`.',
    'What Windows does inside a flush is worked out from the report. We have not seen its source, and we skip the frames between the call and the function that locks.',
    'The mapper is our own idea of a flush with no driver code around it. No report that we have read shows it.',
    'No data moves. Each thread stops before Dokan takes main to pass its request on, and none calls `CcPurgeCacheSection`.',
  ],
  build: (setup, has) => ({
    state: {},
    locks: {
      paging: { label: 'paging lock', recursive: true, writersFirst: true },
      main: { label: 'main lock', recursive: true, writersFirst: true },
    },
    threads: [
      { id: 'reader', calls: ['DokanDispatchRead'], lines: readerLines(has) },
      { id: 'closer', calls: ['DokanDispatchCleanup'], lines: closerLines(has) },
      third(setup.third, has),
    ],
    bands: [
      {
        kind: 'window',
        label: 'has paging, needs main',
        when: (_, world) =>
          world.holder('paging') === 'reader' &&
          ['flush', 'main'].includes(world.position('reader') ?? ''),
      },
    ],
  }),
});
