import { flow } from '#figures';
import { code, watch } from '../sketch.ts';

export default flow({
  title: 'A client cancels its request',
  code,
  watch,
  views: [
    {
      id: 'in-flight',
      label: 'In flight',
      steps: [
        {
          through: ['ib_modify_mad', 'req->status'],
          caption:
            '`status` now says "cancelled". The card still has the `wr_id`, and the count is 2: one for the send, and one for the reply.',
        },
        {
          through: ['refcount--'],
          set: { refcount: '1' },
          caption:
            "`timeout` is set, so a reply was still awaited. The cancel drops the reply's reference. **What will the next test conclude?**",
        },
        {
          through: ['active =', '!req->timeout'],
          set: { active: 'false' },
          caption:
            "The count is 1, so the code decides that the send is over. But the reference that is left **is the send's**.",
          claim: 'source',
        },
        {
          through: ['if (active)', 'ib_reset_mad_timeout'],
          set: { 'its list': 'wait list' },
          fault: 'too soon',
          caption:
            'The request joins the wait list [while still in flight]{fault}, with no time left. Nothing has crashed yet.',
          claim: 'source',
        },
      ],
    },
    {
      id: 'sent',
      label: 'Waiting',
      steps: [
        {
          through: ['ib_modify_mad', 'req->status'],
          set: { refcount: '1', 'its list': 'wait list' },
          caption:
            "Here the handler has already run, and dropped the send's reference. No `wr_id` points to the request.",
        },
        {
          through: ['refcount--', 'active =', '!req->timeout'],
          set: { refcount: '0', active: 'false' },
          caption: 'The test says "not active" again, and this time it is right.',
        },
        {
          through: ['if (active)', 'ib_reset_mad_timeout'],
          caption:
            'No reference is left, so `timeout_sends` can safely free it. A late cancel **never meets the bug**.',
        },
      ],
    },
    {
      id: 'answered',
      label: 'Quick reply',
      steps: [
        {
          through: ['ib_modify_mad', 'req->status'],
          set: { refcount: '1' },
          caption:
            'Here the reply has overtaken the completion. It dropped its reference, and set `timeout` to 0.',
        },
        {
          through: ['refcount--', 'active =', '!req->timeout'],
          set: { active: 'true' },
          caption:
            "With `timeout` at 0, there is nothing to drop, and the one reference must be the send's. That is why the test has a second half.",
          claim: 'source',
        },
        {
          through: ['if (active)', '}'],
          caption: 'The request stays on the send list, and waits safely for the handler.',
        },
      ],
    },
  ],
});
