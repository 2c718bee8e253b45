import { stack } from '#figures';

export default stack({
  title: 'The trace, with its ? rows set aside',
  context: 'Runs in a worker thread',
  frames: {
    null_timeout_rq: { job: 'Gives up on one request.' },
    blk_mq_handle_expired: { job: 'Calls the driver if it is overdue.' },
    bt_iter: { job: 'Visits one request.' },
    blk_mq_queue_tag_busy_iter: { job: 'Walks all busy requests.' },
    blk_mq_timeout_work: { job: 'Looks for overdue requests.' },
    process_one_work: { job: 'Runs one queued job.' },
  },
  unwind: [
    {
      to: 'null_timeout_rq',
      caption:
        '`RIP` gives the top frame. The first seven `?` rows are already set aside: six handle the fault, and one repeats `RIP`.',
      claim: 'inferred',
    },
    {
      to: 'blk_mq_handle_expired',
      caption: 'The real caller. It calls the driver for a request that is [overdue]{time}.',
      claim: 'source',
    },
    {
      to: 'bt_iter',
      caption:
        'This frame holds a **reference** to the request, so nobody can free or reuse it during the call.',
      claim: 'source',
    },
    {
      caption:
        'Without the `?` rows, one plain story is left: a worker found an overdue request, and **told the driver**.',
      claim: 'derived',
    },
  ],
  replay: [
    {
      to: 'blk_mq_timeout_work',
      caption: 'A worker starts the job that the `Workqueue` line named.',
    },
    { to: 'bt_iter', caption: 'The job visits each busy request in turn.' },
    {
      to: 'null_timeout_rq',
      caption: "One is [overdue]{time}, and the driver's handler [faults]{fault} on it.",
    },
  ],
});
