import { flow } from '#figures';
import { code, watch } from '../sketch.ts';

export default flow({
  title: 'The same cancel, with the fix',
  code,
  watch,
  views: [
    {
      id: 'fixed',
      label: 'Fixed',
      patched: true,
      steps: [
        {
          through: ['req->status', 'active ='],
          set: { active: 'true' },
          caption:
            'The test now comes first. It sees both references, so it knows that the handler has not run yet.',
          claim: 'source',
        },
        {
          through: ['refcount--'],
          set: { refcount: '1' },
          caption: "The reply's reference goes, as before. The send's is left.",
        },
        {
          through: ['if (active)', '}'],
          caption:
            'The request [stays on the send list]{focus}. `timeout_sends` never looks there, and a reply skips it because of `status`. **Only the completion can free it.**',
          claim: 'source',
        },
      ],
    },
  ],
});
