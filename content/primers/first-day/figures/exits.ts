import { diagram } from '#figures';

const windows = { from: 'evidence', to: 'windows', hue: 'actor1' } as const;
const serial = { from: 'evidence', to: 'serial', hue: 'actor2' } as const;
const pstore = { from: 'evidence', to: 'pstore', hue: 'actor2' } as const;
const kdump = { from: 'evidence', to: 'kdump', hue: 'actor1' } as const;
const all = [windows, serial, pstore, kdump];

export default diagram({
  title: 'Four ways out of a dying machine',
  nodes: {
    evidence: { label: 'Evidence', detail: 'wiped by the restart', at: [1, 1], state: 'fault' },
    windows: { label: 'Windows', detail: 'memory, to the page file', at: [0, 0], hue: 'actor1' },
    kdump: { label: 'kdump', detail: 'memory, to a second kernel', at: [2, 0], hue: 'actor1' },
    serial: { label: 'Serial port', detail: 'the log, down a cable', at: [0, 2], hue: 'actor2' },
    pstore: { label: 'pstore', detail: 'the log, to the firmware', at: [2, 2], hue: 'actor2' },
  },
  steps: [
    {
      caption:
        'The evidence is in memory, and a restart will wipe it. You can rescue [the memory itself]{actor1}, or just [the log]{actor2}, the text that the kernel printed.',
      arrows: all,
    },
    {
      caption:
        'Windows copies [memory]{actor1} to disk space that it set aside earlier, the **page file**. The next boot makes a dump file of it.',
      set: { windows: { state: 'lit' } },
      arrows: [windows],
    },
    {
      caption:
        'The other three are for Linux. A **serial console** sends [the log]{actor2} down a cable, so it is out before the machine stops.',
      set: { windows: { state: 'plain' }, serial: { state: 'lit' } },
      arrows: [serial],
    },
    {
      caption:
        "**pstore** needs no cable. It leaves [the log's last lines]{actor2} in a small store that outlasts a restart, often the firmware's.",
      set: { serial: { state: 'plain' }, pstore: { state: 'lit' } },
      arrows: [pstore],
    },
    {
      caption:
        "**kdump** starts a second, healthy kernel without a reset. That one saves the dead kernel's [memory]{actor1} as a file.",
      set: { pstore: { state: 'plain' }, kdump: { state: 'lit' } },
      arrows: [kdump],
    },
    {
      caption: 'All four have the same catch: they must be set up **before** the crash.',
      set: { windows: { state: 'lit' }, serial: { state: 'lit' }, pstore: { state: 'lit' } },
      arrows: all,
    },
  ],
});
