/** The function that crashed, with the lines that each fix adds or takes away. */
import { END, type Has, type Line, type Setup, type Thread } from '#model';
import { ANSWER_CALLS, AS_ADAPTER, dropReference, TIMER_CALLS } from './state.ts';
import type { State } from './state.ts';

export const CALLBACK = '__ipoib_ats_reg_cb';

/** The callback runs on the stack of whatever ended the request. A cancel's is left out. */
function inCallback(line: Line<State>): Line<State> {
  return {
    ...line,
    run(state, kernel) {
      if (state.status === 'timeout') kernel.call(...TIMER_CALLS, 'sa_req_send_comp_cb');
      if (state.status === 'success') kernel.call(...ANSWER_CALLS, 'sa_req_recv_comp_cb');
      kernel.call('reg_svc_req_cb', CALLBACK);
      return line.run?.(state, kernel);
    },
  };
}

/** A line of the failure branch that goes through `a`. */
function onTimeout(line: Line<State>, skipped: string, compiledOut = false): Line<State> {
  return {
    ...line,
    run(state, kernel) {
      if (state.status === 'timeout' && !compiledOut) return kernel.use(state.a, AS_ADAPTER);
      const why = compiledOut ? 'Logging is off' : 'The request did not time out';
      kernel.label(`skip ${line.id}`);
      kernel.say(`${why}, so the callback skips ${skipped}.`);
    },
  };
}

function cast(typesMatch: boolean): Line<State> {
  return {
    id: 'cast',
    code: typesMatch
      ? 'ats_reg_t *p_reg = svc_context;\np_adapter = p_reg->p_adapter;'
      : 'p_adapter =\n  (ipoib_adapter_t *)svc_context;',
    label: typesMatch ? 'cast: p_reg' : 'cast: adapter',
    touches: ['svc_context'],
    say: typesMatch
      ? 'The callback casts the context to a registration and follows it to the adapter.'
      : 'The callback casts the context to an adapter. Nothing checks that it is one.',
    take: 'results',
    waitsFor: 'the request to end',
    run(state, kernel) {
      if (typesMatch) kernel.use(state.context, { as: 'ats_reg_t' });
      state.a = typesMatch ? 'adapter' : state.context;
    },
  };
}

export function callback(setup: Setup, has: Has): Thread<State> {
  const quiet = setup.logging === 'off';
  const check = {
    id: 'check',
    code: 'if (timed_out && logging)\n  safe = p_adapter->p_ifc != NULL;',
    label: 'null check',
    say: 'The callback reads p_ifc, to see whether it is null.',
  };
  const log = {
    id: 'log',
    code: `if (timed_out && ${has('checkNull') ? 'safe' : 'logging'})\n  log(p_adapter->p_ifc\n        ->get_err_str(…));`,
    label: 'log timeout',
    say: 'To log the failure, the callback looks for p_ifc in what it takes to be the adapter.',
  };
  const mark = {
    id: 'mark',
    code: 'if (timed_out)\n  p_adapter->hung = true;',
    label: 'mark as hung',
    say: 'The callback sets the hung flag in what it takes to be the adapter.',
  };
  const lines: (Line<State> | false)[] = [
    cast(has('matchTypes')),
    has('ignoreByName') && {
      id: 'ignore',
      code: 'if (named_dapl(p_reg_svc_rec))\n  return;',
      label: 'ignore result',
      say: 'The result is named DAPL, as all of them are, so the callback ignores it.',
      run: () => END,
    },
    has('checkNull') && onTimeout(check, 'the null check', quiet),
    !has('deleteLog') && onTimeout(log, 'the log line', quiet),
    setup.marking === 'on' && onTimeout(mark, 'marking the adapter'),
    has('holdReference') && {
      id: 'release',
      code: 'cl_obj_deref(p_adapter);\n// the last one frees it',
      label: 'drop reference',
      say: 'The callback drops a reference to what it takes to be the adapter.',
      run: (state, kernel) => dropReference(state, kernel, state.a),
    },
    {
      id: 'finish',
      code: 'handled = true;',
      label: 'done',
      say: 'The callback notes how the request ended, and returns.',
      run: (state) => void (state.handled = true),
    },
  ];
  return { id: 'callback', lane: 'driver', lines: lines.map((line) => line && inCallback(line)) };
}
