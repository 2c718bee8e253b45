import { quiz } from '#figures';

export default quiz({
  questions: {
    bystander: {
      ask: 'In this made-up, shortened report, `cam_stop` flushes `cam->poll`. Which task is the bystander?',
      exercise: [
        'INFO: task kworker/1:1:48 blocked',
        ' __mutex_lock+0x3d2/0x970',
        'INFO: task camctl:90 blocked',
        ' flush_work+0x1c9/0x280',
        ' cam_stop+0x5c/0xe0 [cam]',
        'INFO: task viewer:212 blocked',
        ' __mutex_lock+0x3d2/0x970',
        '3 locks held by kworker/1:1/48:',
        ' #1: ((work_completion)(&cam->poll))',
        ' #2: (&cam->lock)',
        '1 lock held by camctl/90:',
        ' #0: (&cam->lock)',
        '1 lock held by viewer/212:',
        ' #0: (&cam->lock)',
      ].join('\n'),
      options: {
        viewer: {
          text: 'Task 212',
          why: 'Only 90 is not in `__mutex_lock`, so 90 holds the mutex. It flushes the job of 48, which wants the mutex. Nobody waits for 212.',
          right: true,
        },
        worker: {
          text: 'Task 48',
          why: 'It is named first, but that says nothing either way. Task 90 is flushing its job, and holds the mutex that it wants.',
        },
        holder: {
          text: 'Task 90',
          why: 'It holds the mutex that both of the others want, and waits for 48. It is in the circle.',
        },
      },
    },
    wait: {
      ask: 'What is this task waiting for?',
      exercise: [
        ' __schedule+0x322/0xaf0',
        ' schedule+0x33/0x90',
        ' schedule_timeout+0x3a5/0x590',
        ' ? __mutex_lock+0x88/0x970',
        ' wait_for_completion+0x12c/0x190',
        ' flush_work+0x1c9/0x280',
        ' fan_remove+0x42/0xb0 [fan]',
      ].join('\n'),
      options: {
        job: {
          text: 'A job to return',
          why: '`flush_work` is the first frame that says what must be done. The source of `fan_remove` will say which job.',
          right: true,
        },
        mutex: {
          text: 'A mutex to be free',
          why: 'That row has a `?`, so it is not in the chain of calls.',
        },
        timer: {
          text: 'A time limit to pass',
          why: '`wait_for_completion` sleeps through `schedule_timeout`, but sets no limit.',
        },
        processor: {
          text: 'A processor',
          why: '`__schedule` is on top of every sleeping task, whatever it waits for.',
        },
      },
    },
    later: {
      ask: 'After the fix, someone makes the runtime suspend also wait for the rescan, "to be tidy". What happens?',
      options: {
        circle: {
          text: 'It can hang, with no warning from lockdep.',
          why: 'The rescan waits for the suspend, and now an arrow leads back. A later patch does wait for the rescan, on unload and when the whole machine sleeps, but not in a runtime suspend.',
          right: true,
        },
        safe: {
          text: 'It cannot hang, since the rescan is a bystander.',
          why: 'It was one only because nobody waited for it.',
        },
        warned: {
          text: 'It can hang, but lockdep warns first.',
          why: 'Lockdep does not see the wait in `rpm_resume`, so it finds no circle.',
        },
      },
    },
  },
});
