import { timeline } from '#figures';

export default timeline({
  title: 'The fix of 2017 holds, and then fails',
  runs: [
    {
      id: 'fails',
      label: 'With a mapper',
      setup: { third: 'mapper' },
      changes: ['closerPaging'],
      ending: { kind: 'deadlock' },
      hide: ['closer.flush'],
      beats: [
        {
          through: ['closer.lock', 'closer.flush', 'closer.main'],
          caption:
            'The fixed [closer]{actor2} has paging before Windows takes main. A read that came now would wait, owning nothing.',
          claim: 'inferred',
        },
        {
          through: ['closer.unlock'],
          caption:
            'Windows takes paging again, as an owner may, and the close finishes. **The fix holds.**',
        },
        {
          through: ['reader.lock'],
          caption:
            'The [reader]{actor1} has its turn, and takes paging. [The window is still there.]{time}',
        },
        {
          through: ['mapper.flush', 'mapper.main'],
          caption:
            "The [third]{actor3} thread, a mapper, flushes. No code of Dokan's runs first, so it goes in Windows' order.",
          claim: 'inferred',
        },
        {
          through: ['reader.flush'],
          caption:
            "[The same circle]{fault}, with the [third]{actor3} thread in the closer's place. This run is our model's, and not a reported one.",
          claim: 'inferred',
        },
      ],
    },
  ],
});
