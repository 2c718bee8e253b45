import { quiz } from '#figures';

export default quiz({
  questions: {
    bystander: {
      ask: 'In this made-up report, task 90 holds `cam->lock`, and the other two are asking for it. Task 90 is flushing `cam_poll_work`. Which task is the bystander?',
      exercise: [
        'INFO: task kworker/1:1:48 blocked',
        ' __mutex_lock+0x3d2/0x970',
        ' cam_poll_work+0x24/0x90 [cam]',
        'INFO: task camctl:90 blocked',
        ' flush_work+0x1c9/0x280',
        ' cam_stop+0x5c/0xe0 [cam]',
        'INFO: task viewer:212 blocked',
        ' __mutex_lock+0x3d2/0x970',
        ' cam_open+0x31/0x1a0 [cam]',
      ].join('\n'),
      options: {
        viewer: {
          text: 'Task 212, in `cam_open`',
          why: 'It waits for 90, and nobody waits for it. The circle is 48 and 90. A bystander can come anywhere in the list.',
          right: true,
        },
        worker: {
          text: 'Task 48, in `cam_poll_work`',
          why: 'It is named first, but that says nothing either way. Task 90 waits for it, and it waits for 90.',
        },
        holder: {
          text: 'Task 90, in `cam_stop`',
          why: 'Both of the others wait for it, and it waits for 48. It is in the circle.',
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
          why: '`flush_work` is the first frame that is about more than sleeping. The source of `fan_remove` will say which job.',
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
          text: 'It can hang again, with the rescan in the circle.',
          why: 'The rescan waits for the suspend, and now an arrow leads back. The real driver waits for it on unload and when the whole machine sleeps, but not here.',
          right: true,
        },
        safe: {
          text: 'Nothing, since the rescan is only ever a bystander.',
          why: 'It was one only because nobody waited for it.',
        },
        warned: {
          text: 'Lockdep warns before it can hang.',
          why: 'Lockdep does not see the wait in `rpm_resume`, so it finds no circle.',
        },
      },
    },
  },
});
