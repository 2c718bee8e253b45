import { dump } from '#figures';

export default dump({
  title: 'The report, with its stacks left out',
  excerpts: [
    { from: 'BUG: KASAN', to: 'Read of size' },
    { from: 'Workqueue:', to: 'Call Trace:' },
    { from: 'Allocated by' },
    { from: 'Freed by' },
    { from: 'belongs to the object', to: '4096-byte region' },
    { from: 'Memory state', to: 'ffff888115c71180:' },
  ],
  notes: [
    {
      field: 'use-after-free',
      gloss: 'the kind of bug',
      explanation:
        'The memory had been freed. Newer kernels print `slab-use-after-free`. An overrun would be `slab-out-of-bounds`.',
      fault: true,
    },
    {
      field: 'srpt_free_ioctx.part.23',
      gloss: 'who touched it',
      explanation:
        'The function that made the bad access. The compiler split it in two, and added `.part.23` to the name of this piece.',
    },
    {
      field: '0x42/0x100',
      gloss: 'where in the code',
      explanation:
        "The place is 0x42 bytes into a function that is 0x100 bytes long. `ib_srpt` is the driver's module, the file that it was loaded from.",
    },
    {
      field: 'Read of size 8',
      gloss: 'the size of a pointer',
      explanation: 'The code was reading, and eight bytes is just right for a pointer.',
    },
    {
      field: 'kworker/4:3/807',
      gloss: 'a worker, task 807',
      explanation:
        "The task's name, then its number. A `kworker` is one of the kernel's threads for background jobs.",
    },
    {
      field: 'srpt_release_channel_work',
      gloss: 'the job that it was running',
      explanation:
        "`events` is the kernel's shared workqueue. A channel is this driver's word for one client's connection.",
    },
    {
      field: 'Call Trace:',
      gloss: 'first stack: the bad access',
      explanation: 'The calls that were in progress when the report was printed.',
    },
    {
      field: 'Allocated by task 984',
      gloss: 'second stack: saved earlier',
      explanation: 'KASAN saves the stack at every allocation, in case it is needed later.',
    },
    {
      field: 'Freed by task 1128',
      gloss: 'third stack: saved earlier too',
      explanation: 'It does the same at every free. Note that this is not task 807.',
    },
    {
      field: 'kmalloc-4k',
      gloss: 'a size class, not a type',
      explanation:
        "`kmalloc` is the kernel's `malloc`. It rounds each request up, so the object may be smaller than 4096 bytes.",
    },
    {
      field: '0 bytes inside of',
      gloss: 'the first field was read',
      explanation:
        "This is the offset of the access within the object. Once you know the object's type, it names the field.",
      claim: 'derived',
    },
    {
      field: 'fc fc',
      line: 'ffff888115c71080:',
      gloss: 'red zone, between objects',
      explanation:
        'Each of these map bytes stands for eight real ones, so a row covers 128. `fc` marks a red zone: spare bytes left between objects, to catch an overrun.',
    },
    {
      field: 'fb',
      line: '>ffff888115c71100:',
      gloss: 'freed, and this one was read',
      explanation:
        '`>` picks the row and `^` the byte. `fb` marks a freed object. Memory in use would show `00`.',
      fault: true,
    },
  ],
});
