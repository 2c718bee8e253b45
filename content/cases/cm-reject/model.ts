import { defineModel, type Has, type Setup, type Thread } from '#model';
import { server } from './model/server.ts';
import type { State } from './model/state.ts';

function client(has: Has): Thread<State> {
  const retries = has('moreRetries') ? 3 : 1;
  return {
    id: 'client',
    lines: [
      {
        id: 'connect',
        code: `retries = ${retries};\nsend(REQUEST); start_timer();`,
        label: 'connect',
        say: 'The asker asks the server for a connection, and starts a timer.',
        run(state, kernel) {
          state.client = 'waiting';
          state.retries = retries;
          kernel.send('toServer', 'request');
          kernel.arm('answer');
        },
      },
    ],
  };
}

const answers: Thread<State> = {
  id: 'answers',
  lane: 'client',
  mayIdle: true,
  lines: [
    {
      id: 'read',
      code: 'on_answer: stop_timer();',
      label: 'read answer',
      take: 'toClient',
      waitsFor: 'an answer',
      run(state, kernel) {
        if (state.client === 'waiting') {
          kernel.disarm('answer');
          state.client = kernel.message === 'accept' ? 'connected' : 'closed';
          kernel.say(
            state.client === 'connected'
              ? 'The asker reads the answer. It is connected.'
              : 'The asker reads the refusal, and closes its end.',
          );
        } else {
          kernel.label('too late');
          kernel.say('The asker is no longer waiting, so it drops the answer.');
        }
        return 'read';
      },
    },
  ],
};

const pause: Thread<State> = {
  id: 'debugger',
  mayIdle: true,
  lines: [
    {
      id: 'freeze',
      code: 'freeze(server);',
      label: 'freeze',
      say: 'The debugger freezes the server. Messages for it will queue up.',
      when: (state) => state.client === 'idle' || state.client === 'waiting',
      waitsFor: 'a request that a pause could delay',
      run: (state) => void (state.frozen = true),
    },
    {
      id: 'thaw',
      code: 'thaw(server);',
      label: 'thaw',
      say: 'The debugger lets the server run again.',
      run: (state) => void (state.frozen = false),
    },
  ],
};

const timer: Thread<State> = {
  id: 'timer',
  lane: 'client',
  mayIdle: true,
  lines: [
    {
      id: 'expire',
      code: 'on_timeout:\n  if (retries-- > 0) resend();\n  else send(REJECT);',
      label: 'retry',
      say: 'No answer has come, so the asker sends its request again.',
      timer: 'answer',
      when: (state, world) => state.frozen && world.queued('toClient').length === 0,
      waitsFor: 'a silence long enough to time out',
      run(state, kernel) {
        if (state.retries > 0) {
          state.retries--;
          kernel.send('toServer', 'request');
          kernel.arm('answer');
        } else {
          state.client = 'closed';
          kernel.send('toServer', 'reject');
          kernel.label('give up');
          kernel.say('The asker is out of retries. It sends a reject, to say that it gave up.');
        }
        return 'expire';
      },
    },
  ],
};

function stray(setup: Setup): Thread<State>[] {
  if (setup.server !== 'stray') return [];
  return [
    {
      id: 'stray',
      lane: 'client',
      mayIdle: true,
      lines: [
        {
          id: 'send',
          code: 'deliver(stray_reject);',
          label: 'stray reject',
          say: "A reject left over from an old attempt turns up. It names the server's connection, but another sender.",
          waitsFor: 'the connection to be made',
          when: (state) => state.client === 'connected',
          run: (_, kernel) => kernel.send('toServer', 'stray'),
        },
      ],
    },
  ];
}

export default defineModel<State>({
  lanes: { debugger: 'Debugger', client: 'Asker', server: 'Server' },
  switches: {
    server: {
      label: 'The server',
      options: {
        refuses: 'refuses requests',
        accepts: 'accepts requests',
        stray: 'accepts, then gets a stray reject',
      },
    },
  },
  changes: ['addReturn', 'calleeChecksNull', 'callerChecksNull', 'deleteAssertion', 'moreRetries'],
  reported: { kind: 'assertion', in: '__process_rej' },
  simplifications: [
    'Only the server runs the faulty handler. The real asker has the same code, and a late reject could crash it too.',
    'There is one connection and one retry, and no message is lost.',
    'The asker times out only while the server is frozen.',
    'Every reject carries an ID, so the first of the three ways into the clean-up is left out.',
    'The model stops at the failed assertion, where the real machine went on and crashed.',
    'The handler for requests has its name from a later version of the driver.',
  ],
  build: (setup, has) => ({
    state: { client: 'idle', retries: 0, frozen: false, known: false, stray: false, cep: null },
    threads: [client(has), server(setup, has), answers, pause, timer, ...stray(setup)],
    locks: { table: 'lock' },
    objects: {
      connection: { label: 'connection', mayOutlive: true },
      message: { label: 'message', freedLabel: 'given back' },
    },
    queues: { toServer: { lane: 'server' }, toClient: { lane: 'client' } },
    timers: { answer: { lane: 'client', label: 'waits' } },
    gauges: {
      p_cep: ({ cep }, world) =>
        ['receive', 'find'].includes(world.position('server') ?? '') ? '' : cep ? 'set' : 'NULL',
    },
    bands: [{ kind: 'frozen', lane: 'server', label: 'frozen', when: (state) => state.frozen }],
  }),
});
