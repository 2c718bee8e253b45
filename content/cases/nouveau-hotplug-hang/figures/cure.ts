import { diagram } from '#figures';

const RESCAN = { from: 'rescan', to: 'suspend', label: 'waits', hue: 'actor3' } as const;
const SUSPEND = { from: 'suspend', to: 'cable', label: 'waits', hue: 'actor1' } as const;

export default diagram({
  title: 'The same bad moment, before and after',
  cycle: true,
  nodes: {
    rescan: { label: 'Rescan', detail: 'bystander', at: [0, 0], hue: 'actor3' },
    suspend: { label: 'Suspend', detail: 'flushes', at: [1, 0], hue: 'actor1' },
    cable: { label: 'Cable job', detail: 'will probe', at: [2, 0], hue: 'actor2' },
  },
  steps: [
    {
      caption:
        'Before, the [cable job]{actor2} waited for power itself. [That arrow]{fault} led back.',
      arrows: [RESCAN, SUSPEND, { from: 'cable', to: 'suspend', label: 'waits', hue: 'fault' }],
    },
    {
      caption:
        'Now the [rescan]{actor3} does the waiting, **just as task 61 did**. The cable job returns, so the suspend ends, so the rescan wakes and probes.',
      set: { rescan: { state: 'lit', detail: 'will probe' }, cable: { detail: 'returns' } },
      arrows: [RESCAN, SUSPEND],
    },
  ],
});
