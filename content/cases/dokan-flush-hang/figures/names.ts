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
        main: { name: 'Resource', value: 'a pointer' },
        paging: { name: 'PagingIoResource' },
      },
    },
    main: {
      label: 'Lock 6400',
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
        "`0x46c0` − `0x4600` = `0xc0`. The reader's lock lies inside the block, and only one `ERESOURCE` does: **paging**.",
      claim: 'derived',
      fields: { 'fcb.paging': { value: 'lock 46c0', state: 'lit' } },
      access: { from: 'fcb', at: 'fcb.paging', label: '+0xc0' },
    },
    {
      caption:
        "The closer's lock is far away, as a separate allocation would be. We take it for the file's other lock, **main**.",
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
