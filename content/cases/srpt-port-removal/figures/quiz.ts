import { quiz } from '#figures';

const CAMERA = [
  'BUG: KASAN: use-after-free in cam_free_image+0x31/0x90',
  'Read of size 4 at addr ffff888004a3c218 by task kworker/1:2/61',
  'Call Trace:',
  ' kasan_report+0x12/0x20',
  ' __asan_load4+0x58/0x90',
  ' cam_free_image+0x31/0x90',
  ' cam_flush_work+0x7c/0x120',
  'Allocated by task 402:',
  ' kasan_kmalloc+0x9/0x10',
  ' __kmalloc+0x140/0x350',
  ' cam_new_stream+0x2b/0x1a0',
  ' cam_open+0x66/0xf0',
  'Freed by task 415:',
  ' kasan_slab_free+0xe/0x10',
  ' kfree+0xc0/0x290',
  ' cam_close+0x88/0xb0',
].join('\n');

export default quiz({
  questions: {
    object: {
      ask: 'This report is from an imaginary camera driver. What was used after it had been freed?',
      exercise: CAMERA,
      options: {
        stream: {
          text: 'A stream, made when the camera was opened.',
          why: 'The allocation names the object. The first function below the allocator is `cam_new_stream`.',
          right: true,
        },
        image: {
          text: 'An image, which the worker was freeing.',
          why: '`cam_free_image` only made the read. Its name says what it was doing, and not what it touched.',
        },
        worker: {
          text: "The worker's own stack.",
          why: 'A stack does not come from a `__kmalloc` in a driver. The object was allocated in `cam_new_stream`.',
        },
      },
    },
    next: {
      ask: 'In that camera driver, which wait would have prevented the bad read?',
      options: {
        close: {
          text: '`cam_close` waits for `cam_flush_work` to end.',
          why: 'The side that frees must wait for the last use. The free is in `cam_close`, and the use is under `cam_flush_work`.',
          right: true,
        },
        flush: {
          text: '`cam_flush_work` waits for `cam_close` to end.',
          why: 'Then the read would always come after the free.',
        },
        open: {
          text: '`cam_close` waits for `cam_open` to end.',
          why: 'That puts the free after the allocation, where it already is. The worker could still read later.',
        },
      },
    },
    map: {
      ask: 'Another report ends with this map. What went wrong?',
      exercise: [
        'Memory state around the buggy address:',
        '>ffff888006b1e400: 00 00 00 00 fc fc fc fc fb fb …',
        '                               ^',
      ].join('\n'),
      options: {
        overrun: {
          text: 'The code ran just past the end of a live object.',
          why: 'Four `00` bytes stand for 32 good ones. The `^` is under the first byte of the red zone after them.',
          right: true,
        },
        freed: {
          text: 'The code used an object that had been freed.',
          why: 'There is a freed object further along the row, but the `^` is under `fc`, not `fb`.',
        },
        zero: {
          text: 'The code read a null pointer from the first field.',
          why: 'These bytes are the map, and not the data. `00` means that eight bytes may be used.',
        },
      },
    },
    wait: {
      ask: 'Back in our case, `srpt_remove_one` calls `srpt_release_sport` to do its waiting. Why is that one in none of the three stacks?',
      options: {
        returned: {
          text: 'The wait was over by the time of the free.',
          why: 'A stack holds only the calls in progress. To see what came before the free, you must read the source.',
          right: true,
        },
        skipped: {
          text: 'The remover must have skipped the call.',
          why: 'The stack would look the same either way. It cannot show a call that has finished.',
        },
        hidden: {
          text: 'KASAN leaves out functions that sleep.',
          why: 'It leaves none out for that. `worker_thread` sleeps between jobs, and is in the first stack.',
        },
      },
    },
  },
});
