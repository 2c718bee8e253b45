import { playground } from '#figures';

const WRITER = { third: ['writer'] };
const MAPPER = { third: ['mapper'] };

export default playground({
  title: 'Hang it, then keep it from hanging',
  goal: 'leave the reader and the closer waiting for each other.',
  safeBecause: [
    {
      why: 'The two orders never met. Whenever a thread had its first lock, it got its second before anyone else took it.',
    },
  ],
  turningPoints: [
    {
      label: 'the reader takes paging',
      moves: ['reader.lock'],
      opens: true,
      setup: { third: ['none', 'mapper'] },
    },
    { label: 'the reader gets main', moves: ['reader.main'], setup: { third: ['none', 'mapper'] } },
    { label: 'the closer gets main', moves: ['closer.main'], setup: { third: ['none', 'writer'] } },
    {
      label: 'the closer gets paging',
      moves: ['closer.paging'],
      setup: { third: ['none', 'writer'] },
    },
    {
      label: 'reader or writer takes paging',
      moves: ['reader.lock', 'writer.lock'],
      times: 2,
      opens: true,
      setup: WRITER,
    },
    {
      label: 'that thread gets main',
      moves: ['reader.main', 'writer.main'],
      times: 2,
      setup: WRITER,
    },
    // The closer's moves are left out here, since with Liard's fix every hang needs the mapper.
    { label: 'the mapper gets main', moves: ['mapper.main'], setup: MAPPER },
    { label: 'the mapper gets paging', moves: ['mapper.paging'], setup: MAPPER },
  ],
  fixes: {
    'closer-main': {
      label: 'The closer takes main before its flush',
      changes: ['closerMain'],
      why: 'The hidden lock is now in plain sight, and Windows takes it a second time without waiting. But the order is the same: main, then paging.',
    },
    'reader-shares': {
      label: 'The reader takes paging shared',
      changes: ['readerShares'],
      why: "The closer can now share paging with the reader, so those two are safe. But a writer still takes it exclusive, and steps into the reader's old part.",
    },
    'closer-paging': {
      label: "The closer takes paging first (Liard's fix)",
      changes: ['closerPaging'],
      why: "Reader, closer and writer now agree, and cannot hang each other. But they agree on the reverse of Windows' order, and the mapper does not pass through their code. It can hang with the reader, or with the fixed closer.",
    },
    'flush-unlocked': {
      label: 'Nobody holds paging across a flush',
      changes: ['flushUnlocked'],
      right: true,
      why: 'Only Windows now holds both locks at once, so there is only one order. This is the fix that Dokan took in 2018.',
    },
  },
});
