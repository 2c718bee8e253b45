import { timeline } from '#figures';

export default timeline({
  title: 'One order that ends as the report does',
  rows: ['GPU'],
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
          through: ['suspend.mask', 'suspend.flush'],
          caption:
            'It turns the interrupt off, and sleeps in `flush_work` until the handler returns.',
        },
        {
          through: ['handler.lock', 'handler.power'],
          caption:
            'The handler asks for power, and sleeps until the suspend ends. **The circle is closed**, and task 61 has not even started.',
        },
        {
          through: ['rescan.start', 'rescan.power'],
          caption:
            'The [rescan]{actor3} comes last, and asks for power too. [All three sleep for ever]{fault}, and the log will name it first.',
          claim: 'inferred',
        },
      ],
    },
  ],
});
