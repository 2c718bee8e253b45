import { suspects } from '#figures';

export default suspects({
  question: 'Why was `sdev` gone when the worker read it?',
  suspects: {
    neighbour: {
      name: "Another channel's wake-up let the remover go while ours was still listed.",
      for: 'The jobs share one wait queue, and the quickest of them wakes the remover.',
      against: 'A wake-up only makes the remover look again. With ours listed, it would sleep on.',
      claim: 'source',
      verdict: 'ruled out',
    },
    timeout: {
      name: 'The remover gave up after five seconds.',
      for: 'Its sleep has a time limit, and disk commands can be slow.',
      against:
        'After a timeout it tests the list again. It never leaves while a channel is listed.',
      claim: 'source',
      verdict: 'ruled out',
    },
    condition: {
      name: 'The remover saw an empty list while the worker was still busy.',
      for: 'The list is empty before the buffers are freed. The reporter blames just such a wait, which ends before the clean-up does.',
      against: 'The wake-up does come last. That is why the code usually works.',
      claim: 'reported',
      verdict: 'confirmed',
    },
    wakeup: {
      name: 'The wake-up came while the remover was not asleep, and was lost.',
      for: 'Nothing makes the remover go to sleep before the worker finishes.',
      against:
        'The wake-up comes after the last buffer, so this worker had not sent it yet. And a lost one would make the free late, not early.',
      claim: 'source',
      verdict: 'ruled out',
    },
  },
});
