import { stack } from '#figures';

export default stack({
  title: 'The four frames of warning 1',
  context: 'Runs on top of the idle thread',
  faultLabel: 'warned here',
  frames: {
    rxe_sched_task: {
      job: 'Queues a job for a worker.',
      layer: 'The driver',
      locks: 'state_lock',
    },
    retransmit_timer: {
      job: 'Asks for an unanswered packet to be sent again.',
      locks: 'state_lock',
    },
    call_timer_fn: { job: "Calls one timer's function.", layer: "Linux's timers" },
    __run_timers: { job: 'Finds each timer that is due.' },
  },
  unwind: [
    {
      to: 'rxe_sched_task',
      caption:
        'Start at [the function that warned]{fault}. `+0x1c8/0x238` gives its place and its size: it had reached byte 456 of 568.',
      claim: 'reported',
    },
    {
      to: 'retransmit_timer',
      caption:
        'Return to the dot in its caller, which is in our driver too. It runs when a packet has had no answer.',
      claim: 'source',
    },
    {
      to: 'call_timer_fn',
      caption:
        'The log has no `[rdma_rxe]` here, so this is the kernel itself. Remember the name: it means that **a timer fired**.',
      claim: 'source',
    },
    {
      to: '__run_timers',
      caption:
        'The cut comes here. We lose little: below would be a clock interrupt and the idle thread, as for any timer.',
      claim: 'inferred',
    },
    {
      caption: 'So **a timer called the driver**. `swapper` only happened to be on the processor.',
      claim: 'derived',
    },
  ],
});
