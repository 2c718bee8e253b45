import { memory } from '#figures';

export default memory({
  title: 'From the event to a queue',
  objects: {
    event: {
      label: 'Event',
      note: '…01c5baf0',
      column: 0,
      fields: {
        context: { offset: 0, value: '…16f41170' },
        type: { offset: 0x08, value: '0x16' },
        vendor_specific: { offset: 0x10, value: '0x20206f49', state: 'dim' },
        port_number: { offset: 0x18, value: '2' },
      },
    },
    device: {
      label: 'WV_DEVICE',
      column: 1,
      state: 'inferred',
      fields: {
        start: { offset: 0, name: 'first field', state: 'dim' },
        listener: { offset: 0x30, name: 'EventHandler' },
        slots: { offset: 0x88, name: 'pPorts', value: 'unknown' },
        count: { offset: 0x90, name: 'PortCount', value: 'unknown' },
      },
    },
    array: {
      label: 'pPorts array',
      column: 2,
      state: 'hidden',
      fields: {
        first: { offset: 0, name: 'pPorts[0]', value: 'unknown' },
        second: { offset: 0x10, name: 'pPorts[1]', value: 'unknown' },
      },
    },
  },
  steps: [
    {
      caption:
        '`context` does not point to the start of the `WV_DEVICE`. It points to `EventHandler`, in the middle.',
      fields: { 'event.context': { state: 'lit' }, 'device.listener': { value: 'at …16f41170' } },
      pointers: [{ from: 'event.context', to: 'device.listener' }],
    },
    {
      caption:
        'That member is `0x30` bytes in, so the struct starts at `…16f41140`, if the later layout held in 2010.',
      claim: 'derived',
      fields: { 'device.start': { value: 'at …16f41140', state: 'lit' } },
      access: { from: 'device.listener', at: 'device.start', label: 'minus 0x30' },
    },
    {
      caption:
        "`pPorts` leads to the array. The mails never show this struct, so we don't know the array's address.",
      objects: { array: 'inferred' },
      fields: {
        'event.context': { state: 'plain' },
        'device.start': { state: 'plain' },
        'device.slots': { state: 'lit' },
      },
      pointers: [
        { from: 'event.context', to: 'device.listener' },
        { from: 'device.slots', to: 'array', dashed: true },
      ],
    },
    {
      caption:
        'Port 2 gives index 1. An element is `0x10` bytes, so the code looks for a queue that far into the array.',
      claim: 'source',
      fields: { 'device.slots': { state: 'plain' }, 'event.port_number': { state: 'lit' } },
      access: { from: 'array.first', at: 'array.second', label: 'index 1' },
    },
  ],
});
