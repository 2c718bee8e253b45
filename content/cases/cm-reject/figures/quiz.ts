import { quiz } from '#figures';

export default quiz({
  questions: {
    culprit: {
      ask: 'An assertion found a null buffer. `copy_out` and `send_reply` each take a buffer first. `on_request` takes only a request. Whose code do you read first?',
      exercise: `ChildEBP RetAddr  Args to Child
f6c01b10 f5a01240 f5a03010 f5a03000 0000005c nt!RtlAssert+0xba
f6c01b38 f5a01688 00000000 00000040 00000001 demo!copy_out+0x30
f6c01b60 f5a01a14 00000000 86e21c08 00000040 demo!send_reply+0x58
f6c01b94 f5a020f2 86e21c08 00000002 86d40a10 demo!on_request+0x94
f6c01bc0 8083eb0f 86d40a10 00000000 00000000 demo!poll_card+0x42`,
      options: {
        copy: {
          text: '`copy_out`, where the check failed',
          why: 'Its first word is zero, so it was handed the null. It is the witness.',
        },
        send: {
          text: '`send_reply`, which passed it the null',
          why: 'Its own first word is zero too. It only passed on what it was given.',
        },
        request: {
          text: '`on_request`, two calls further down',
          why: 'It was given a believable request, `86e21c08`, and called `send_reply` with a null. The bad value first appears here.',
          right: true,
        },
        poll: {
          text: '`poll_card`, whose row has two zeros',
          why: 'Three words are always printed, arguments or not. What it passed to `on_request` looks fine.',
        },
      },
    },
    labels: {
      ask: 'In this function, `start` succeeds. What happens next?',
      exercise: `  b = allocate();
  if (!b) goto out;
  if (!start(b)) goto free_it;
  device->buffer = b;
free_it:
  free(b);
out:
  LOG_RETURN(); /* only logs */
}`,
      options: {
        kept: {
          text: 'The device keeps a good buffer.',
          why: 'That needs a `return` before `free_it`. Control does not skip a label that nobody jumped to.',
        },
        freed: {
          text: 'The device keeps a freed buffer.',
          why: 'A label stops nothing. Here the normal path falls into the clean-up: the mirror image of our bug.',
          right: true,
        },
        twice: {
          text: 'The buffer is freed twice in this call.',
          why: 'There is one `free`, and no jump leads back to it.',
        },
      },
    },
    columns: {
      ask: '`close_port` has one parameter, a pointer to a port. What does this row tell you?',
      exercise: `ChildEBP RetAddr  Args to Child
f6c01b38 f5a01688 86e21c08 00000000 00000000 demo!close_port+0x1c`,
      options: {
        given: {
          text: 'It was given a null port.',
          why: 'The first argument is the first of the three words, and that one is not zero.',
        },
        passed: {
          text: 'It passed two nulls to its callee.',
          why: 'Despite the heading, a row shows what its own function was given.',
        },
        port: {
          text: 'It was given the port at `86e21c08`.',
          why: 'One parameter means one word. The zeros merely lie next to it on the stack.',
          right: true,
        },
      },
    },
    release: {
      ask: 'A release build leaves assertions out. Would it be safe from this bug on machines that nobody debugs?',
      options: {
        check: {
          text: 'Yes: without the check, nothing stops it.',
          why: 'The null still reaches `__process_rej`, which then uses it with no warning.',
        },
        late: {
          text: 'No: any unmatched reject will crash it.',
          why: 'The handler cannot tell what made a reject late. A busy machine could do what the debugger probably did.',
          right: true,
        },
        pause: {
          text: 'Yes: the fault needs a debugger to pause it.',
          why: 'The pause is only our best guess at where this reject came from. The faulty path never depends on it.',
        },
      },
    },
  },
});
