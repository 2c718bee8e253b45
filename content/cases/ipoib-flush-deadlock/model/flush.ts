import type { Has, Kernel, Line, Setup, Thread } from '#model';
import { checkOrder } from './lockdep.ts';
import type { State } from './state.ts';

export const FLUSH = '__ipoib_ib_dev_flush';
const IN_WORKER = ['ret_from_fork', 'kthread', 'worker_thread', 'process_one_work'];
const IN_PARENT = [FLUSH];
const IN_CHILD = [FLUSH, FLUSH];

function restart(state: State, kernel: Kernel): void {
  kernel.use('child');
  state.restarted = true;
}

const TRY_RESTART: Line<State> = {
  id: 'try',
  code: '  if (trylock(rtnl)) {\n    restart(child);\n    unlock(rtnl);\n  }',
  label: 'restart child',
  say: 'RTNL is free, so the flush takes it, restarts the child and lets go.',
  calls: IN_CHILD,
  run(state, kernel) {
    if (kernel.holder('rtnl') === null) return restart(state, kernel);
    kernel.label('skip child');
    kernel.say('RTNL is busy, so the flush skips the child.');
  },
};

function restartLines(setup: Setup, has: Has): (Line<State> | false)[] {
  if (has('tryRtnl')) return [TRY_RESTART];
  const locks = !has('noInnerRtnl');
  return [
    locks &&
      checkOrder(setup, 'flush', 'rtnl', { code: '  lockdep_check(rtnl);', calls: IN_CHILD }),
    locks && {
      id: 'lock',
      code: '  lock(rtnl);',
      label: 'take RTNL',
      say: "The child's call takes RTNL.",
      calls: IN_CHILD,
      lock: 'rtnl',
    },
    {
      id: 'restart',
      code: locks ? '  restart(child);\n  unlock(rtnl);' : '  restart(child);',
      label: 'restart child',
      say: locks
        ? 'The flush restarts the child and lets go of RTNL.'
        : 'The flush restarts the child.',
      calls: IN_CHILD,
      run(state, kernel) {
        kernel.assert(
          kernel.holder('rtnl') === 'flush',
          'The flush restarts an interface without holding RTNL.',
        );
        restart(state, kernel);
        if (locks) kernel.unlock('rtnl');
      },
    },
  ];
}

export function flush(setup: Setup, has: Has): Thread<State> {
  const outer = has('outerRtnl');
  return {
    id: 'flush',
    // The report has no frame for the job's own function, so it is named only where it locks.
    calls: outer ? [...IN_WORKER, 'ipoib_ib_dev_flush_heavy'] : IN_WORKER,
    lines: [
      outer && {
        id: 'lockFirst',
        code: 'lock(rtnl);',
        label: 'take RTNL',
        say: 'The flush takes RTNL before anything else.',
        lock: 'rtnl',
      },
      outer && checkOrder(setup, 'flush', 'list', { id: 'checkFirst', calls: IN_PARENT }),
      {
        id: 'read',
        code: 'read_lock(list);',
        label: 'read list',
        say: "The parent's call takes the list lock as a reader.",
        calls: IN_PARENT,
        share: 'list',
      },
      {
        id: 'enter',
        code: 'if (child) { // flush(child):',
        label: 'enter child',
        say: 'The flush finds a child on the list, and calls itself for it.',
        calls: IN_PARENT,
        run({ listed }, kernel) {
          if (listed) return;
          kernel.label('no child');
          kernel.say('The list is empty, so the flush does not call itself.');
          return 'done';
        },
      },
      has('dropList') && {
        id: 'drop',
        code: '  read_unlock(list);',
        label: 'let go',
        say: 'The flush lets go of the list lock, but keeps its pointer to the child.',
        calls: IN_PARENT,
        run: (_, kernel) => kernel.unlock('list'),
      },
      ...restartLines(setup, has),
      has('dropList') && {
        id: 'reread',
        code: '  read_lock(list);',
        label: 'read list',
        say: 'The flush takes the list lock again, to go on with the list.',
        calls: IN_PARENT,
        share: 'list',
      },
      '}',
      {
        id: 'done',
        code: outer ? 'read_unlock(list);\nunlock(rtnl);' : 'read_unlock(list);',
        label: 'let go',
        say: `The flush lets go of ${outer ? 'both locks' : 'the list lock'}.`,
        calls: IN_PARENT,
        run(_, kernel) {
          kernel.unlock('list');
          if (outer) kernel.unlock('rtnl');
        },
      },
    ],
  };
}
