import { diagram } from '#figures';

const requests = [
  { from: 'read', to: 'driver', label: 'read', hue: 'actor1' },
  { from: 'close', to: 'driver', label: 'close', hue: 'actor2' },
] as const;

export default diagram({
  title: 'Two requests go in',
  nodes: {
    read: { label: 'One thread', detail: 'reads a file', at: [0, 0], hue: 'actor1' },
    close: { label: 'Another', detail: 'closes a file', at: [2, 0], hue: 'actor2' },
    driver: { label: "Dokan's driver", detail: 'in the kernel', at: [1, 0] },
    program: { label: 'File system', detail: 'an ordinary program', at: [1, 1] },
  },
  steps: [
    {
      caption:
        'On a good day, the driver passes each request to a program, which plays the part of the disk.',
      arrows: [requests[0], { from: 'driver', to: 'program', label: 'passes it on' }],
    },
    {
      caption: 'Today a [read]{actor1} and a [close]{actor2} arrive together.',
      claim: 'reported',
      arrows: [...requests],
    },
    {
      caption: '[Neither call returns]{fault}, and nothing crashes. **What are they waiting for?**',
      claim: 'reported',
      set: {
        read: { state: 'frozen', detail: 'asleep' },
        close: { state: 'frozen', detail: 'asleep' },
      },
    },
  ],
});
