import { timeline } from '#figures';

export default timeline({
  title: 'The hang, in our model',
  rows: ['m_Lock', 'm_CompletionLock'],
  race: {
    run: 'circle',
    move: 'cpu2.lock',
    question: 'When does processor 2 take m_Lock?',
    fix: ['noLock', 'count'],
  },
  runs: [
    {
      id: 'circle',
      label: 'As on machine B',
      ending: 'reported',
      beats: [
        {
          through: ['cpu0.lock', 'cpu0.hold'],
          caption:
            '[The watchdog’s clock]{time} starts with a DPC on [processor 0]{actor1}. The DPC takes both locks, and collects a sent packet.',
          claim: 'inferred',
        },
        {
          through: ['cpu0.unlock'],
          caption: 'It lets go of `m_Lock`, and **keeps the other** for the hand-back.',
          claim: 'source',
        },
        {
          through: ['cpu2.lock'],
          caption:
            '[Processor 2]{actor2} is sending. It takes `m_Lock`, and spins at line 586. So far, that is an ordinary short wait.',
          claim: 'inferred',
        },
        {
          through: ['cpu0.back:send'],
          caption:
            'The hand-back starts a new send, which [needs `m_Lock`]{fault}. Now only [the clock]{time} moves. On machine A, it ran out at tick 1,281.',
          claim: 'inferred',
        },
      ],
    },
    {
      id: 'alone',
      label: 'No overlap',
      ending: { kind: 'deadlock', in: 'DoPendingTasks' },
      beats: [
        {
          through: ['cpu2.finish', 'cpu0.lock', 'cpu0.unlock'],
          caption:
            'This time [processor 2]{actor2} is done before [processor 0]{actor1} takes any lock.',
        },
        {
          through: ['cpu0.back:send', 'cpu0.queue'],
          caption: 'The hand-back starts a new send. `m_Lock` is free, so that gets further.',
        },
        {
          through: ['cpu0.relock'],
          caption:
            '`DoPendingTasks` is on the stack twice. The inner call [waits for the outer one]{fault}, until [the clock]{time} runs out.',
          claim: 'inferred',
        },
      ],
    },
  ],
});
