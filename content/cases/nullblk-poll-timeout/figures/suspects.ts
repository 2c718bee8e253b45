import { suspects } from '#figures';

export default suspects({
  question: 'Which line last wrote `next`?',
  suspects: {
    wiped: {
      name: 'Code elsewhere, which freed the request and cleared it.',
      for: 'Zeros in a live object often mean that.',
      against:
        'Clearing would have taken `prev` too. And `bt_iter` holds a reference, so the request could not be freed.',
      claim: 'source',
      verdict: 'ruled out',
    },
    moved: {
      name: '`move_all(poll_list, mine)`',
      for: 'It changes the links, and then the poller drops the lock.',
      against:
        'On any list, both words point at other nodes. Neither would be NULL, and `prev` would not point at its own node.',
      claim: 'derived',
      verdict: 'ruled out',
    },
    unlinked: {
      name: '`list_del_init(&rq->queuelist)`',
      for: 'It leaves `prev` just as we found it.',
      against:
        '`list_del_init` did run, but it points `next` at the node too. Something wrote NULL there afterwards.',
      claim: 'source',
      verdict: 'ruled out',
    },
    batched: {
      name: '`rq->rq_next = batch`',
      for: 'The unlink sets both words. Then `rq_next`, in the same bytes as `next`, gets the NULL of an empty batch. The author of the fix found this same order.',
      against: 'The poller is in no frame. It takes the source to see it.',
      claim: 'reported',
      verdict: 'confirmed',
    },
  },
});
