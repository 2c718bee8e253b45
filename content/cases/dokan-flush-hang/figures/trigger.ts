import { timeline } from '#figures';

export default timeline({
  title: 'How the circle closes',
  race: {
    run: 'reported',
    move: 'closer.main',
    question: "When does the closer's flush take main?",
    // The fix that comes next in the lesson. It does cure this pair of threads.
    fix: ['closerPaging'],
  },
  runs: [
    {
      id: 'reported',
      label: 'The reported hang',
      ending: 'reported',
      beats: [
        {
          through: ['closer.flush'],
          caption: 'The [closer]{actor2} calls `CcFlushCache`. Its cleanup has taken no lock.',
          claim: 'source',
        },
        {
          through: ['reader.lock'],
          caption:
            'The [reader]{actor1} takes paging. [The window opens]{time}: it will need main.',
          claim: 'inferred',
        },
        {
          through: ['closer.main'],
          caption:
            '**Inside the closer’s call, Windows takes main.** Next it wants paging, and must wait.',
          claim: 'inferred',
        },
        {
          through: ['reader.flush'],
          caption: 'The reader flushes too, so Windows asks for main on its behalf.',
          claim: 'inferred',
        },
        { caption: '[Both sleep]{fault}, where the report found them.', claim: 'reported' },
      ],
    },
  ],
});
