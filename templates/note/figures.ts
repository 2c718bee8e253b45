import { dump, replay, stack } from '#figures';

export default {
  evidence: dump({
    title: 'The report',
    glossed: true,
    __EXCERPTS__,
  }),
  stack: stack(__STACK__),
  replay: replay({
    title: 'Who did what',
    ending: __ENDING__,
    table: [
      { who: 'TODO: a thread', does: 'TODO: starts' },
      { who: 'TODO: another', does: 'TODO: meddles' },
      { who: 'TODO: a thread', in: __FAILS_IN__, does: 'TODO: fails', fails: true },
    ],
  }),
};
