import { playground } from '#figures';

export default playground({
  goal: 'make each thread wait for the other. (TODO: this is a placeholder, not this hang.)',
  safeBecause: [
    {
      made: ['user.item', 'owner.item'],
      why: 'The user had both locks before the owner took one.',
      // Say in `always` and `never` what the sentence claims. Every run that it is told for is tested.
      always: [['user.list', 'user.item', 'owner.item']],
    },
    {
      why: 'The owner had both locks before the user took one.',
      always: [['owner.list', 'user.list']],
    },
  ],
  turningPoints: [
    { label: 'the user locks the list', moves: ['user.list'], opens: true },
    { label: 'the user locks the item', moves: ['user.item'] },
    { label: 'the owner locks the item', moves: ['owner.item'] },
    { label: 'the owner locks the list', moves: ['owner.list'] },
  ],
  fixes: {
    delay: {
      label: 'Let the owner sleep first',
      changes: ['delay'],
      why: 'The user can be held up for longer than any sleep.',
    },
    'one-order': {
      label: 'Take the locks in one order',
      changes: ['oneOrder'],
      right: true,
      why: 'Whoever comes second waits with nothing in its hands.',
    },
    recursive: {
      label: 'Let a thread take the list lock twice',
      changes: ['recursive'],
      why: 'Neither thread waits for itself.',
    },
  },
});
