/** One event's way from the card to its queue, with the lines that each fix adds. */
import type { Has, Line, Thread } from '#model';
import type { State } from './state.ts';

export const WAKE = 'WvDeviceCompleteRequests';
const IN_LOOP = ['event_handler', 'ca_event_handler'];
const IN_HANDLER = [...IN_LOOP, 'WvDeviceEventHandler'];
const IN_WAKE = [...IN_HANDLER, WAKE];

/** A test at the top of the handler. Dropping an event whose port has a queue is a failure too. */
function guard(id: string, condition: string, drops: (state: State) => boolean): Line<State> {
  return {
    id,
    code: `if (${condition})\n  goto out;`,
    label: 'let through',
    say: 'The handler reads the `WV_DEVICE` for its new test, which lets the event through.',
    calls: IN_HANDLER,
    run(state, kernel) {
      kernel.use('device');
      if (!drops(state)) return;
      kernel.label('drop event');
      kernel.say(`The new test drops the event for port ${state.port}.`);
      kernel.assert(
        !state.open || (state.port ?? 0) > state.count,
        `Port ${state.port} has a queue, but its event is thrown away.`,
      );
      return 'unlock';
    },
  };
}

function pick(clamped: boolean): Line<State> {
  return {
    id: 'pick',
    code: clamped ? 'i = min(port_number,\n  dev->PortCount) - 1;' : 'i = port_number - 1;',
    label: 'pick index',
    calls: IN_HANDLER,
    touches: clamped ? ['PortCount'] : [],
    run(state, kernel) {
      const port = state.port ?? 0;
      state.index = (clamped ? Math.min(port, state.count) : port) - 1;
      kernel.say(
        `The handler reads the WV_DEVICE and turns port ${port} into index ${state.index}.`,
      );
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
        code: 'port_number = next_link_down();',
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
        code: 'lock(event_list_lock);\nif (empty(event_list)) goto out;',
        label: 'find entry',
        say: "The card's driver locks `event_list`, and finds the `WV_DEVICE` on it.",
        calls: IN_LOOP,
        lock: 'list',
        touches: ['registered'],
        run(state, kernel) {
          if (state.listening) return;
          kernel.label('empty list');
          kernel.say("The card's driver locks `event_list`, and finds it empty.");
          return 'unlock';
        },
      },
      {
        id: 'call',
        code: 'WvDeviceEventHandler(&event);',
        label: 'call handler',
        say: "The card's driver reads `EventHandler`, inside the `WV_DEVICE`, and calls the handler.",
        calls: IN_LOOP,
        run: (_, kernel) => kernel.use('device'),
      },
      '// in the handler:\ndev = CONTAINING_RECORD(…);',
      has('checkOpen') && guard('open', '!dev->hVerbsDevice', ({ open }) => !open),
      has('checkRange') && {
        ...guard(
          'range',
          'port_number < 1 ||\n    port_number > dev->PortCount',
          ({ port, count }) => (port ?? 0) > count,
        ),
        touches: ['PortCount'],
      },
      pick(has('clampPort')),
      has('checkNull') && {
        id: 'null',
        code: 'if (!dev->pPorts[i].Queue)\n  goto out;',
        label: 'null check',
        say: 'The handler reads the element, to see whether its queue is null.',
        calls: IN_WAKE,
        touches: ['index'],
        run: (state, kernel) => kernel.use('slots', { index: state.index ?? 0 }),
      },
      {
        id: 'wake',
        code: 'WdfObjectAcquireLock(\n  dev->pPorts[i].Queue);',
        label: 'lock queue',
        calls: IN_WAKE,
        touches: ['index'],
        run({ port, index }, kernel) {
          kernel.say(
            `The handler reads pPorts[${index}], to lock its queue and wake the programs in it.`,
          );
          kernel.use('slots', { index: index ?? 0 });
          kernel.assert(
            index === (port ?? 0) - 1,
            `Port ${port} went down, but the programs that wait on another port are told.`,
          );
        },
      },
      {
        id: 'unlock',
        code: 'out: unlock(event_list_lock);',
        label: 'done',
        say: "The card's driver unlocks `event_list`. The event is over.",
        calls: IN_LOOP,
        run: (_, kernel) => kernel.unlock('list'),
      },
    ],
  };
}
