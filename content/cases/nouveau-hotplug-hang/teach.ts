import { teaching } from '#figures';

export default teaching({
  objectives: [
    "find the frame that names a sleeping task's wait;",
    'draw one arrow for each blocked task, and tell the circle from a bystander;',
    'use the lock list without taking every entry for a lock;',
    'break a circle without losing what the wait was for.',
  ],
  assumes:
    'Learners can read C and a Linux call trace, and know what a worker is. The case explains runtime power management.',
  plan: [
    {
      minutes: 4,
      title: 'Hear the accusation',
      figures: ['scene', 'evidence'],
      notes:
        'Show only the start and end of the report, and keep the worksheet back. Ask what title they would give the bug, and write one on the board.',
    },
    {
      minutes: 6,
      title: 'Follow task 61',
      figures: ['stack'],
      notes:
        'Explain that an unused GPU is switched off, and that asking for power waits for a suspend under way. Step through the stack. Stop at the last step: what would they need to see next?',
    },
    {
      minutes: 10,
      title: 'Read the other two',
      figures: ['others', 'locks'],
      notes:
        'Hand out the worksheet. Pairs answer questions 1 and 2 before you show the marked fields. If someone spots the shared name in the lock list, let them make their case.',
    },
    {
      minutes: 11,
      title: 'Draw, then vote',
      figures: ['waits', 'suspects', 'cable'],
      notes:
        'Pairs answer questions 3 and 4 before you show the arrows. Draw the arrows in the browser, or stand three people up as the tasks, each pointing at the one that they wait for. Send task 61 back to their seat: the other two still point at each other. Then vote on the mistake, and show how far the request for power is from the start of the flushed job.',
    },
    {
      minutes: 9,
      title: 'Hang it, then fix it',
      figures: ['trigger', 'play'],
      notes:
        'Step through the hang. In the browser, drag the start of the suspend, then hang the model with the suspend moving first and the rescan switched off. Pairs answer question 5, and say which arrow each fix removes before you show how it fares.',
    },
    {
      minutes: 5,
      title: 'Acquit task 61',
      figures: ['cure', 'quiz', 'debugger'],
      notes:
        'Show the real fix, and correct the title on the board. Do the first quiz question together: there, the task named first is in the circle. Set the debugger as homework.',
    },
  ],
  discussion: [
    {
      ask: 'Tasks 61 and 1329 sleep at the same instruction. Why is only one of them a bug?',
      answer:
        'The suspend waits for the job of 1329, and not for that of 61. Whether a wait is safe depends on who is waiting for the waiter.',
    },
    {
      ask: 'Lockdep was on, and said nothing. What does its silence prove?',
      answer:
        'Only that the waits which it follows made no cycle. It does not follow the wait in `rpm_resume`.',
    },
    {
      ask: 'Two fixes pass in the model. What does each rely on?',
      answer:
        'Probing without a wait relies on the flush to keep the power on, and on nothing in the probe asking for power again. Handing over relies on the suspend never waiting for the rescan. Each deserves a comment in the code.',
    },
  ],
  wrongTurns: [
    {
      turn: '"Task 61 hung first, and the others piled up behind it."',
      reply:
        'The times are those of the printing, and the order is that of the list of tasks. Ask which arrow ends at 61.',
    },
    {
      turn: '"All three are in `__schedule`, so it is a scheduler bug."',
      reply: 'So is every sleeping task on a healthy machine. Read down to the frame that asked.',
    },
    {
      turn: '"They are fighting over `drm_connector_list_iter`."',
      reply:
        'Ask to see the frame that is waiting for it. Both tasks have gone on, well past the place that the list gives.',
    },
    {
      turn: '"Task 1329 is stuck in `ww_mutex_lock`."',
      reply: 'Those rows have a `?`, and confirmed frames stand above them.',
    },
  ],
  worksheet: {
    brief:
      'A Linux laptop printed this about its graphics driver, nouveau. An unused GPU is switched off by `rpm_suspend`. `rpm_resume` switches it on, but first waits for any suspend under way. `flush_work` waits until one background job has returned.',
    exhibits: [{ title: 'The whole report' }],
    tasks: [
      {
        ask: 'In the stack of each blocked task, cross out the `?` rows, the `schedule` frames and `wait_for_completion`. Which frame is left on top?',
        answer: '`rpm_resume` in 61 and 1329, and `flush_work` in 320.',
      },
      {
        ask: '`nvif_notify_put` calls `flush_work(&notify->work)`. Which task is running that job, and how do you know?',
        answer:
          'Task 1329. Its entry `#1` in the lock list is `&notify->work`, and no other task has one. Task 61 is running `&drm->hpd_work`.',
      },
      {
        ask: 'Draw a box for each task, and an arrow to the task that it waits for. Which task could you remove without ending the hang?',
        answer:
          '61 and 1329 point at 320, and 320 points at 1329. No arrow ends at 61, so it is a bystander.',
      },
      {
        ask: 'Two names in the lock list each stand under two of these tasks. Is any task waiting for either?',
        answer:
          'No. `"events"` and `drm_connector_list_iter` are markers for lockdep. No stack sleeps in a call that takes a lock.',
      },
      {
        ask: 'A cable moves during a suspend, and its connector must still be probed. Which job can safely wait for the power, and why?',
        answer:
          'That of task 61, because the suspend never waits for it. In the real fix, the cable job queues that job and returns.',
      },
    ],
  },
});
