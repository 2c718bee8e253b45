import { terms } from '#figures';

export default terms({
  kasan: {
    term: 'KASAN',
    definition:
      'The Kernel Address Sanitizer: a checker that can be compiled into Linux for testing. It tests reads and writes as they happen, and reports one that touches freed memory or lies outside its object.',
  },
  'shadow-memory': {
    term: 'Shadow memory',
    definition:
      "KASAN's map of which memory may be used. One byte of the map stands for eight real bytes, and `00` means that all eight are good.",
  },
  'red-zone': {
    term: 'Red zone',
    definition:
      'Spare bytes that a memory checker leaves between objects. No code should touch them, so an access there is an overrun.',
  },
  task: {
    term: 'Task',
    definition: "Linux's word for a thread. Each has a number, which reports also call its PID.",
  },
  'wait-queue': {
    term: 'Wait queue',
    definition:
      'A place where a Linux thread sleeps until a condition holds. `wait_event_timeout` tests the condition, sleeps if it is false, and tests it again after a `wake_up` or a time limit.',
  },
});
