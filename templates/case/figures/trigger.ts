import { timeline } from '#figures';

export default timeline({
  title: 'TODO: a placeholder race, not this crash',
  race: {
    run: 'fatal',
    move: 'owner.clear',
    question: 'When does the owner clear the pointer?',
    fix: ['lockUser', 'lockOwner'],
  },
  runs: [
    {
      id: 'fatal',
      label: 'Bad order',
      ending: 'reported',
      beats: [
        { through: ['user.check'], caption: 'The [user]{actor1} finds the pointer good.' },
        {
          through: ['owner.clear', 'owner.free'],
          caption: 'The [owner]{actor2} clears it, and frees the buffer.',
        },
        { through: ['user.read'], caption: 'The user [reads freed memory]{fault}.' },
      ],
    },
    {
      id: 'healthy',
      label: 'Good order',
      ending: 'clean',
      beats: [
        { through: ['user.check', 'user.read'], caption: 'The [user]{actor1} finishes first.' },
        { through: ['owner.free'], caption: 'Only then does the [owner]{actor2} free the buffer.' },
      ],
    },
  ],
});
