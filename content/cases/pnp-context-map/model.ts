import { defineModel, END, type Has, type Setup, type Thread } from '#model';
import { emptyMap, guarded, CONTEXTS } from './model/state.ts';
import type { State } from './model/state.ts';
import { REMOVE, worker } from './model/worker.ts';

function card(setup: Setup, has: Has): Thread<State> {
  const jobs = setup.card === 'restart' ? ['add', 'remove', 'add'] : ['add', 'add'];
  const test = has('rejectSecond') ? '  if (!is_repeat(card, job))\n  ' : '';
  const again = {
    twice: 'The card announces itself again, with the same port GUID.',
    twin: 'A second card announces a port with the same GUID.',
  }[setup.card ?? ''];
  return {
    id: 'card',
    lines: [
      {
        id: 'announce',
        code: `for (job in card_events)\n${test}  cl_async_proc_queue(job);`,
        label: 'announce',
        say: 'The card announces its port, which queues a job for the worker.',
        calls: ['pnp_ca_event'],
        enters: 'pnp_ca_event',
        run(state, kernel) {
          const job = jobs[state.queued++] ?? '';
          if (job === 'remove') {
            kernel.label('withdraw');
            kernel.say('The card withdraws its port, which queues a job for the worker.');
          } else if (state.queued > 1 && again) {
            kernel.label('repeat GUID');
            kernel.say(again);
          }
          if (state.queued > 1 && setup.card === 'twice' && has('rejectSecond')) {
            kernel.label('rejected');
            kernel.say('This card is already known, so its second announcement is rejected.');
          } else {
            kernel.send('jobs', job);
          }
          return state.queued < jobs.length ? 'announce' : END;
        },
      },
    ],
  };
}

const callback: Thread<State> = {
  id: 'callback',
  lane: 'client',
  mayIdle: true,
  lines: [
    {
      id: 'answer',
      code: '/* called as pfn_pnp_cb */\nreturn wanted ? IB_SUCCESS : error;',
      label: 'refuse',
      say: 'The client refuses the port, as it is allowed to.',
      take: 'offers',
      waitsFor: 'an offer',
      choices: { refuse: 'Refuse the port', accept: 'Accept the port' },
      run(state, kernel) {
        kernel.label(`${kernel.choice} ${state.made === 1 ? '1st' : '2nd'}`);
        if (kernel.choice === 'accept') kernel.say('The client accepts the port.');
        kernel.send('answers', kernel.choice === 'accept' ? 'yes' : 'no');
        return 'answer';
      },
    },
  ],
};

/** The code is there in every set-up, so that a change to it always shows. */
function leaver(setup: Setup, has: Has): Thread<State> {
  const leaves = setup.client !== 'stays';
  return {
    id: 'leaver',
    lane: 'client',
    calls: ['sync_destroy_obj'],
    mayIdle: true,
    lines: [
      {
        id: 'leave',
        code: `ib_dereg_pnp(p_reg); /* leave */\nwait_for_worker(${has('waitForever') ? 'FOREVER' : 'time_limit'});`,
        label: 'ask to leave',
        say: 'On another thread, the client asks to leave, and waits for the worker to let it go.',
        when: () => leaves,
        waitsFor: 'a set-up in which it leaves',
        run(state, kernel) {
          state.client = 'leaving';
          kernel.send('jobs', 'leave');
          if (setup.client === 'timeout' && !has('waitForever')) kernel.arm('limit');
        },
      },
      guarded(has, {
        id: 'clean',
        code: '__pnp_reg_cleanup(p_reg);',
        label: 'free all',
        say: "The wait is over. The client's map is freed, with every context in it.",
        calls: ['async_destroy_cb', '__pnp_reg_cleanup'],
        when: (state) => state.client === 'gone' || state.gaveUp,
        waitsFor: 'the worker to let it go',
        run(state, kernel) {
          kernel.disarm('limit');
          emptyMap(state, kernel);
          kernel.free('map');
        },
      }),
    ],
  };
}

const timer: Thread<State> = {
  id: 'timer',
  lane: 'client',
  mayIdle: true,
  lines: [
    {
      id: 'expire',
      code: 'if (timed_out) stop_waiting();',
      label: 'give up',
      say: 'The callback is still running when the time limit passes, so the wait gives up.',
      timer: 'limit',
      when: (state, world) => state.client === 'leaving' && world.queued('offers').length > 0,
      waitsFor: 'a callback to outlast the limit',
      run: (state) => void (state.gaveUp = true),
    },
  ],
};

export default defineModel<State>({
  lanes: { card: 'Card', worker: 'Worker', client: 'Client' },
  switches: {
    card: {
      label: 'The card',
      options: {
        twice: 'announces itself twice',
        restart: 'restarts properly',
        twin: 'has a twin with the same GUID',
      },
    },
    client: {
      label: 'The client',
      options: { stays: 'stays', leaves: 'leaves', timeout: 'leaves, with a time limit' },
    },
  },
  changes: ['checkInsert', 'waitForever', 'lockMap', 'skipNull', 'removeById', 'rejectSecond'],
  reported: { kind: 'null', in: REMOVE },
  simplifications: [
    'There is one client and one port GUID, so the map holds at most one context.',
    "The callback is drawn in the client's lane, but it runs on the worker's thread.",
    'The time limit can run out only while a callback is running.',
    'The mail quotes the callback and the unlink, but not the insert. The rest is the later source, with its test of the insert taken out. It names the functions that the dump does not.',
    'The code is our sketch. Helpers such as next_job and wait_for_worker are ours, and stand for longer code.',
    'The worker is drawn as waking anew for each job. The real one works through all that are queued.',
  ],
  build: (setup, has) => ({
    state: { queued: 0, made: 0, current: null, linked: null, client: 'present', gaveUp: false },
    threads: [worker(has), callback, card(setup, has), leaver(setup, has), timer],
    locks: has('lockMap') ? { map: 'map lock' } : undefined,
    objects: {
      map: { label: 'map', live: true },
      ...Object.fromEntries(CONTEXTS.map((label) => [label, { label, mayOutlive: true }])),
    },
    queues: { jobs: { lane: 'worker' }, offers: { lane: 'client' }, answers: { lane: 'worker' } },
    timers: { limit: { lane: 'client', label: 'time limit' } },
    gauges: { 'in the map': (state) => state.linked ?? '' },
    bands: [
      {
        kind: 'window',
        label: 'in use, but not in the map',
        when: (state, world) =>
          ['ask', 'settle'].includes(world.position('worker') ?? '') &&
          state.linked !== state.current,
      },
    ],
    atEnd: [
      {
        kind: 'leak',
        broken: 'A context has leaked: it is not in the map, so nothing will ever free it.',
        holds: (state, world) =>
          CONTEXTS.every((context) => !world.isLive(context) || context === state.linked),
      },
    ],
  }),
});
