import { suspects } from '#figures';

export default suspects({
  question: 'Why did `mad_queue` hold a bad pointer?',
  suspects: {
    unset: {
      name: 'The sender forgot to set it.',
      for: 'An unset pointer would fault on exactly this instruction.',
      against:
        'In the versions before and after the crash, it is set beside `wr_id`, before every send.',
      claim: 'inferred',
      verdict: 'ruled out',
    },
    timeout: {
      name: 'The reply was slow, so the request was freed.',
      for: 'A timeout does free the request.',
      against:
        'In the versions that we read, the wait for a reply is timed only once `wr_id` is safely back.',
      claim: 'inferred',
      verdict: 'ruled out',
    },
    cancelled: {
      name: 'The client cancelled, so the request was freed.',
      for: 'Freed memory can still be read, but may hold anything. Two months later, the cancel had a bug that could do just this.',
      against:
        'Nothing in the mail shows a cancel, and the version before the crash had a safe one.',
      claim: 'inferred',
      verdict: 'possible',
    },
    stray: {
      name: 'Other code wrote over the request.',
      for: 'It would give the same two lines, and these drivers were still in development.',
      against: 'We know of no such write, and have no sign of one.',
      claim: 'inferred',
      verdict: 'possible',
    },
  },
});
