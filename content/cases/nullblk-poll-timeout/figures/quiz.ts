import { quiz } from '#figures';

const OOPS = [
  'BUG: kernel NULL pointer dereference, address: 0000000000000008',
  'RAX: ffff888104c21a30 RBX: ffff888104c21a00',
  'RCX: 0000000000000000 RDX: 0000000000000000',
  '  mov 0x30(%rbx),%rcx',
  '  lea 0x30(%rbx),%rax',
  '  mov 0x38(%rbx),%rdx',
  '  mov %rdx,0x8(%rcx)  <-- trapping instruction',
].join('\n');

const TRACE = [
  'RIP: 0010:cam_drop+0x21/0x60',
  'Call Trace:',
  ' ? page_fault_oops+0x6f/0x9c',
  ' ? cam_drop+0x21/0x60',
  ' ? cam_reset+0x40/0x40',
  ' cam_close+0x35/0x80',
  ' __fput+0xe2/0x250',
].join('\n');

export default quiz({
  questions: {
    rebuild: {
      ask: 'Another driver faults in `list_del_init`. Rebuild its node. Which story fits best?',
      exercise: OOPS,
      options: {
        zeroed: {
          text: 'The node was zeroed, and never put on a list.',
          why: '`RCX` and `RDX` are the two words, and both are 0. Look for a path that skips the set-up of the node, or clears it.',
          right: true,
        },
        union: {
          text: 'It was unlinked, and then one word was reused.',
          why: 'Then `prev` would point at the node, and `RDX` would equal `RAX`. Here it is 0.',
        },
        object: {
          text: 'The pointer to the object was NULL.',
          why: 'That pointer is in `RBX`, and both reads through it worked.',
        },
      },
    },
    caller: {
      ask: 'Which function should you open first, to see why `cam_drop` ran?',
      exercise: TRACE,
      options: {
        close: {
          text: '`cam_close`',
          why: 'It is the first row with no `?`.',
          right: true,
        },
        reset: {
          text: '`cam_reset`',
          why: 'It has a `?`, and its offset equals its size. That is probably a pointer to the function after it.',
        },
        fault: {
          text: '`page_fault_oops`',
          why: 'That ran after the fault, to report it.',
        },
        put: {
          text: '`__fput`',
          why: 'It is a real frame, but one further from the fault.',
        },
      },
    },
    second: {
      ask: 'Back to our driver. Suppose that the batch already held another request. What would the worker have done?',
      options: {
        corrupt: {
          text: 'Written into that other request, with no fault there.',
          why: '`next` would hold the address of that request, so `next->prev = prev` would overwrite its second word. The NULL was good luck.',
          right: true,
        },
        same: {
          text: 'Faulted at address 8, just the same.',
          why: '`rq_next` gets the old head of the batch. That is NULL only when the batch is empty.',
        },
        harmless: {
          text: 'Unlinked the request from the batch, and done no harm.',
          why: 'A batch is not made of list nodes. The worker would treat the start of a request as one.',
        },
      },
    },
  },
});
