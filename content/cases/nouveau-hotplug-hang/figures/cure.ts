import { timeline } from '#figures';

export default timeline({
  title: 'The same bad moment, with the fix',
  rows: ['GPU'],
  runs: [
    {
      id: 'fixed',
      label: 'With the fix',
      setup: { firmware: 'off' },
      changes: ['handOff'],
      ending: 'clean',
      beats: [
        {
          through: ['handler.plug', 'suspend.begin', 'suspend.mask', 'suspend.flush'],
          caption:
            'A cable moves, and the [suspend]{actor1} begins before the [handler]{actor2} has run. This used to be fatal.',
        },
        {
          through: ['handler.ask', 'rescan.start', 'rescan.power'],
          caption:
            'The handler hands over and returns. The [rescan]{actor3} sleeps in `rpm_resume`, **just as task 61 did**.',
        },
        {
          through: ['suspend.wake', 'suspend.off'],
          caption: 'The flush was waiting only for the handler. So the suspend wakes, and ends.',
        },
        {
          through: ['rescan.probe'],
          caption: 'The rescan wakes the GPU and probes. The cable is noticed after all.',
        },
      ],
    },
  ],
});
