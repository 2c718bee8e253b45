import { stack } from '#figures';

export default stack({
  title: 'A real blue screen. Press Next to unwind it',
  file: '../../cases/ipoib-timeout/crash.txt',
  context: 'Runs inside the kernel',
  frames: {
    __ipoib_ats_reg_cb: { job: "Part of a network driver. It touched memory that wasn't there." },
    reg_svc_req_cb: { job: 'Tells the driver how its request ended.' },
    sa_req_send_comp_cb: { job: 'Reports on a message that was sent.' },
    __check_send_queue: { job: 'Looks for messages that are still unanswered.' },
    __send_timer_cb: { job: 'Handles a timer.' },
    __timer_callback: { job: 'Passes a timer on to its owner.' },
    KiRetireDpcList: { job: 'Part of Windows. Runs work that has come due.' },
  },
  unwind: [
    {
      to: '__ipoib_ats_reg_cb',
      caption:
        'A machine has crashed in [this function]{fault}. Who called it? The answer is still lying in memory.',
    },
    {
      to: 'reg_svc_req_cb',
      caption:
        "Every call leaves [two words]{focus} behind: where its caller's data is, and where to return to. Follow them.",
    },
    {
      to: 'sa_req_send_comp_cb',
      caption:
        'The caller left two words as well. Each hop explains one row of what the debugger printed.',
    },
    { to: '__send_timer_cb', caption: 'Keep hopping. Each call is older than the last.' },
    {
      caption:
        'You have unwound a stack. It says how the machine got here. Finding out **why** is the first Windows case.',
    },
  ],
});
