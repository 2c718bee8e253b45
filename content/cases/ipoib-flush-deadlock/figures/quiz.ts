import { quiz } from '#figures';

export default quiz({
  questions: {
    arrow: {
      ask: 'Here is part of a report about another driver. What did lockdep see in `cam_suspend`?',
      exercise: [
        'camd/812 is trying to acquire lock:',
        ' (&cam->power){+.+.}',
        'but task is already holding lock:',
        ' (&cam->queue){+.+.}',
        '-> #1 (&cam->queue){+.+.}:',
        '       __mutex_lock+0x88/0x970',
        '       cam_drain+0x24/0x90 [cam]',
        '       cam_suspend+0x5c/0xe0 [cam]',
        '-> #0 (&cam->power){+.+.}:',
        '       __mutex_lock+0x88/0x970',
        '       cam_start+0x71/0x1a0 [cam]',
      ].join('\n'),
      options: {
        earlier: {
          text: 'Earlier, it held `power` and asked for `queue`.',
          why: 'A heading names the lock asked for, and `#1` is the old arrow. `cam_start` now goes the other way.',
          right: true,
        },
        reversed: {
          text: 'Earlier, it held `queue` and asked for `power`.',
          why: 'That is the new arrow, `#0`. A heading names the lock asked for, not the lock held.',
        },
        stuck: {
          text: 'Right now, it holds `power` and waits for `queue`.',
          why: 'The order is right, but stack `#1` was saved earlier. That call may have finished long ago.',
        },
        current: {
          text: 'Right now, it holds `queue` and waits for `power`.',
          why: 'That is the request in `#0`, and `cam_start` makes it.',
        },
      },
    },
    three: {
      ask: 'This chain has three locks, and the thread now holds `map`. Draw the cycle. Which change would break it?',
      exercise: [
        '-> #2 (&disk->map){+.+.}:',
        '       disk_trim+0x3a/0xc0 [disk]',
        '-> #1 (&disk->log){+.+.}:',
        '       disk_sync+0x61/0x110 [disk]',
        '-> #0 (&disk->cache){+.+.}:',
        '       disk_grow+0x9e/0x200 [disk]',
      ].join('\n'),
      options: {
        trim: {
          text: 'Make `disk_trim` take `map` before `log`.',
          why: 'The arrows run from `cache` to `log` (`#1`), on to `map` (`#2`), and back to `cache` (`#0`). This turns `#2` round.',
          right: true,
        },
        sync: {
          text: 'Make `disk_sync` take `cache` before `log`.',
          why: 'It already does: `#1` points into `log`, from the lock of `#0`.',
        },
        grow: {
          text: 'Make `disk_grow` take `map` before `cache`.',
          why: 'It already does: `#0` points into `cache`, from the lock held now.',
        },
      },
    },
    writer: {
      ask: 'A thread is reading under the reader-writer lock `routes`, and is about to ask for the mutex `config`. Only one other thread runs. Which one can hang it?',
      options: {
        nested: {
          text: 'One that takes `config`, then writes `routes`.',
          why: 'The writer waits for our reader, and holds the mutex that our reader needs.',
          right: true,
        },
        reader: {
          text: 'One that takes `config`, then reads `routes`.',
          why: 'With no writer waiting, it shares the lock, finishes, and lets go of `config`.',
        },
        same: {
          text: 'One that writes `routes`, then takes `config`.',
          why: "That is our thread's own order. It waits for `routes` while holding nothing, so our thread can finish.",
        },
        twin: {
          text: 'One that reads `routes`, then takes `config`.',
          why: 'They share `routes`, and take turns at `config`.',
        },
      },
    },
    quiet: {
      ask: 'A test of our buggy driver runs all night with lockdep on, and prints no warning. What could explain that?',
      options: {
        uncovered: {
          text: 'No interface in the test had a child.',
          why: 'Then the flush never asks for `rtnl_mutex` under a `vlan_rwsem`. Lockdep needs each order to run once.',
          right: true,
        },
        apart: {
          text: 'The open and the flush never overlapped.',
          why: 'They need not. Lockdep keeps the first arrow, and warns whenever the second comes.',
        },
        undeleted: {
          text: 'Nobody in the test ever deleted a child.',
          why: 'The hang needs a writer, but the warning does not. Both stacks in our report are readers.',
        },
      },
    },
  },
});
