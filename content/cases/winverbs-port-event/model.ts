import { defineModel, type Has, type Query, type Setup, type Thread } from '#model';
import { event, WAKE } from './model/event.ts';
import type { State } from './model/state.ts';

const listIsFree = (world: Query): boolean => world.holder('list') === null;
const LIST_LOCK = 'the lock on the listener list';

function program(setup: Setup): Thread<State> {
  const count = setup.port2 === 'ethernet' ? 1 : 2;
  const slots = count === 1 ? '1 slot' : '2 slots';
  return {
    id: 'program',
    lines: [
      {
        id: 'open',
        code: 'dev = new_device();\ndev->count = infiniband_ports();\ndev->slots = new_slots(dev->count);\ndev->open = true;',
        label: `make ${slots}`,
        say: `The program opens the card. Its device gets ${slots}, one for each InfiniBand port.`,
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
        code: 'add(list, &dev->listener);',
        label: 'listen',
        say: "The device joins the listener list, so it now hears the card's events.",
        calls: ['WvDeviceInit'],
        when: (_, world) => listIsFree(world),
        waitsFor: LIST_LOCK,
        run: (state) => void (state.listening = true),
      },
      '// later, to close:',
      {
        id: 'close',
        code: 'if (dev->open)\n  remove(list, &dev->listener);',
        label: 'stop listening',
        say: 'The program closes the card, and takes its device off the listener list.',
        calls: ['WvDeviceFree'],
        when: (state, world) =>
          world.position('removal') !== 'leave' && (!state.open || listIsFree(world)),
        waitsFor: 'an event or a removal to finish with the device',
        run(state, kernel) {
          if (state.open) {
            state.listening = false;
            return;
          }
          kernel.label('skip the list');
          kernel.say('The device is already marked as not open, so closing skips the list.');
        },
      },
      {
        id: 'freeSlots',
        code: 'free(dev->slots);',
        label: 'free slots',
        say: 'Closing frees the slots.',
        calls: ['WvDeviceFree', 'WvDeviceFreePorts'],
        run: (_, kernel) => kernel.free('slots'),
      },
      {
        id: 'freeDevice',
        code: 'free(dev);',
        label: 'free device',
        say: 'Closing frees the device.',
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
        code: 'wait_for_removal();\ndev->open = false;',
        label: 'mark not open',
        say: 'The card is being removed. WinVerbs marks the device as not open.',
        calls: ['WvDeviceRemoveHandler'],
        when: (_, world) => allowed && world.position('program') === 'close',
        waitsFor: allowed ? 'an open device' : 'a set-up that allows removal',
        run: (state) => void (state.open = false),
      },
      has('leaveOnRemoval') && {
        id: 'leave',
        code: 'remove(list, &dev->listener);',
        label: 'stop listening',
        say: 'The removal takes the device off the listener list.',
        calls: ['WvDeviceRemoveHandler'],
        when: (_, world) => listIsFree(world),
        waitsFor: LIST_LOCK,
        run: (state) => void (state.listening = false),
      },
      {
        id: 'stop',
        code: 'stop_events();',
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
    'An Ethernet port never gets a slot. A real one does if it carries InfiniBand traffic.',
    'The code follows a later version of the drivers, without its two guards against this event.',
    'Joining or leaving the listener list takes its lock and releases it in one step.',
    'A removal never overlaps an open or a close. The real driver keeps them apart with a lock.',
    'Any bad read ends the run. A real machine might survive it for a while.',
  ],
  build: (setup, has) => ({
    state: { count: 0, open: false, listening: false, delivering: true, port: null, index: null },
    threads: [program(setup), event(has), removal(setup, has)],
    locks: { list: 'list lock' },
    objects: { device: { label: 'device' }, slots: { label: 'slot array' } },
    gauges: {
      listening: ({ listening }) => (listening ? 'yes' : 'no'),
      count: ({ count }, world) => (world.isLive('device') ? `${count} of 2 ports` : ''),
      index: ({ index }, world) => (world.position('event') ? `${index ?? ''}` : ''),
    },
    bands: [
      {
        kind: 'window',
        label: 'not open, but still listening',
        when: ({ open, listening, delivering }) => !open && listening && delivering,
      },
    ],
  }),
});
