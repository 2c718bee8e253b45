import { suspects } from '#figures';

export default suspects({
  question: 'Why did the timer meet a count of 0?',
  suspects: {
    freed: {
      name: 'The destroyer had freed the queue pair, and left the timer armed.',
      for: 'The log says "use-after-free", and a forgotten timer is a classic cause of one.',
      against:
        'The log\'s "use-after-free" is fixed text. `del_timer_sync` stops the timer, and waits for its function to return, before the free.',
      claim: 'source',
      verdict: 'ruled out',
    },
    worker: {
      name: 'The destroyer is innocent: the worker has one put too many.',
      for: 'It is the worker that takes the count under zero.',
      against:
        'Its one put pairs with the get in `rxe_sched_task`. And the count was 0 at warning 1, before this job existed.',
      claim: 'source',
      verdict: 'ruled out',
    },
    unheld: {
      name: 'The destroyer had begun, but had not yet cleared `valid`.',
      for: 'Its put comes first. The timer tests only `valid`, and does no get for itself. The reporter found this same order.',
      against: 'The destroyer is in no trace. It takes the source to see this.',
      claim: 'reported',
      verdict: 'confirmed',
    },
    reordered: {
      name: 'The destroyer had cleared `valid`, but the timer saw the old value.',
      for: "Arm processors may see each other's writes out of order.",
      against:
        '`valid` is read and written under one lock, which keeps those accesses in order. The value that the timer saw was up to date.',
      claim: 'source',
      verdict: 'ruled out',
    },
  },
});
