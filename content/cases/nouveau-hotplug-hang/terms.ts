import { terms } from '#figures';

const lesson = '/cases/nouveau-hotplug-hang/';

export default terms({
  'hung-task': {
    term: 'Hung task',
    definition:
      'A Linux task that has stayed in state `D`, a sleep that ordinary signals do not end, for longer than a set time, often 120 seconds. The kernel thread `khungtaskd` finds such tasks and prints their stacks.',
    lesson,
  },
  'runtime-pm': {
    term: 'Runtime PM',
    definition:
      "Linux's runtime power management. It counts a device's users, suspends (switches off) a device that has none, and resumes it for the next. Its inner functions start with `rpm_`.",
    lesson,
  },
  hotplug: {
    term: 'Hotplug',
    definition:
      'Plugging something in, or pulling it out, while the machine runs. Graphics drivers call the signal from a monitor cable HPD, for hotplug detect.',
    lesson,
  },
});
