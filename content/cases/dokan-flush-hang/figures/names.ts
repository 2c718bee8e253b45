import { memory } from '#figures';

export default memory({
  title: 'From two addresses to two names',
  objects: {
    reader: { label: 'Reader, frame 09', column: 0, fields: { fcb: { value: 'cc7b4600' } } },
    closer: { label: 'Closer, frame 09', column: 0, fields: { fcb: { value: 'cc7b4600' } } },
    fcb: {
      label: 'DokanFCB',
      note: 'at cc7b4600',
      column: 1,
      fields: {
        main: { name: 'AdvancedFCBHeader.Resource' },
        paging: { name: 'PagingIoResource' },
      },
    },
    main: {
      label: 'The other lock',
      note: 'at c9626400',
      column: 2,
      state: 'hidden',
      fields: { owner: { value: 'the closer' } },
    },
  },
  steps: [
    {
      caption:
        'Both frames have the same `fcb`, so the threads are using **one file**. Now compare that address with the two locks.',
      claim: 'reported',
      pointers: [
        { from: 'reader.fcb', to: 'fcb' },
        { from: 'closer.fcb', to: 'fcb' },
      ],
    },
    {
      caption:
        'Lock `cc7b46c0` is only `0xc0` bytes past the start of the block. That fits the one lock that lies inside it: **paging**.',
      claim: 'inferred',
      fields: { 'fcb.paging': { value: 'at cc7b46c0', state: 'lit' } },
      access: { from: 'fcb', at: 'fcb.paging', label: '+0xc0' },
    },
    {
      caption:
        "Lock `c9626400` is far away, as a separate allocation would be. We take it for the file's other lock, **main**.",
      claim: 'inferred',
      objects: { main: 'plain' },
      fields: { 'fcb.paging': { state: 'plain' }, 'fcb.main': { state: 'lit' } },
      pointers: [
        { from: 'reader.fcb', to: 'fcb' },
        { from: 'closer.fcb', to: 'fcb' },
        { from: 'fcb.main', to: 'main', dashed: true },
      ],
    },
  ],
});
