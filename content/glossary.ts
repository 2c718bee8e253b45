import type { Definition } from '#figures';

type Entries = Record<string, Definition>;

function taughtIn(primer: string, entries: Entries): Entries {
  const lesson = `/primers/${primer}/`;
  return Object.fromEntries(
    Object.entries(entries).map(([id, entry]) => [id, { ...entry, lesson }]),
  );
}

/** Keyed by a stable id, which is also the anchor on the glossary's page. */
export default {
  kernel: {
    term: 'Kernel',
    definition:
      'The core of the operating system. Drivers run inside it, with nothing to protect it from them.',
  },
  driver: {
    term: 'Driver',
    definition:
      'Code that is loaded into the core of the operating system, usually to run a piece of hardware. A bad pointer in a driver can stop the whole machine.',
  },
  debugger: {
    term: 'Debugger',
    definition:
      'A tool that stops running code and shows its memory. To debug an operating system, it usually runs on a second machine, or reads a file saved at the crash.',
  },
  assertion: {
    term: 'Assertion',
    definition:
      "A check that a programmer writes for something that must be true, like C's `assert`. It is usually compiled only into builds made for testing.",
  },
  callback: {
    term: 'Callback',
    definition:
      'A function that you hand to other code, as a pointer, for it to call when something happens.',
  },
  context: {
    term: 'Context',
    definition:
      'A `void *` that you hand over along with a function to be called later. It comes back untouched, so that the function knows what the call is about. A number used in the same way is called a tag.',
  },
  'reference-count': {
    term: 'Reference count',
    definition:
      'A count, kept in an object, of the users that still need it. Each takes a reference by adding one and drops it by subtracting one. At zero the object may be freed, at once or by a later clean-up.',
  },
  heap: {
    term: 'Heap',
    definition:
      'Memory that is handed out in blocks on request and given back later, as with `malloc` and `free`.',
  },
  page: {
    term: 'Page',
    definition:
      'The unit in which memory is made available, usually 4096 bytes. Touching an address whose page is missing makes the processor fault.',
  },
  pool: {
    term: 'Pool',
    definition:
      "Windows' name for the kernel's heap: the memory that drivers allocate and free, as a program would with `malloc` and `free`.",
  },
  'pool-tag': {
    term: 'Pool tag',
    definition:
      'A label of four characters that Windows keeps with each block of memory that a driver allocates. It says who asked for the block.',
  },
  'use-after-free': {
    term: 'Use after free',
    definition:
      'Using memory through a pointer that was kept after the memory was freed. It often seems to work, until something else changes those bytes.',
  },
  overrun: {
    term: 'Overrun',
    definition:
      'A read or write past the end of an array or a block of memory. It reaches whatever happens to lie next.',
  },
  poison: {
    term: 'Poison',
    definition:
      'A pattern written over memory when it is freed, so that a later use stands out. Linux uses the byte `0x6b`, when that check is switched on.',
  },
  'error-path': {
    term: 'Error path',
    definition: 'The code that runs when a step fails, to undo the work done so far.',
  },
  offset: {
    term: 'Offset',
    definition:
      'A distance in bytes from the start of something: of a field from the start of its struct, or of an instruction from the start of its function.',
  },
  hex: {
    term: 'Hex',
    definition:
      'Hexadecimal: numbers in base 16, with `a` to `f` for ten to fifteen. Two digits make one byte, and `0x10` is sixteen.',
  },
  instruction: {
    term: 'Instruction',
    definition:
      'One step of compiled code, such as a read, an addition or a call. A line of C usually becomes several.',
  },
  relocation: {
    term: 'Relocation',
    definition:
      'A blank in a compiled file, left for an address that is not yet known. It is filled in when the code is linked or loaded.',
  },
  worker: {
    term: 'Worker',
    definition:
      'A thread that the system keeps for background jobs. It takes one job from a queue, runs it, and then takes the next.',
  },
  workqueue: {
    term: 'Workqueue',
    definition:
      "Linux's name for a queue of functions waiting to be run in the background. A worker thread runs them, so they are usually allowed to sleep.",
  },

  ...taughtIn('stack-frames', {
    register: {
      term: 'Register',
      definition:
        'One of the handful of variables inside the processor, which instructions work on. They have fixed names, such as `ecx` or `rbp`.',
    },
    stack: {
      term: 'Stack',
      definition:
        'The memory that holds the local variables of every call in progress, and the way back from each. A debugger prints it as a list of calls, newest first: a stack trace, which Linux calls a call trace.',
    },
    frame: {
      term: 'Frame',
      definition:
        'The stretch of the stack that belongs to one call in progress. It is given up when the call returns.',
    },
    'return-address': {
      term: 'Return address',
      definition:
        'The place in the caller to go back to when a function ends. On x86 and x64, the call itself stores it on the stack.',
    },
    'saved-ebp': {
      term: 'Saved EBP',
      definition:
        "The caller's value of the register `ebp`, which a 32-bit x86 function usually stores on the stack as it starts. It points to the caller's own saved EBP, so the calls form a linked list.",
    },
    'stack-pointer': {
      term: 'Stack pointer',
      definition:
        "The processor's pointer to the newest end of the stack: `esp` on x86, `rsp` on x64. It moves to lower addresses as the stack grows.",
    },
    unwinding: {
      term: 'Unwinding',
      definition:
        "Working out the calls in progress from the stack's memory: from the newest to its caller, then to that one's caller, and so on.",
    },
    word: {
      term: 'Word',
      definition:
        'Here, a piece of memory the size of a pointer: four bytes on x86, eight on x64. Disassembly calls those sizes `dword` and `qword`.',
    },
    prologue: {
      term: 'Prologue',
      definition:
        'The first instructions of a function. They save values that the caller will want back, and make room for local variables.',
    },
    'home-slot': {
      term: 'Home slot',
      definition:
        'On x64 Windows, one of four 8-byte spaces that a caller leaves on the stack, where the first four arguments could be saved. Optimised code may put anything there, or nothing.',
    },
    x86: {
      term: 'x86',
      definition:
        'Here, the 32-bit processors of Intel and AMD. An address is four bytes, or eight hex digits.',
    },
    x64: {
      term: 'x64',
      definition:
        'The 64-bit processors of Intel and AMD, which Linux calls x86-64. An address is eight bytes, or 16 hex digits.',
    },
  }),

  ...taughtIn('windows-bugcheck', {
    dump: {
      term: 'Dump',
      definition:
        "A record of a machine's state at the moment it crashed. Here it also means the text that a debugger prints from that record. In a case, the report is the mail in which that text was posted.",
    },
    fault: {
      term: 'Fault',
      definition:
        'What the processor does when it cannot carry out an instruction, most often because of a bad address. It stops there and calls the operating system.',
    },
    bugcheck: {
      term: 'Bugcheck',
      definition:
        'Windows stopping the whole machine on purpose, because it is not safe to go on: the blue screen. It gives a stop code for the kind of trouble, and four numbers with the details.',
    },
    'access-violation': {
      term: 'Access violation',
      definition:
        "Windows' name for touching an address that the code may not use. Its code is `0xC0000005`.",
    },
    'trap-frame': {
      term: 'Trap frame',
      definition:
        "A copy of the processor's state, saved on the stack when running code is stopped by a bad address or a device. It shows what that code was doing at that instant.",
    },
    module: {
      term: 'Module',
      definition:
        'One file of compiled code that has been loaded, such as a driver. In `nt!KeBugCheckEx`, the module is `nt`. Linux puts it last, in brackets: `[ib_core]`.',
    },
    symbol: {
      term: 'Symbol',
      definition:
        'The name of a function or variable, paired with its address. Symbols let a debugger print names in place of numbers.',
    },
  }),

  ...taughtIn('linux-oops', {
    oops: {
      term: 'Oops',
      definition:
        'The report that Linux prints when its own code goes wrong, for instance by using a bad pointer. Linux then kills the task that was running, and carries on if it can.',
    },
    panic: {
      term: 'Panic',
      definition: 'Linux stopping the whole machine, because it cannot safely carry on.',
    },
    'code-bytes': {
      term: 'Code bytes',
      definition:
        'The line of a Linux crash report that starts with `Code:`. It gives the raw bytes of the instructions at the place that failed.',
    },
  }),

  ...taughtIn('who-runs-when', {
    thread: {
      term: 'Thread',
      definition:
        'One line of execution, with its own stack. The system can pause it to run another, or run several at once on different processors.',
    },
    interrupt: {
      term: 'Interrupt',
      definition:
        'A signal from a device or a clock that makes a processor put aside what it is doing and run a short function to deal with it.',
    },
    dpc: {
      term: 'DPC',
      definition:
        'Deferred procedure call: a function that Windows runs soon after a device or a timer asks for attention. It goes ahead of every thread on that processor, and may not sleep.',
    },
    irql: {
      term: 'IRQL',
      definition:
        'Interrupt request level: a number that Windows keeps for each processor, to say what may interrupt the running code. Only work of a higher level can. At level 2 or above, the code may not sleep.',
    },
    lock: {
      term: 'Lock',
      definition:
        'A guard on shared data that only one piece of code can hold at a time. Any other that wants it must wait until it is released.',
    },
    'spin-lock': {
      term: 'Spin lock',
      definition:
        'A lock that is waited for by going round a loop until it is free. Its holder must be quick, and may not sleep.',
    },
    race: {
      term: 'Race',
      definition: 'A bug that strikes only when two things overlap in just the wrong order.',
    },
    window: {
      term: 'Window',
      definition:
        'The stretch of time in which a race can strike, if the other side moves just then.',
    },
    hang: {
      term: 'Hang',
      definition:
        'Work that stops and never goes on. Nothing has faulted, so the evidence is the stacks of those that wait.',
    },
    circle: {
      term: 'Circle',
      definition:
        'A chain of waits that leads back to where it began, so that none of them can end. Manuals call it a cycle, or a circular wait.',
    },
    bystander: {
      term: 'Bystander',
      definition:
        'A thread that is stuck behind a deadlock and is no part of its circle. Without it, the others would still hang.',
    },
    deadlock: {
      term: 'Deadlock',
      definition:
        'A wait that can never end, because each party is waiting for something that only another waiting party can do.',
    },
  }),

  ...taughtIn('infiniband', {
    infiniband: {
      term: 'InfiniBand',
      definition: 'A fast network for clusters, which are groups of machines that work together.',
    },
    card: {
      term: 'Card',
      definition:
        'The hardware that joins a machine to the network. InfiniBand calls it a channel adapter, which is `ca` or `hca` in function names.',
    },
    port: {
      term: 'Port',
      definition:
        "A connector on a network card, where a cable plugs in. A card's ports are numbered from 1.",
    },
    adapter: {
      term: 'Adapter',
      definition:
        "In these cases, a driver's struct for one network interface. It holds all that the driver knows about that interface.",
    },
    'subnet-manager': {
      term: 'Subnet manager',
      definition:
        'The program, on one machine or switch, that gives every port of an InfiniBand network its address and sets up the routes. OpenSM is the usual one.',
    },
    directory: {
      term: 'Subnet administrator',
      definition:
        "The part of the subnet manager that answers requests, like a directory: machines list their addresses with it and look up each other's. In function names it is `sa`.",
    },
    'access-layer': {
      term: 'Access layer',
      definition:
        "On Windows, the code between the InfiniBand card's driver and the drivers that use the network. It sends their requests and reports the results. In a dump it is `ibal` or `ibbus`.",
    },
    'management-message': {
      term: 'Management message',
      definition:
        "A small packet that is used to run an InfiniBand network, rather than to carry a program's data. In function names it is `mad`, for management datagram.",
    },
    'connection-manager': {
      term: 'Connection manager',
      definition:
        'The part of the InfiniBand software that makes and ends connections between machines. In function names it is `cm`, for its real name, the communication manager.',
    },
    completion: {
      term: 'Completion',
      definition:
        "A network card's note to its driver that a piece of work is done, such as sending one packet.",
    },
    ipoib: {
      term: 'IPoIB',
      definition:
        'IP over InfiniBand: the driver that carries ordinary network traffic over an InfiniBand network.',
    },
  }),
} satisfies Entries;
