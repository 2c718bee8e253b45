import { defineModel, type Has, type Query, type Setup, type Thread } from '#model';
import { event, WAKE } from './model/event.ts';
import type { State } from './model/state.ts';

const listIsFree = (world: Query): boolean => world.holder('list') === null;
const LIST_LOCK = 'event_list_lock';

function program(setup: Setup): Thread<State> {
  const count = setup.port2 === 'ethernet' ? 1 : 2;
  const elements = count === 1 ? '1 element' : '2 elements';
  return {
    id: 'program',
    lines: [
      {
        id: 'open',
        code: 'dev->hVerbsDevice = open_card();\ndev->PortCount = infiniband_ports();\ndev->pPorts = alloc(dev->PortCount);',
        label: `allocate ${count}`,
        say: `The program opens the card. \`pPorts\` gets ${elements}, one for each InfiniBand port.`,
        calls: ['WvDeviceInit', 'WvDeviceCreatePorts'],
        run(state, kernel) {
          kernel.alloc('device');
          kernel.alloc('slots', count);
          state.count = count;
          state.open = true;
        },
      },
      {
        id: 'listen',
        code: 'register_event_handler(\n  &dev->EventHandler);',
        label: 'register',
        say: "The `WV_DEVICE` joins `event_list`, so it now hears the card's events.",
        calls: ['WvDeviceInit'],
        when: (_, world) => listIsFree(world),
        waitsFor: LIST_LOCK,
        run: (state) => void (state.listening = true),
      },
      '// later, to close:',
      {
        id: 'close',
        code: 'if (dev->hVerbsDevice)\n  unregister_event_handler(\n    &dev->EventHandler);',
        label: 'unregister',
        say: 'The program closes the card, and takes its `WV_DEVICE` off `event_list`.',
        calls: ['WvDeviceFree'],
        when: (state, world) =>
          world.position('removal') !== 'leave' && (!state.open || listIsFree(world)),
        waitsFor: 'an event or a removal to finish with the WV_DEVICE',
        run(state, kernel) {
          if (state.open) {
            state.listening = false;
            return;
          }
          kernel.label('stay on list');
          kernel.say('`hVerbsDevice` is already null, so closing does not unregister.');
        },
      },
      {
        id: 'freeSlots',
        code: 'free(dev->pPorts);',
        label: 'free pPorts',
        say: 'Closing frees the `pPorts` array.',
        calls: ['WvDeviceFree', 'WvDeviceFreePorts'],
        run: (_, kernel) => kernel.free('slots'),
      },
      {
        id: 'freeDevice',
        code: 'free(dev);',
        label: 'free dev',
        say: 'Closing frees the `WV_DEVICE`.',
        calls: ['WvDeviceFree'],
        run: (_, kernel) => kernel.free('device'),
      },
    ],
  };
}

/** The code is there in every set-up, so that a change to it always shows. */
function removal(setup: Setup, has: Has): Thread<State> {
  const allowed = setup.removal === 'on';
  return {
    id: 'removal',
    mayIdle: true,
    lines: [
      {
        id: 'mark',
        code: 'wait_for_removal();\ndev->hVerbsDevice = NULL;',
        label: 'clear handle',
        say: 'The card is being removed. WinVerbs clears `hVerbsDevice`.',
        calls: ['WvDeviceRemoveHandler'],
        when: (_, world) => allowed && world.position('program') === 'close',
        waitsFor: allowed ? 'the program to open the card' : 'a set-up that allows removal',
        run: (state) => void (state.open = false),
      },
      has('leaveOnRemoval') && {
        id: 'leave',
        code: 'unregister_event_handler(\n  &dev->EventHandler);',
        label: 'unregister',
        say: 'The removal takes the `WV_DEVICE` off `event_list`.',
        calls: ['WvDeviceRemoveHandler'],
        when: (_, world) => listIsFree(world),
        waitsFor: LIST_LOCK,
        run: (state) => void (state.listening = false),
      },
      {
        id: 'stop',
        code: 'mlnx_reset_cb(); // no more events',
        label: 'stop events',
        say: "The card's driver stops passing events on.",
        calls: ['mlnx_reset_cb'],
        when: (state, world) => state.port === null || world.position('event') === null,
        waitsFor: 'the event to be over',
        run: (state) => void (state.delivering = false),
      },
    ],
  };
}

export default defineModel<State>({
  lanes: { program: 'Program', event: 'Event', removal: 'Removal' },
  switches: {
    port2: { label: 'Port 2 runs', options: { ethernet: 'Ethernet', infiniband: 'InfiniBand' } },
    removal: { label: 'The card may be removed', options: { off: 'no', on: 'yes' } },
  },
  changes: ['checkRange', 'leaveOnRemoval', 'checkNull', 'clampPort', 'checkOpen'],
  reported: { kind: 'overrun', in: WAKE },
  simplifications: [
    'There is one program and one event, and port 1 always runs InfiniBand.',
    'An Ethernet port is never counted. A real one is, if it carries InfiniBand traffic.',
    'The code follows a later version of the drivers, without its two guards against this event.',
    'Joining or leaving event_list takes its lock and releases it in one step.',
    'A removal never overlaps an open or a close. The real driver keeps them apart with a lock.',
    'The fixed removal unregisters last. The real one would have to do so first, before it clears the pointers that the call needs.',
    'Calls are shortened, and helpers such as open_card and infiniband_ports are our own names.',
    'Any bad read ends the run. A real machine might survive it for a while.',
  ],
  build: (setup, has) => ({
    state: { count: 0, open: false, listening: false, delivering: true, port: null, index: null },
    threads: [program(setup), event(has), removal(setup, has)],
    locks: { list: 'event_list_lock' },
    objects: { device: { label: 'WV_DEVICE' }, slots: { label: 'array' } },
    gauges: {
      registered: ({ listening }) => (listening ? 'yes' : 'no'),
      PortCount: ({ count }, world) => (world.isLive('device') ? `${count} of 2 ports` : ''),
      index: ({ index }, world) => (world.position('event') ? `${index ?? ''}` : ''),
    },
    bands: [
      {
        kind: 'window',
        label: 'removed, but still registered',
        when: ({ open, listening, delivering }) => !open && listening && delivering,
      },
    ],
  }),
});
