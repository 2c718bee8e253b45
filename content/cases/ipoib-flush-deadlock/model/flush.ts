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
  code: '  if (rtnl_trylock()) {\n    /* restart the child */\n    rtnl_unlock();\n  }',
  label: 'restart child',
  say: '`rtnl_mutex` is free, so the flush takes it, restarts the child and lets go.',
  calls: IN_CHILD,
  run(state, kernel) {
    if (kernel.holder('rtnl') === null) return restart(state, kernel);
    kernel.label('skip child');
    kernel.say('`rtnl_mutex` is busy, so the flush skips the child.');
  },
};

function restartLines(setup: Setup, has: Has): (Line<State> | false)[] {
  if (has('tryRtnl')) return [TRY_RESTART];
  const locks = !has('noInnerRtnl');
  return [
    locks &&
      checkOrder(setup, 'flush', 'rtnl', { code: '  lock_acquire(rtnl_mutex);', calls: IN_CHILD }),
    locks && {
      id: 'lock',
      code: '  rtnl_lock();',
      label: 'lock rtnl',
      say: "The child's call takes `rtnl_mutex`.",
      calls: IN_CHILD,
      lock: 'rtnl',
    },
    {
      id: 'restart',
      code: locks ? '  /* restart the child */\n  rtnl_unlock();' : '  /* restart the child */',
      label: 'restart child',
      say: locks
        ? 'The flush restarts the child and lets go of `rtnl_mutex`.'
        : 'The flush restarts the child.',
      calls: IN_CHILD,
      run(state, kernel) {
        kernel.assert(
          kernel.holder('rtnl') === 'flush',
          'The flush restarts an interface without holding rtnl_mutex.',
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
        code: 'rtnl_lock();',
        label: 'lock rtnl',
        say: 'The flush takes `rtnl_mutex` before anything else.',
        lock: 'rtnl',
      },
      outer && checkOrder(setup, 'flush', 'list', { id: 'checkFirst', calls: IN_PARENT }),
      {
        id: 'read',
        code: 'down_read(priv->vlan_rwsem);',
        label: 'down read',
        say: "The parent's call takes `vlan_rwsem` as a reader.",
        calls: IN_PARENT,
        share: 'list',
      },
      {
        id: 'enter',
        code: 'if (cpriv) { // in its flush:',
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
        code: '  up_read(priv->vlan_rwsem);',
        label: 'let go',
        say: 'The flush lets go of `vlan_rwsem`, but keeps its pointer to the child.',
        calls: IN_PARENT,
        run: (_, kernel) => kernel.unlock('list'),
      },
      ...restartLines(setup, has),
      has('dropList') && {
        id: 'reread',
        code: '  down_read(priv->vlan_rwsem);',
        label: 'down read',
        say: 'The flush takes `vlan_rwsem` again, to go on with the list.',
        calls: IN_PARENT,
        share: 'list',
      },
      '}',
      {
        id: 'done',
        code: outer ? 'up_read(priv->vlan_rwsem);\nrtnl_unlock();' : 'up_read(priv->vlan_rwsem);',
        label: 'let go',
        say: outer ? 'The flush lets go of both locks.' : 'The flush lets go of `vlan_rwsem`.',
        calls: IN_PARENT,
        run(_, kernel) {
          kernel.unlock('list');
          if (outer) kernel.unlock('rtnl');
        },
      },
    ],
  };
}
