import { stack } from '#figures';

export default stack({
  title: 'The stack at the crash',
  context: 'Runs in a timer DPC at IRQL 2, where it may not wait',
  frames: {
    __ipoib_ats_reg_cb: {
      job: "The driver's callback: hears how its request ended.",
      args: ['the result'],
    },
    reg_svc_req_cb: {
      job: 'Fills in the result and calls the driver.',
      args: ['the request', 'the answer: none'],
    },
    sa_req_send_comp_cb: { job: 'Reports the request as failed.' },
    __check_send_queue: { job: 'Retries late messages until the retries run out.' },
    __send_timer_cb: { job: 'Handles the resend timer.' },
    __timer_callback: { job: 'Passes a kernel timer on to its owner.' },
    KiRetireDpcList: {
      job: 'Runs each DPC that is due.',
      context: 'Part of Windows. Runs at IRQL 2',
    },
  },
  unwind: [
    {
      to: '__ipoib_ats_reg_cb',
      caption:
        "Start at `ebp`, `808a3408`. It points into the frame of [the function that faulted]{fault}, at two words: the caller's saved EBP, and the return address.",
      claim: 'reported',
    },
    {
      to: 'reg_svc_req_cb',
      caption:
        "Follow the [saved EBP]{focus} to `808a3508`: the caller's frame. The return address, `f74e7172`, lies inside `reg_svc_req_cb`. That is how row 2 gets its name.",
      claim: 'derived',
    },
    {
      to: 'reg_svc_req_cb',
      arg: 1,
      caption:
        "In source seven years newer, `reg_svc_req_cb` takes two arguments: the request, and OpenSM's answer. Its row shows both. **The answer is null.**",
      claim: 'inferred',
    },
    {
      to: 'sa_req_send_comp_cb',
      caption:
        '`sa_req` is a request to the subnet administrator, the part of OpenSM that answers. `send_comp` means that a **send** is complete, even if it failed.',
    },
    {
      to: '__check_send_queue',
      caption: 'Its caller looks through sent messages for any whose answer is overdue.',
    },
    { to: '__send_timer_cb', caption: 'And what made it look? A [timer]{time} ran out.' },
    {
      to: 'KiRetireDpcList',
      caption:
        'Two more hops reach Windows itself, running the DPC for that timer. The printed stack ends here.',
    },
    {
      caption:
        'Read from the bottom up: a [timer]{time} fired, a request failed, and the driver [crashed on hearing so]{fault}. No frame here receives a message.',
      claim: 'inferred',
    },
  ],
});
