import { diagram } from '#figures';

const FLUSH = { from: 'suspend', to: 'handler', label: 'flush', hue: 'actor1' } as const;
const POWER = { from: 'rescan', to: 'suspend', label: 'power', hue: 'actor3' } as const;

export default diagram({
  title: 'The same bad moment, with the fix',
  nodes: {
    rescan: { label: 'Rescan', detail: 'not queued', at: [0, 0], hue: 'actor3' },
    suspend: { label: 'Suspend', detail: 'waits in flush_work', at: [1, 0], hue: 'actor1' },
    handler: { label: 'Handler', detail: 'about to start', at: [2, 0], hue: 'actor2' },
  },
  steps: [
    {
      caption:
        'A cable has moved, and the [suspend]{actor1} waits for the [handler]{actor2}. This used to be fatal.',
      arrows: [FLUSH],
    },
    {
      caption:
        'The handler queues the [rescan]{actor3}, which sleeps **just as task 61 did**. But now no arrow leads back.',
      set: {
        rescan: { detail: 'waits in rpm_resume' },
        handler: { state: 'lit', detail: 'waits for nobody' },
      },
      arrows: [POWER, FLUSH],
    },
    {
      caption:
        'A line of waits clears from its far end. The handler returns, and the suspend goes on.',
      set: {
        suspend: { state: 'lit', detail: 'cuts the power' },
        handler: { state: 'plain', detail: 'has returned' },
      },
      arrows: [POWER],
    },
    {
      caption: 'The rescan switches the GPU back on, and probes. **The monitor is found.**',
      set: {
        rescan: { state: 'lit', detail: 'probes' },
        suspend: { state: 'plain', detail: 'has ended' },
      },
      arrows: [],
    },
  ],
});
