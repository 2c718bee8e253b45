import { timeline } from '#figures';

export default timeline({
  title: 'A timer and a destroyer, in our model',
  rows: ['count', 'valid', 'lock', 'qp'],
  race: {
    run: 'fatal',
    move: 'destroyer.put',
    question: 'When does the destroyer start?',
    fix: ['checkedGet'],
  },
  runs: [
    {
      id: 'fatal',
      label: 'Four warnings',
      ending: 'reported',
      hide: ['timer.unlock', 'destroyer.stop', 'job.resend'],
      beats: [
        {
          through: ['send.arm'],
          caption:
            "An earlier [job]{actor3} sends a packet, [arms the timer]{time} and puts its own reference. That leaves one, the program's.",
        },
        {
          through: ['timer.fire', 'timer.lock'],
          caption:
            'No answer comes. The [timer]{actor2} fires, takes the lock and sees `valid` set. It holds no reference.',
        },
        {
          through: ['destroyer.put'],
          caption:
            'The [destroyer]{actor1} makes the last put, which needs no lock. The count is 0, but `valid` is set. [The window opens.]{time}',
          claim: 'source',
        },
        {
          through: ['timer.check1', 'timer.check2'],
          caption:
            'The timer goes on, and both checks find the count at 0: [warnings 1 and 2]{fault}. Neither stops it.',
        },
        {
          through: ['timer.queue', 'timer.unlock'],
          caption:
            'Its get is **refused**, but nothing looks at the result. The job is queued with no reference.',
          claim: 'source',
        },
        {
          through: ['destroyer.invalidate', 'destroyer.stop'],
          caption: 'Only now can the destroyer take the lock and clear `valid`. It is too late.',
          claim: 'reported',
        },
        {
          through: ['job.start'],
          caption: 'The worker starts the job and finds the same 0: [warning 3]{fault}.',
        },
        {
          through: ['job.put'],
          caption:
            'It puts the reference that it was never given. The count goes [under zero: warning 4]{fault}.',
          claim: 'inferred',
        },
        {
          through: ['destroyer.free'],
          caption:
            'The destroyer has waited for the job, and frees the queue pair last. Four warnings, and **the machine runs on**.',
          claim: 'inferred',
        },
      ],
    },
    {
      id: 'healthy',
      label: 'Healthy',
      ending: 'clean',
      hide: ['timer.check1', 'timer.check2', 'timer.unlock', 'destroyer.stop', 'job.resend'],
      beats: [
        {
          through: ['send.arm', 'timer.fire', 'timer.lock'],
          caption: 'The same start: the [timer]{actor2} fires, and sees `valid` set.',
        },
        {
          through: ['timer.queue', 'timer.unlock'],
          caption: 'This time its get comes first. The job has a reference, and the count is 2.',
        },
        {
          through: ['destroyer.put'],
          caption: "The [destroyer's]{actor1} put leaves 1, so it has to wait.",
        },
        {
          through: ['job.start', 'job.put'],
          caption:
            'The [worker]{actor3} does the job and makes the last put. [The window opens]{time}, but no timer is running.',
        },
        {
          through: ['destroyer.invalidate', 'destroyer.free'],
          caption: 'Every put had its get. The queue pair is freed, and the log stays empty.',
        },
      ],
    },
  ],
});
