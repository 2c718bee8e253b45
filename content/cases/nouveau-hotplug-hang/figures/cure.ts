import { diagram } from '#figures';

const RESCAN = { from: 'rescan', to: 'suspend', label: 'waits', hue: 'actor3' } as const;
const SUSPEND = { from: 'suspend', to: 'handler', label: 'waits', hue: 'actor1' } as const;

export default diagram({
  title: 'The same bad moment, before and after',
  cycle: true,
  nodes: {
    rescan: { label: 'Rescan', detail: 'bystander', at: [0, 0], hue: 'actor3' },
    suspend: { label: 'Suspend', detail: 'flushes', at: [1, 0], hue: 'actor1' },
    handler: { label: 'Handler', detail: 'will probe', at: [2, 0], hue: 'actor2' },
  },
  steps: [
    {
      caption:
        'Before, the [handler]{actor2} waited for power itself. [That arrow]{fault} led back.',
      arrows: [RESCAN, SUSPEND, { from: 'handler', to: 'suspend', label: 'waits', hue: 'fault' }],
    },
    {
      caption:
        'Now the [rescan]{actor3} does the waiting, **just as task 61 did**. The handler returns, so the suspend ends, so the rescan wakes and probes.',
      set: { rescan: { state: 'lit', detail: 'will probe' }, handler: { detail: 'returns' } },
      arrows: [RESCAN, SUSPEND],
    },
  ],
});
