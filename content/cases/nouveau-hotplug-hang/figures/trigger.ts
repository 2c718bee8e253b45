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
      hide: ['cable.chores', 'cable.lock', 'rescan.start'],
      beats: [
        {
          through: ['cable.plug', 'cable.chores'],
          caption:
            'The GPU is on, but idle. A cable moves, and the interrupt queues the [cable job]{actor2}. Until that job counts as a user, [the window is open]{time}.',
          claim: 'inferred',
        },
        {
          through: ['suspend.begin'],
          caption: 'Runtime PM sees no users, and the [suspend]{actor1} begins.',
        },
        {
          through: ['suspend.mask', 'suspend.flush'],
          caption:
            'The suspend turns the interrupt off, too late, and sleeps in `flush_work` until the cable job returns.',
        },
        {
          through: ['cable.lock', 'cable.power'],
          caption:
            'The cable job asks for power, and sleeps until the suspend ends. **The circle is closed**, and task 61 has not even started.',
        },
        {
          through: ['rescan.start', 'rescan.power'],
          caption:
            'The [rescan]{actor3} comes last, yet the log will name it first. It asks for power too, and [all three sleep for ever]{fault}.',
          claim: 'inferred',
        },
      ],
    },
  ],
});
