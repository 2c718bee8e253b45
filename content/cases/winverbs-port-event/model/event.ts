/** One event's way from the card to its slot, with the lines that each fix adds. */
import type { Has, Line, Thread } from '#model';
import type { State } from './state.ts';

export const WAKE = 'WvDeviceCompleteRequests';
const IN_LOOP = ['event_handler', 'ca_event_handler'];
const IN_HANDLER = [...IN_LOOP, 'WvDeviceEventHandler'];
const IN_WAKE = [...IN_HANDLER, WAKE];

/** A test at the top of the handler. Dropping an event that has a slot is a failure too. */
function guard(id: string, condition: string, drops: (state: State) => boolean): Line<State> {
  return {
    id,
    code: `if (${condition})\n  goto out;`,
    label: 'let through',
    say: 'The handler reads the device for its new test, which lets the event through.',
    calls: IN_HANDLER,
    run(state, kernel) {
      kernel.use('device');
      if (!drops(state)) return;
      kernel.label('drop event');
      kernel.say(`The new test drops the event for port ${state.port}.`);
      kernel.assert(
        !state.open || (state.port ?? 0) > state.count,
        `Port ${state.port} has a slot, but its event is thrown away.`,
      );
      return 'unlock';
    },
  };
}

function pick(clamped: boolean): Line<State> {
  return {
    id: 'pick',
    code: clamped ? 'i = min(port, dev->count) - 1;' : 'i = port - 1;',
    label: 'pick slot',
    calls: IN_HANDLER,
    touches: clamped ? ['count'] : [],
    run(state, kernel) {
      const port = state.port ?? 0;
      state.index = (clamped ? Math.min(port, state.count) : port) - 1;
      kernel.say(`The handler reads the device and turns port ${port} into index ${state.index}.`);
      kernel.use('device');
    },
  };
}

export function event(has: Has): Thread<State> {
  return {
    id: 'event',
    calls: ['mlx4_dpc', 'mlx4_eq_int', 'mlx4_dispatch_event', 'mlx4_ib_event', 'ib_dispatch_event'],
    mayIdle: true,
    lines: [
      {
        id: 'down',
        code: 'port = next_link_down();',
        label: 'link down',
        choices: { port1: 'Port 1 down', port2: 'Port 2 down' },
        when: (state) => state.delivering,
        waitsFor: 'a card that still sends events',
        run(state, kernel) {
          state.port = kernel.choice === 'port1' ? 1 : 2;
          kernel.label(`port ${state.port} down`);
          kernel.say(`Port ${state.port} loses its link, and the card reports it.`);
        },
      },
      {
        id: 'lock',
        code: 'lock(list);\nif (is_empty(list)) goto out;',
        label: 'find listener',
        say: "The card's driver locks the listener list, and finds the device on it.",
        calls: IN_LOOP,
        lock: 'list',
        touches: ['listening'],
        run(state, kernel) {
          if (state.listening) return;
          kernel.label('no listener');
          kernel.say("The card's driver locks the listener list, and finds it empty.");
          return 'unlock';
        },
      },
      {
        id: 'call',
        code: 'listener->handler(&event);',
        label: 'call handler',
        say: "The card's driver reads the listener, inside the device, and calls its handler.",
        calls: IN_LOOP,
        run: (_, kernel) => kernel.use('device'),
      },
      '// in the handler:\ndev = device_around(listener);',
      has('checkOpen') && guard('open', '!dev->open', ({ open }) => !open),
      has('checkRange') && {
        ...guard(
          'range',
          'port < 1 || port > dev->count',
          ({ port, count }) => (port ?? 0) > count,
        ),
        touches: ['count'],
      },
      pick(has('clampPort')),
      has('checkNull') && {
        id: 'null',
        code: 'if (!dev->slots[i].queue) goto out;',
        label: 'null check',
        say: 'The handler reads the slot, to see whether its queue is null.',
        calls: IN_WAKE,
        touches: ['index'],
        run: (state, kernel) => kernel.use('slots', { index: state.index ?? 0 }),
      },
      {
        id: 'wake',
        code: 'wake_waiters(&dev->slots[i]);',
        label: 'use slot',
        calls: IN_WAKE,
        touches: ['index'],
        run({ port, index }, kernel) {
          kernel.say(`The handler reads slot ${index}, to lock its queue and wake the waiters.`);
          kernel.use('slots', { index: index ?? 0 });
          kernel.assert(
            index === (port ?? 0) - 1,
            `Port ${port} went down, but the waiters on another port are told.`,
          );
        },
      },
      {
        id: 'unlock',
        code: 'out: unlock(list);',
        label: 'done',
        say: "The card's driver unlocks the listener list. The event is over.",
        calls: IN_LOOP,
        run: (_, kernel) => kernel.unlock('list'),
      },
    ],
  };
}
