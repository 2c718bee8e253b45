import type { ExamQuestion } from '#figures';

export const charger: ExamQuestion = {
  lab: 'charger',
  about:
    'This driver sets a battery’s charging current, and notes its heat. The chip speaks to it in messages.',
  lines: [
    'charger_ask(charger, milliamps)',
    { after: 'mutex_lock(&charger->request_lock)', text: 'mutex_lock(&charger->state_lock)' },
    { after: 'charger->milliamps = milliamps', text: 'mutex_unlock(&charger->state_lock)' },
    'wait_for_completion(',
    'milliamps /= 2',
    'charger->milliamps = milliamps',
    { after: 'static void charger_note_heat', text: 'mutex_lock(' },
  ],
  causes: {
    order: {
      text: 'The manager and the display each hold a lock that the other is waiting for.',
      why: 'The report lists `state_lock` for the display, but it is still waiting for that lock. Nobody waits for the display.',
    },
    lost: {
      text: 'The answer came before the manager began to wait, so the wake-up was lost.',
      why: 'A completion remembers an early `complete`. And this answer has not yet been read.',
    },
    held: {
      text: 'The task that would pass on the answer needs a lock that the manager holds.',
      why: 'The worker sleeps in `charger_note_heat`, with the answer next in the inbox.',
      right: true,
    },
    silent: {
      text: 'The chip sent its heat in place of an answer, and the wait has no time limit.',
      why: 'It sent both. `ACCEPTED` is in the inbox, behind `HEAT`.',
    },
  },
  fixes: {
    swap: {
      text: 'Take `state_lock` before `request_lock`.',
      why: 'No two tasks disagree on the order. The manager would still sleep with `state_lock` held.',
    },
    limit: {
      text: 'Give up on the answer after one second.',
      why: 'The hang becomes a stall, after which the driver records a current without having seen the chip accept it.',
    },
    drop: {
      text: 'Release `state_lock` around `charger_ask`.',
      why: 'The worker can then note the heat and reach the answer. `request_lock` still keeps requests apart.',
      right: true,
    },
    queue: {
      text: 'Give `inbox_work` a workqueue of its own.',
      why: 'The work has already started. It is short of a lock, and not of a thread.',
    },
  },
  why: '`charger_set_current` holds `state_lock` while it waits for the chip’s answer. Only the inbox work can pass that answer on, and it reads messages in order. When a `HEAT` message comes first, the work waits for `state_lock`, and each now waits for the other. Lockdep does not follow completions, so it gave no warning.',
  proof: [
    {
      frame: 'charger_note_heat',
      shows: /(mutex_lock)\(&charger->state_lock/,
      note: 'The worker waits for `state_lock`. The report lists three tasks against that lock, since it counts those that wait, but only the manager has got past `mutex_lock`.',
    },
    {
      commands: ['print taken', 'print inbox[1]'],
      shows: /kind = (ACCEPTED)/,
      note: 'The chip has answered. Its answer is the next message, which the worker will never reach.',
    },
  ],
  revisit: {
    report: 'nouveau-hotplug-hang',
    mistake: 'nouveau-hotplug-hang',
    skill: 'ask who can end each wait, and follow the answers to a circle',
  },
};
