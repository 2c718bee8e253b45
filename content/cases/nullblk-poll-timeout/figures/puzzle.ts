import { suspects } from '#figures';

export default suspects({
  title: "Does any order get past Linux's fix?",
  question: 'The worker has passed test 1. In our model, can it still fault at the unlink?',
  suspects: {
    never: {
      name: 'No. The mark and test 2 are under the same lock.',
      for: 'The poller cannot take the request without marking it.',
      against: 'The mark does not last. Ending the request changes `state` again, with no lock.',
      claim: 'source',
      verdict: 'ruled out',
    },
    batched: {
      name: 'Yes, if it gets the lock while the request is in the batch.',
      for: '`next` is NULL by then.',
      against: 'A request in the batch is `COMPLETE`, so the worker leaves at test 2.',
      claim: 'source',
      verdict: 'ruled out',
    },
    ended: {
      name: 'Yes, if it gets the lock after the batch has ended.',
      for: 'An ended request is `IDLE`, which test 2 lets through. And `next` is still NULL.',
      against: 'Only our model shows it. We saw no report of it.',
      claim: 'inferred',
      verdict: 'favoured',
    },
  },
});
