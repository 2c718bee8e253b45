/** TODO: this is a placeholder, two locks in opposite orders. Replace it with the waits of your hang. */
import { defineModel } from '#model';
import type { Line } from '#model';

/** Where the real stack waits. It must match `fault` in figures/stack.ts. */
const WAITS_IN = __FAILS_IN__;

function take(lock: string): Line<object> {
  return { id: lock, code: `lock(${lock});`, label: `lock ${lock}`, lock };
}

const finish: Line<object> = {
  id: 'finish',
  code: 'work();\nunlock_both();',
  label: 'finish',
  run(_, kernel) {
    kernel.unlock('list');
    kernel.unlock('item');
  },
};

export default defineModel<object>({
  lanes: { user: 'User', owner: 'Owner' },
  changes: ['oneOrder', 'delay', 'recursive'],
  reported: { kind: 'deadlock', in: WAITS_IN, waits: { user: 'item', owner: 'list' } },
  simplifications: ['TODO: this is a placeholder model. It says nothing about the real hang.'],
  build: (_, has) => ({
    state: {},
    locks: { list: { label: 'list lock', recursive: has('recursive') }, item: 'item lock' },
    threads: [
      { id: 'user', calls: [WAITS_IN], lines: [take('list'), take('item'), finish] },
      {
        id: 'owner',
        lines: [
          has('recursive') && '// the list lock is now recursive',
          has('delay') && { id: 'sleep', code: 'sleep_ms(10);', label: 'sleep' },
          ...(has('oneOrder') ? ['list', 'item'] : ['item', 'list']).map(take),
          finish,
        ],
      },
    ],
  }),
});
