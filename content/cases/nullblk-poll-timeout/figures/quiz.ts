import { quiz } from '#figures';

const OOPS = [
  'BUG: kernel NULL pointer dereference, address: 0000000000000008',
  'RAX: ffff888104c21a30 RBX: ffff888104c21a00',
  'RCX: 0000000000000000 RDX: 0000000000000000',
  '  mov 0x30(%rbx),%rcx',
  '  lea 0x30(%rbx),%rax',
  '  mov 0x38(%rbx),%rdx',
  '  mov %rdx,0x8(%rcx)  <-- faults',
].join('\n');

const LISTING = [
  'mov 0x28(%r13),%rdx',
  'mov 0x20(%r13),%rax',
  'mov %r14,%rdi',
  'mov %rdx,0x8(%rax)  <-- faults',
].join('\n');

export default quiz({
  questions: {
    object: {
      ask: 'Another driver faults in `list_del_init`. Which register points at the object that holds the node?',
      exercise: LISTING,
      options: {
        r13: {
          text: '`r13`',
          why: 'Both words were loaded through it, so the node is `0x20` bytes into that object.',
          right: true,
        },
        rax: {
          text: '`rax`',
          why: 'The fault writes through it, so it is `next`. Go back to the row that loaded it.',
        },
        rdx: { text: '`rdx`', why: 'It is the value being written, so it is `prev`.' },
        r14: {
          text: '`r14`',
          why: 'No row reads memory through it. It is probably an argument for the next call.',
        },
      },
    },
    rebuild: {
      ask: 'A third driver faults in the same way. Rebuild its node. Which story fits best?',
      exercise: OOPS,
      options: {
        zeroed: {
          text: 'The node was cleared, or was never set up.',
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
    second: {
      ask: 'Back to the reporter’s kernel. Suppose that the batch already held another request. What would the worker have done?',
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
