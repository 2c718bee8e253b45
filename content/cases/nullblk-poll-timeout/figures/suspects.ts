import { suspects } from '#figures';

export default suspects({
  question: 'What had last happened to this request?',
  suspects: {
    wiped: {
      name: 'It had been freed, and its memory cleared.',
      for: 'Zeros in a live object often mean that.',
      against:
        'Clearing would have taken `prev` too. And `bt_iter` holds a reference, so the request could not be freed.',
      claim: 'source',
      verdict: 'ruled out',
    },
    moved: {
      name: 'The poller had moved it to its own list.',
      for: 'The poller does that, and then drops the lock.',
      against:
        'On any list, both words point at other nodes. Neither would be NULL, and `prev` would not point at its own node.',
      claim: 'derived',
      verdict: 'ruled out',
    },
    twice: {
      name: 'Someone had unlinked it, so the worker unlinked it twice.',
      for: '`list_del_init` leaves `prev` just as we found it.',
      against:
        '`list_del_init` points `next` at the node too, and a second unlink then does no harm. Something wrote `next` afterwards.',
      claim: 'source',
      verdict: 'ruled out',
    },
    batched: {
      name: 'The poller had added it to a batch.',
      for: 'The unlink sets both words. Then `rq_next`, in the same bytes as `next`, gets the NULL of an empty batch. The author of the fix found this same order.',
      against: 'The poller is in no frame. It takes the source to see it.',
      claim: 'reported',
      verdict: 'confirmed',
    },
  },
});
