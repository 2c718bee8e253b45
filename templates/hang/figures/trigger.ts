import { timeline } from '#figures';

export default timeline({
  title: 'TODO: a placeholder deadlock, not this hang',
  race: {
    run: 'fatal',
    move: 'owner.item',
    question: 'When does the owner lock the item?',
    fix: ['oneOrder'],
  },
  runs: [
    {
      id: 'fatal',
      label: 'Bad order',
      ending: 'reported',
      beats: [
        { through: ['user.list'], caption: 'The [user]{actor1} locks the list.' },
        {
          through: ['owner.item'],
          caption: 'The [owner]{actor2} locks the item. Now [each waits for the other]{fault}.',
        },
      ],
    },
    {
      id: 'healthy',
      label: 'Good order',
      ending: 'clean',
      beats: [
        { through: ['user.finish'], caption: 'The [user]{actor1} finishes first.' },
        { through: ['owner.item'], caption: 'The [owner]{actor2} then finds both locks free.' },
      ],
    },
  ],
});
