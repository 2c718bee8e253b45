/** The thread that crashed, with the lines that each fix alters. */
import type { Has, Kernel, Line, Thread } from '#model';
import { emptyMap, guarded } from './state.ts';
import type { State } from './state.ts';

export const REMOVE = 'cl_qmap_remove_item';
const RUN_JOBS = '__cl_async_proc_worker';
const ADD_CALLS = ['__pnp_process_add_ca', '__pnp_port_notify'];
const CREATE_CALLS = [...ADD_CALLS, 'pnp_create_context'];
const NOTIFY_CALLS = [RUN_JOBS, ...ADD_CALLS, '__pnp_notify_user'];

function otherJob(state: State, kernel: Kernel): void {
  if (state.client === 'gone') {
    kernel.label('skip job');
    kernel.say('The client has gone, so the worker has nobody to tell.');
  } else if (kernel.message === 'leave') {
    kernel.call('__al_pnp_process_dereg');
    kernel.label('let it go');
    kernel.say('The worker has finished with the client, and lets it go.');
    kernel.use('map');
    state.client = 'gone';
  } else {
    kernel.call('__pnp_process_remove_ca', '__pnp_process_remove_port');
    kernel.label('drop port');
    kernel.say('The port has gone. If the map holds a context for it, the worker frees that.');
    emptyMap(state, kernel);
  }
}

const take: Line<State> = {
  id: 'take',
  code: 'if (next_job() != IB_PNP_CA_ADD)\n  return do_other_job();\np_context = cl_zalloc(size);',
  label: 'new context',
  say: 'The worker takes the job and makes a context for the port. Its links start as null.',
  calls: [RUN_JOBS],
  enters: RUN_JOBS,
  take: 'jobs',
  waitsFor: 'a job',
  run(state, kernel) {
    if (kernel.message !== 'add' || state.client === 'gone') {
      otherJob(state, kernel);
      return 'take';
    }
    kernel.call(...CREATE_CALLS);
    state.current = `context ${++state.made}`;
    kernel.alloc(state.current);
  },
};

function insert(checked: boolean): Line<State> {
  return {
    id: 'insert',
    code: checked
      ? 'if (cl_qmap_insert(p_map, guid,\n      p_item) != p_item)\n  { cl_free(p_context); return; }'
      : 'cl_qmap_insert(p_map, guid, p_item);',
    label: 'insert',
    say: 'The GUID is new to the map, so the map links the context in.',
    calls: [RUN_JOBS, ...CREATE_CALLS],
    touches: ['in the map'],
    run(state, kernel) {
      kernel.use('map');
      if (!state.linked) return void (state.linked = state.current);
      kernel.label('map declines');
      if (!checked)
        return kernel.say('The map has this GUID already and links nothing. Nobody checks.');
      kernel.say('The map has this GUID already. The worker notices, and frees the new context.');
      kernel.free(state.current);
      return 'take';
    },
  };
}

const ask: Line<State> = {
  id: 'ask',
  code: 'status = p_reg->pfn_pnp_cb(event);',
  label: 'ask client',
  say: "The worker calls the client's callback to offer it the port.",
  calls: NOTIFY_CALLS,
  run: (_, kernel) => kernel.send('offers', 'offer'),
};

function unlink(state: State, kernel: Kernel, has: Has): void {
  if (!has('removeById')) {
    if (has('skipNull')) kernel.use(state.current);
    const hasLinks = state.linked === state.current;
    if (has('skipNull') && !hasLinks) {
      kernel.label('skip unlink');
      return kernel.say('The links are null, so the worker only frees the context.');
    }
    kernel.call(REMOVE);
    kernel.use(state.current);
    if (!hasLinks) kernel.use(null);
  } else if (state.linked !== state.current) {
    kernel.say('The worker unlinks whichever context has this GUID, then frees its own.');
  }
  kernel.use('map');
  state.linked = null;
}

function settle(has: Has): Line<State> {
  const removal = has('removeById') ? 'cl_qmap_remove(p_map, guid);' : `${REMOVE}(p_map, p_item);`;
  const test = has('skipNull') ? 'if (has_links(p_item))\n  ' : '';
  return {
    id: 'settle',
    code: `if (status == IB_SUCCESS) return;\n${test}${removal}\ncl_free(p_context);`,
    label: 'unlink',
    say: "The client refused, so the worker follows the context's links to unlink it, then frees it.",
    calls: NOTIFY_CALLS,
    take: 'answers',
    waitsFor: 'the callback to return',
    run(state, kernel) {
      if (kernel.message === 'yes') {
        kernel.label('keep');
        kernel.say('The client accepted, so the worker keeps the context.');
        kernel.use(state.current);
      } else {
        unlink(state, kernel, has);
        kernel.free(state.current);
      }
      return 'take';
    },
  };
}

export function worker(has: Has): Thread<State> {
  return {
    id: 'worker',
    mayIdle: true,
    calls: [
      'KxStartSystemThread',
      'PspSystemThreadStartup',
      '__thread_callback',
      '__cl_thread_pool_routine',
    ],
    lines: [take, guarded(has, insert(has('checkInsert'))), ask, guarded(has, settle(has))],
  };
}
