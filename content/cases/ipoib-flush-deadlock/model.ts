import { defineModel } from '#model';
import type { Setup, Thread } from '#model';
import { flush, FLUSH } from './model/flush.ts';
import { checkOrder, ordersSeen, SEEN } from './model/lockdep.ts';
import { LOCKS, type State } from './model/state.ts';

const IN_OPEN = ['dev_change_flags', '__dev_change_flags', '__dev_open', 'ipoib_open'];
const IN_DELETE = ['rtnl_dellink', 'rtnl_delete_link', 'ipoib_unregister_child_dev'];

function open(setup: Setup): Thread<State> {
  return {
    id: 'open',
    calls: ['devinet_ioctl'],
    lines: [
      {
        id: 'lock',
        code: 'rtnl_lock();',
        label: 'lock rtnl',
        say: 'Someone opens the parent. That starts by taking `rtnl_mutex`.',
        lock: 'rtnl',
      },
      checkOrder(setup, 'open', 'list', { calls: IN_OPEN }),
      {
        id: 'read',
        code: 'down_read(priv->vlan_rwsem);',
        label: 'down read',
        say: 'The open takes `vlan_rwsem` as a reader. No writer is waiting, so other readers do not keep it out.',
        calls: IN_OPEN,
        share: 'list',
      },
      {
        id: 'done',
        code: '/* open the children */\nup_read(priv->vlan_rwsem);\nrtnl_unlock();',
        label: 'let go',
        say: 'The open finishes, and lets go of both locks.',
        run(_, kernel) {
          kernel.unlock('list');
          kernel.unlock('rtnl');
        },
      },
    ],
  };
}

function deletion(setup: Setup): Thread<State> {
  return {
    id: 'delete',
    calls: ['rtnetlink_rcv_msg'],
    mayIdle: true,
    lines: [
      {
        id: 'lock',
        code: 'rtnl_lock();',
        label: 'lock rtnl',
        say: 'Someone deletes the child. That starts by taking `rtnl_mutex`.',
        when: () => setup.deletion === 'on',
        waitsFor: 'a set-up that allows a delete',
        lock: 'rtnl',
      },
      checkOrder(setup, 'delete', 'list', { calls: IN_DELETE }),
      {
        id: 'write',
        code: 'down_write(ppriv->vlan_rwsem);',
        label: 'down write',
        say: 'Nobody is reading, so the delete takes `vlan_rwsem` as a writer.',
        calls: IN_DELETE,
        lock: 'list',
      },
      {
        id: 'done',
        code: '/* take the child off the list */\nup_write(ppriv->vlan_rwsem);\n/* free the child */\nrtnl_unlock();',
        label: 'free child',
        say: 'The delete takes the child off the list, frees it, and lets go of both locks.',
        run(state, kernel) {
          state.listed = false;
          kernel.unlock('list');
          kernel.free('child');
          kernel.unlock('rtnl');
        },
      },
    ],
  };
}

export default defineModel<State>({
  lanes: { open: 'Open', delete: 'Delete', flush: 'Flush' },
  switches: {
    deletion: { label: 'The child may be deleted', options: { on: 'yes', off: 'no' } },
    lockdep: { label: 'Lockdep', options: { on: 'on', off: 'off' } },
  },
  changes: ['outerRtnl', 'noInnerRtnl', 'dropList', 'tryRtnl'],
  reported: { kind: 'warning', in: FLUSH },
  simplifications: [
    'There is one child, and it always needs a restart. Each path runs once.',
    "The child's own `vlan_rwsem` and the parent's own restart are left out. Neither adds a new arrow between our two locks.",
    'A real waiting writer holds new readers back. Ours does not, but it holds `rtnl_mutex` while it waits, so it could never hold back the open.',
    'Our lockdep knows only these two locks, and only looks for both orders. The real one also reports a lock taken twice. A run in which it warns counts as a failure.',
    'A restart without `rtnl_mutex` fails at once. The model does not show what damage it would do.',
    'The open and the delete each let go of both locks in one step, which is drawn in the function that took `rtnl_mutex`.',
  ],
  build: (setup, has) => ({
    state: { listed: true, restarted: false, arrows: [] },
    // A deadlock shows the stack of its first thread.
    threads: [flush(setup, has), open(setup), deletion(setup)],
    locks: LOCKS,
    objects: { child: { label: 'child', live: true } },
    gauges: { [SEEN]: ordersSeen },
    bands: [
      {
        kind: 'window',
        label: 'flush still needs rtnl_mutex',
        when: ({ listed, restarted }, world) =>
          setup.deletion === 'on' &&
          listed &&
          !restarted &&
          world.readers('list').includes('flush') &&
          world.holder('rtnl') !== 'flush',
      },
    ],
    failsOnWarning: true,
    atEnd: [
      {
        broken: 'The child was never restarted, so it still has its old settings.',
        holds: ({ listed, restarted }) => restarted || !listed,
      },
    ],
  }),
});
