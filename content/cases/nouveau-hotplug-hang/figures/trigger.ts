import { timeline } from '#figures';

export default timeline({
  title: 'One order that ends as the report does',
  race: {
    run: 'fatal',
    move: 'suspend.begin',
    question: 'When does the suspend begin?',
    fix: ['handOff'],
  },
  runs: [
    {
      id: 'fatal',
      label: 'The hang',
      ending: 'reported',
      beats: [
        {
          through: ['handler.plug', 'handler.chores'],
          caption:
            'The GPU is on, but idle. A cable moves, and the [handler]{actor2} starts. It does not yet count as a user, so [the window is open]{time}.',
          claim: 'inferred',
        },
        {
          through: ['suspend.begin'],
          caption: 'Runtime PM sees no users, and the [suspend]{actor1} begins.',
        },
        {
          through: ['suspend.mask'],
          caption: 'It turns the interrupt off. Next comes the flush, which waits for the handler.',
        },
        {
          through: ['handler.lock'],
          caption:
            'The handler goes on, and will ask for power next. **That closes the circle**, before task 61 has even started.',
        },
        {
          through: ['rescan.start'],
          caption:
            'The [rescan]{actor3} arrives last, and asks for power too. [All three sleep for ever]{fault}, and the log will name it first.',
          claim: 'inferred',
        },
      ],
    },
  ],
});
