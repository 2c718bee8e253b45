import { defineModel, END, type Has, type Kernel, type Setup, type Thread } from '#model';
import { callback, CALLBACK } from './model/callback.ts';
import { ANSWER_CALLS, dropReference, TIMER_CALLS } from './model/state.ts';
import type { State } from './model/state.ts';

function sendRequest(state: State, kernel: Kernel): void {
  if (state.directoryDead) kernel.lose('requests', 'request');
  else kernel.send('requests', 'request');
  kernel.arm('resend');
}

function endRequest(state: State, kernel: Kernel, status: NonNullable<State['status']>): void {
  state.request = 'ended';
  state.status = status;
  kernel.disarm('resend');
  kernel.send('results', status);
}

function driver(setup: Setup, has: Has): Thread<State> {
  const context = setup.context === 'wrongType' || has('matchTypes') ? 'record' : 'adapter';
  const retries = has('moreRetries') ? 4 : 2;
  const pointer = context === 'record' ? 'p_reg' : 'p_adapter';
  const passed = context === 'record' ? 'a small registration' : 'the adapter';
  return {
    id: 'driver',
    calls: ['ipoib_reg_addrs'],
    lines: [
      has('holdReference') && {
        id: 'hold',
        code: 'cl_obj_ref(p_adapter);',
        label: 'take reference',
        say: 'The driver takes a reference, which keeps the adapter alive for the callback.',
        run: (state) => void state.references++,
      },
      {
        id: 'register',
        code: `request.svc_context = ${pointer};\nrequest.retry_cnt = ${retries};\nsend(&request); start_timer();`,
        label: 'register',
        say: `The driver sends its address to OpenSM. It passes ${passed} as the context.`,
        run(state, kernel) {
          state.context = context;
          state.retries = retries;
          state.request = 'pending';
          sendRequest(state, kernel);
        },
      },
    ],
  };
}

const directory: Thread<State> = {
  id: 'directory',
  mayIdle: true,
  lines: [
    {
      id: 'answer',
      code: 'while (alive)\n  answer(next_request());',
      label: 'answer',
      say: 'OpenSM registers the address and sends its answer.',
      take: 'requests',
      when: (state) => !state.directoryDead,
      waitsFor: 'its machine to come back',
      run(_, kernel) {
        kernel.send('answers', 'answer');
        return 'answer';
      },
    },
  ],
};

const receive: Thread<State> = {
  id: 'receive',
  lane: 'access',
  calls: ANSWER_CALLS,
  mayIdle: true,
  lines: [
    {
      id: 'answer',
      code: 'next_answer();\nif (request.pending)\n  end_request(IB_SUCCESS);',
      label: 'answered',
      say: 'The answer arrives. The access layer stops the timer and reports success.',
      take: 'answers',
      waitsFor: 'an answer',
      run(state, kernel) {
        if (state.request === 'pending') return endRequest(state, kernel, 'success');
        kernel.label('too late');
        kernel.say('The answer arrives after the request has ended, so it is thrown away.');
      },
    },
  ],
};

const timer: Thread<State> = {
  id: 'timer',
  lane: 'access',
  mayIdle: true,
  lines: [
    {
      id: 'expire',
      code: 'if (request.retry_cnt > 0) {\n  request.retry_cnt--;\n  send(&request); start_timer();\n} else\n  end_request(IB_TIMEOUT);',
      label: 'resend',
      say: 'No answer has come, so the access layer sends the request again.',
      calls: TIMER_CALLS,
      enters: TIMER_CALLS[0],
      touches: ['retries left'],
      timer: 'resend',
      when: (state, world) => state.directoryDead && world.queued('answers').length === 0,
      waitsFor: 'a request to go unanswered',
      run(state, kernel) {
        if (state.retries > 0) {
          state.retries--;
          sendRequest(state, kernel);
          return 'expire';
        }
        kernel.label('give up');
        kernel.say('No retries are left. The access layer gives up and reports a timeout.');
        endRequest(state, kernel, 'timeout');
        return END;
      },
    },
  ],
};

const death: Thread<State> = {
  id: 'death',
  lane: 'directory',
  mayIdle: true,
  lines: [
    {
      id: 'die',
      code: 'alive = false;',
      label: 'dies',
      say: 'The machine that runs OpenSM dies.',
      when: (state) => state.request !== 'ended',
      waitsFor: 'a request that its death could affect',
      run: (state) => void (state.directoryDead = true),
    },
  ],
};

/** The code is there in every set-up, so that a change to it always shows. */
function remover(setup: Setup, has: Has): Thread<State> {
  const mayRemove =
    setup.removal === 'always' || (setup.removal === 'ifPassed' && setup.context === 'freed');
  return {
    id: 'remover',
    lane: 'driver',
    calls: ['ipoib_halt'],
    mayIdle: true,
    lines: [
      {
        id: 'begin',
        code: 'wait_for_removal();',
        label: 'begin removal',
        say: 'The system tells the driver to remove the adapter.',
        when: (state) => mayRemove && state.request !== 'unsent',
        waitsFor: mayRemove ? 'the request to be sent' : 'a removal, which this set-up rules out',
      },
      has('cancelOnRemoval') && {
        id: 'cancel',
        code: 'if (request.pending)\n  end_request(IB_CANCELED);',
        label: 'cancel',
        say: 'The driver cancels the request.',
        run(state, kernel) {
          if (state.request === 'pending') return endRequest(state, kernel, 'cancelled');
          kernel.say('The request has already ended, so the driver finds nothing to cancel.');
        },
      },
      has('waitForCallback') && {
        id: 'wait',
        code: 'wait_for_callback();',
        label: 'wait over',
        say: 'The callback has returned, so the removal goes on.',
        when: (_, world) => world.position('callback') === null,
        waitsFor: 'the callback to return',
      },
      {
        id: 'release',
        code: 'cl_obj_deref(p_adapter);\n// the last one frees it',
        label: 'drop reference',
        say: 'The driver drops its own reference. The request still holds one, so the adapter stays.',
        run: (state, kernel) => dropReference(state, kernel, 'adapter'),
      },
    ],
  };
}

export default defineModel<State>({
  lanes: { driver: 'Driver', access: 'Access layer', directory: 'OpenSM' },
  switches: {
    context: {
      label: 'The context is',
      options: { wrongType: 'the registration', freed: 'the adapter' },
    },
    logging: { label: 'Logging is', options: { on: 'on', off: 'off' } },
    marking: { label: 'A failure marks the adapter as hung', options: { off: 'no', on: 'yes' } },
    removal: {
      label: 'The adapter may be removed',
      options: { ifPassed: 'if it is the context', always: 'always', never: 'never' },
    },
  },
  changes: [
    'matchTypes',
    'holdReference',
    'checkNull',
    'ignoreByName',
    'deleteLog',
    'moreRetries',
    'cancelOnRemoval',
    'waitForCallback',
  ],
  reported: { kind: 'wrong-type', in: CALLBACK },
  simplifications: [
    'The request is resent twice, where a later version of the driver resends it ten times.',
    'While it lives, OpenSM always answers in time.',
    'There is one address to register, and there are no locks.',
    'After a success, the callback never uses the adapter. The later driver reads and locks it then too.',
    'The model stops at the first bad read, where the real machine survived it and died on the next.',
    'Names that the report does not give come from a later version of the driver, or are our shorthand, like send and timed_out.',
  ],
  build: (setup, has) => ({
    state: {
      request: 'unsent',
      status: null,
      retries: 0,
      context: null,
      a: null,
      references: 1,
      directoryDead: false,
      handled: false,
    },
    threads: [
      driver(setup, has),
      directory,
      receive,
      callback(setup, has),
      remover(setup, has),
      timer,
      death,
    ],
    objects: {
      adapter: { label: 'adapter', type: 'ipoib_adapter_t', live: true },
      record: { label: 'registration', type: 'ats_reg_t', live: true },
    },
    queues: {
      requests: { lane: 'directory' },
      answers: { lane: 'access' },
      results: { lane: 'driver' },
    },
    timers: { resend: { lane: 'access', label: 'no answer' } },
    gauges: {
      svc_context: ({ context }) =>
        context ? `the ${context === 'record' ? 'registration' : context}` : '',
      'retries left': (state) => (state.request === 'pending' ? `${state.retries}` : ''),
    },
    bands: [
      { kind: 'frozen', lane: 'directory', label: 'dead', when: (state) => state.directoryDead },
    ],
    atEnd: [
      {
        broken: 'The driver never deals with the result of its request.',
        holds: (state) => state.handled,
      },
    ],
  }),
});
