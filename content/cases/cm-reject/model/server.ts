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
    code: 'p_mad = receive();\nif (is_request(p_mad))\n  return __req_handler(p_mad);',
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
    code: 'lock(); p_cep = look_up(p_mad);\nif (!p_cep) goto err2;\nif (wrong_sender(p_cep, p_mad)) {',
    label: 'find: none',
    say: 'The handler takes the lock, finds no connection, and jumps to `err2`.',
    calls: HANDLER,
    lock: 'table',
    run(state, kernel) {
      state.cep = state.known ? 'connection' : null;
      if (state.cep === null) return;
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
    code: 'err2:\n  unlock();',
    label: 'unlock',
    say: 'The clean-up releases the lock.',
    calls: HANDLER,
    run: (_, kernel) => kernel.unlock('table'),
  },
  {
    id: 'giveBack',
    code: '  ib_put_mad(p_mad);\n  AL_EXIT(); // only logs',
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
  code: 'if (!p_cep) return;',
  label: 'null check',
  say: '`p_cep` is not null, so the handler carries on.',
  calls: HANDLER,
  run(state, kernel) {
    if (state.cep !== null) return;
    kernel.say('`p_cep` is null, so the handler returns.');
    return RETURN;
  },
};

function processReject(has: Has): Line<State> {
  const [tolerant, asserts] = [has('calleeChecksNull'), !has('deleteAssertion')];
  const code = [
    '__process_rej(p_cep, p_mad); // does:',
    tolerant && '  if (!p_cep) return; // to caller',
    asserts && '  ASSERT(p_cep);',
    '  close(p_cep); ib_put_mad(p_mad);',
  ];
  return {
    id: 'process',
    code: code.filter(Boolean).join('\n'),
    label: 'process',
    touches: ['p_cep'],
    say: 'The handler calls `__process_rej`, to close the connection and give the message back.',
    calls: PROCESS,
    run(state, kernel) {
      if (state.cep === null) kernel.label('given NULL');
      if (tolerant && state.cep === null) {
        return kernel.say('`__process_rej` sees the null, and returns to the handler.');
      }
      if (asserts) kernel.assert(state.cep !== null, '__process_rej is given a null connection.');
      kernel.use(state.cep);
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
