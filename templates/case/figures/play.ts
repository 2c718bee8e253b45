import { playground } from '#figures';

export default playground({
  goal: 'make the user read a freed buffer. (TODO: this is a placeholder, not this crash.)',
  safeBecause: [
    {
      made: ['user.read'],
      why: 'The user read the buffer before it was freed.',
      // Say in `always` and `never` what the sentence claims. Every run that it is told for is tested.
      always: [[{ uses: 'buffer' }, { frees: 'buffer' }]],
    },
    {
      why: 'The user found the pointer cleared, and left the buffer alone.',
      always: [['owner.clear', 'user.check']],
      never: [{ uses: 'buffer' }],
    },
  ],
  turningPoints: [
    { label: 'the user checks', moves: ['user.check'], opens: true },
    { label: 'the user reads', moves: ['user.read'] },
    { label: 'the owner clears', moves: ['owner.clear'] },
    { label: 'the owner frees', moves: ['owner.free'] },
  ],
  fixes: {
    delay: {
      label: 'Sleep before the free',
      changes: ['delay'],
      why: 'The user can be held up for longer than any sleep.',
    },
    'lock-both': {
      label: 'Take one lock on both sides',
      changes: ['lockUser', 'lockOwner'],
      right: true,
      why: 'The pointer cannot be cleared between the check and the read.',
    },
  },
});
