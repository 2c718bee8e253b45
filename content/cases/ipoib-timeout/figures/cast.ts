import { memory } from '#figures';

export default memory({
  title: 'The wrong cast, as we picture it',
  objects: {
    result: {
      label: 'ib_reg_svc_rec_t',
      note: 'the result',
      column: 0,
      fields: {
        context: { name: 'svc_context', offset: 0 },
        status: { name: 'req_status', value: 'IB_TIMEOUT' },
      },
    },
    record: {
      label: 'ats_reg_t',
      note: 'the registration',
      column: 1,
      state: 'hidden',
      fields: { adapter: { name: 'p_adapter' }, rest: { name: 'h_reg_svc', state: 'dim' } },
    },
    next: {
      label: 'Whatever comes next',
      column: 1,
      adjacent: true,
      state: 'hidden',
      fields: {
        word: { name: 'not ours', state: 'dim' },
      },
    },
    adapter: {
      label: 'ipoib_adapter_t',
      note: 'the adapter',
      column: 2,
      fields: {
        many: { name: 'many fields', state: 'dim' },
        a: { name: '…', state: 'dim' },
        b: { name: '…', state: 'dim' },
        table: { name: 'p_ifc', value: 'a good pointer' },
      },
    },
  },
  steps: [
    {
      caption:
        'This is what the callback expects. The context points to the adapter, and `p_ifc` lies a fixed distance into it.',
      pointers: [{ from: 'result.context', to: 'adapter', dashed: true }],
      access: { from: 'adapter', at: 'adapter.table', label: 'the offset of p_ifc' },
    },
    {
      caption:
        'This is what we think it got. The context points to the small registration. The adapter is one more pointer away.',
      claim: 'inferred',
      objects: { record: 'inferred', next: 'foreign' },
      pointers: [
        { from: 'result.context', to: 'record', dashed: true },
        { from: 'record.adapter', to: 'adapter', dashed: true },
      ],
    },
    {
      caption:
        'The compiled code knows only the distance. It measures it from the registration, and lands [past the end]{fault}. Memory is there, so the read works.',
      claim: 'inferred',
      pointers: [{ from: 'result.context', to: 'record', dashed: true }],
      access: { from: 'record', at: 'next.word', label: 'same offset', bad: true },
    },
    {
      caption:
        "Someone else's word goes into `ecx` as if it were `p_ifc`. The fault comes one step later, when the code follows it.",
      fields: { 'next.word': { value: '1a140007', state: 'fault' } },
      access: { at: 'next.word', label: 'read as p_ifc', bad: true },
    },
  ],
});
