/** The machine that crashed, with the lines that each fix adds or takes away. */
import type { Has, Line, Setup, Thread } from '#model';
import type { State } from './state.ts';

const DELIVERY = [
  'KiIdleLoop',
  'KiRetireDpcList',
  'mthca_tavor_dpc',
  'mthca_eq_int',
  'mthca_cq_completion',
  'cq_comp_handler',
  'ci_ca_comp_cb',
  'spl_qp_recv_comp_cb',
  'spl_qp_comp',
];
/** These calls are made once for each message. */
const MESSAGE = [
  'process_mad_recv',
  'mad_disp_recv_done',
  '__mad_svc_recv_done',
  '__cep_mad_recv_cb',
];
const HANDLER = [...MESSAGE, '__rej_handler'];
const PROCESS = [...HANDLER, '__process_rej'];

/** Returning from the handler means waiting for the next message. */
const RETURN = 'receive';

function receive(setup: Setup): Line<State> {
  return {
    id: RETURN,
    code: 'm = receive();\nif (is_request(m)) return answer(m);',
    label: 'read reject',
    say: 'The server reads a reject, and passes it to the handler.',
    calls: MESSAGE,
    enters: MESSAGE[0],
    take: 'toServer',
    waitsFor: 'a message (not read while frozen)',
    run(state, kernel) {
      if (kernel.message !== 'request') {
        state.stray = kernel.message === 'stray';
        return kernel.alloc('message');
      }
      kernel.call('__req_handler');
      if (setup.server === 'refuses') {
        kernel.send('toClient', 'refusal');
        kernel.label('refuse');
        kernel.say('The server refuses a request, and makes no connection for it.');
      } else if (state.known) {
        kernel.label('drop repeat');
        kernel.say('The server has answered this request already, so it drops the repeat.');
      } else {
        state.known = true;
        kernel.alloc('connection');
        kernel.send('toClient', 'accept');
        kernel.label('accept');
        kernel.say('The server accepts the request, and makes a connection for it.');
      }
      return RETURN;
    },
  };
}

/** `onMatch` is the first line after the clean-up. */
function lookUp(onMatch: string): Line<State> {
  return {
    id: 'find',
    code: 'lock(); c = find(m);\nif (!c) goto clean_up;\nif (wrong_sender(c, m)) {',
    label: 'find: none',
    say: 'The handler takes the lock, finds no connection, and jumps to the clean-up.',
    calls: HANDLER,
    lock: 'table',
    run(state, kernel) {
      state.c = state.known ? 'connection' : null;
      if (state.c === null) return;
      if (state.stray) {
        kernel.label('wrong sender');
        kernel.say('The handler finds a connection, but with another sender. It cleans up.');
        return;
      }
      kernel.label('find: match');
      kernel.say('The handler takes the lock, finds the connection, and skips the clean-up.');
      return onMatch;
    },
  };
}

const cleanUp: Line<State>[] = [
  {
    id: 'unlock',
    code: 'clean_up:\n  unlock();',
    label: 'unlock',
    say: 'The clean-up releases the lock.',
    calls: HANDLER,
    run: (_, kernel) => kernel.unlock('table'),
  },
  {
    id: 'giveBack',
    code: '  give_back(m); EXIT(); // only logs',
    label: 'give back',
    say: 'The clean-up gives the message back, and logs that it is leaving.',
    calls: HANDLER,
    run: (_, kernel) => kernel.free('message'),
  },
];

const leave: Line<State> = {
  id: 'leave',
  code: '  return;',
  label: 'return',
  say: 'The handler returns. The reject has been dropped.',
  calls: HANDLER,
  run: () => RETURN,
};

const check: Line<State> = {
  id: 'check',
  code: 'if (!c) return;',
  label: 'null check',
  say: 'The pointer is not null, so the handler carries on.',
  calls: HANDLER,
  run(state, kernel) {
    if (state.c !== null) return;
    kernel.say('The pointer is null, so the handler returns.');
    return RETURN;
  },
};

function processReject(has: Has): Line<State> {
  const [tolerant, asserts] = [has('calleeChecksNull'), !has('deleteAssertion')];
  const code = [
    'process_reject(c, m); // which does:',
    tolerant && '  if (!c) return; // to the handler',
    asserts && '  assert(c);',
    '  close(c, m); give_back(m);',
  ];
  return {
    id: 'process',
    code: code.filter(Boolean).join('\n'),
    label: 'process',
    touches: ['pointer c'],
    say: 'The handler calls process_reject, to close the connection and give the message back.',
    calls: PROCESS,
    run(state, kernel) {
      if (state.c === null) kernel.label('given NULL');
      if (tolerant && state.c === null) {
        return kernel.say('process_reject sees the null, and returns to the handler.');
      }
      if (asserts) kernel.assert(state.c !== null, 'process_reject is given a null connection.');
      kernel.use(state.c);
      kernel.use('message');
      kernel.free('message');
    },
  };
}

const finish: Line<State> = {
  id: 'finish',
  code: 'unlock();',
  label: 'unlock',
  say: 'The handler reaches its last line, which releases the lock.',
  calls: HANDLER,
  run(_, kernel) {
    kernel.unlock('table');
    return RETURN;
  },
};

export function server(setup: Setup, has: Has): Thread<State> {
  const checks = has('callerChecksNull');
  const lines = [
    receive(setup),
    lookUp(checks ? 'check' : 'process'),
    ...cleanUp,
    has('addReturn') && leave,
    '}',
    checks && check,
    processReject(has),
    finish,
  ];
  return {
    id: 'server',
    calls: DELIVERY,
    mayIdle: true,
    lines: lines.map((line) =>
      typeof line === 'object'
        ? { waitsFor: 'the debugger to thaw it', ...line, when: (state: State) => !state.frozen }
        : line,
    ),
  };
}
