import { defineModel, type Has, type Setup, type Thread } from '#model';
import { moveToWaitList } from './model/state.ts';
import type { State } from './model/state.ts';
import { HANDLER, worker } from './model/worker.ts';

const client: Thread<State> = {
  id: 'client',
  lines: [
    {
      id: 'send',
      code: 'req->refcount = 2; /* send, reply */\nadd_to(send_list, req);\nib_post_send(…, /* wr_id */ req);',
      label: 'send',
      say: "The client makes a request with two references, and gives the card the request's address as wr_id.",
      calls: ['ib_post_send_mad'],
      run(state, kernel) {
        kernel.alloc('request');
        Object.assign(state, { list: 'send', references: 2, wantsReply: true, inFlight: true });
        kernel.send('sends', 'wr_id');
      },
    },
  ],
};

function cancelCode(has: Has): string {
  const drop = has('keepReference') ? [] : ['if (req->timeout) req->refcount--;'];
  const ask = ['active = req->refcount > 1 ||', '         !req->timeout;'];
  return [
    '/* ib_modify_mad, to cancel */',
    'req->status = IB_WC_WR_FLUSH_ERR;',
    ...(has('askFirst') ? [...ask, ...drop] : [...drop, ...ask]),
    'if (active) req->timeout = 0;',
    `else ib_reset_mad_timeout(req, ${has('longerTimer') ? 100 : 0});`,
  ].join('\n');
}

/** The code is there in every set-up, so that a change to it always shows. */
function canceller(setup: Setup, has: Has): Thread<State> {
  const mayCancel = setup.cancel === 'may';
  return {
    id: 'canceller',
    lane: 'client',
    mayIdle: true,
    lines: [
      {
        id: 'cancel',
        code: cancelCode(has),
        label: 'cancel',
        say: 'The client cancels. The count says that the send is over, so the wait list gets the request, to time it out.',
        calls: ['ib_cancel_mad', 'ib_modify_mad'],
        touches: ['refcount'],
        when: (state) => mayCancel && state.list !== null,
        waitsFor: mayCancel ? 'a request to cancel' : 'a cancel, which this set-up rules out',
        run(state, kernel) {
          const before = state.references;
          state.cancelled = true;
          if (state.wantsReply && !has('keepReference')) state.references--;
          const count = has('askFirst') ? before : state.references;
          if (count <= 1 && state.wantsReply) return moveToWaitList(state, kernel);
          state.wantsReply = false;
          kernel.say(
            'The client cancels. The request is seen to be in flight, so it stays on the send list.',
          );
        },
      },
    ],
  };
}

const card: Thread<State> = {
  id: 'card',
  lines: [
    {
      id: 'transmit',
      code: 'transmit(packet);',
      label: 'transmit',
      say: 'The card puts the packet on the wire.',
      take: 'sends',
      waitsFor: 'a packet to send',
      run: (state) => void (state.transmitted = true),
    },
    {
      id: 'report',
      code: 'add_job(COMPLETION, wr_id);',
      label: 'report sent',
      say: 'The card reports that the packet has gone. Its completion carries the wr_id.',
      run: (_, kernel) => kernel.send('jobs', 'completion'),
    },
  ],
};

function network(setup: Setup): Thread<State> {
  const answers = setup.reply === 'comes';
  return {
    id: 'network',
    lane: 'card',
    mayIdle: true,
    lines: [
      {
        id: 'receive',
        code: 'if (reply_arrives())\n  add_job(REPLY);',
        label: 'get reply',
        say: "The other machine's reply arrives, and the card passes it to the worker.",
        when: (state) => answers && state.transmitted,
        waitsFor: answers ? 'the packet to leave' : 'a reply, which this set-up rules out',
        run: (_, kernel) => kernel.send('jobs', 'reply'),
      },
    ],
  };
}

const timer: Thread<State> = {
  id: 'timer',
  mayIdle: true,
  lines: [
    {
      id: 'fire',
      code: 'when (time_is_up())\n  add_job(TIMEOUT);',
      label: 'fire',
      say: "The wait list's timer fires, and gives the worker a timeout to handle.",
      calls: ['delayed_work_timer_fn'],
      enters: 'delayed_work_timer_fn',
      timer: 'wait',
      waitsFor: 'a request to join the wait list',
      run(_, kernel) {
        kernel.send('jobs', 'timeout');
        return 'fire';
      },
    },
  ],
};

export default defineModel<State>({
  lanes: { client: 'Client', card: 'Card', worker: 'Worker', timer: 'Timer' },
  switches: {
    reply: { label: 'A reply', options: { comes: 'comes', never: 'never comes' } },
    cancel: { label: 'The client', options: { may: 'may cancel', never: 'never cancels' } },
  },
  changes: ['askFirst', 'checkNull', 'timeoutSkips', 'keepReference', 'longerTimer'],
  reported: { kind: 'freed', in: HANDLER },
  simplifications: [
    'Time is not measured. You can hold the card back for as long as you like, though a real one is quick.',
    'There is one request. It is never resent, and its send never fails.',
    'The cancel and each job are single steps, which stands in for the locks.',
    'Each completion and reply is a job of its own, where the real worker handles them in batches.',
    'Any read of a freed request counts as a crash. A real machine goes on until a value that it read leads somewhere bad.',
    'Nothing in the mail shows a cancel. The model asks what would follow from one.',
    'The oops names one function. The other calls come from versions of the source before and after the crash.',
  ],
  build: (setup, has) => ({
    state: {
      list: null,
      references: 0,
      wantsReply: false,
      cancelled: false,
      inFlight: false,
      transmitted: false,
    },
    threads: [client, card, ...worker(has), network(setup), canceller(setup, has), timer],
    objects: { request: { label: 'request' } },
    queues: { sends: { lane: 'card' }, jobs: { lane: 'worker' } },
    timers: { wait: { lane: 'timer', label: 'wait' } },
    gauges: {
      refcount: (state) => (state.list ? `${state.references}` : ''),
      list: (state) => state.list ?? '',
    },
    bands: [
      {
        kind: 'window',
        label: 'in flight, but off the send list',
        when: (state) => state.inFlight && state.list !== 'send',
      },
    ],
  }),
});
