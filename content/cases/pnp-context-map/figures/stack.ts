import { stack } from '#figures';

export default stack({
  title: 'Nine frames, found by size',
  context: "Runs on the worker's thread",
  frames: {
    cl_qmap_remove_item: {
      job: 'Unlinks the item that it is given.',
      args: [null, 'a home slot', null, null],
    },
    __pnp_notify_user: { job: 'Asks one client, and tidies up if it refuses.' },
    __pnp_port_notify: { job: 'Offers each port of the card in turn.' },
    __pnp_process_add_ca: { job: 'Tells the clients about a new card.' },
    __cl_async_proc_worker: { job: 'Works through the queue, one job at a time.' },
    __cl_thread_pool_routine: { job: 'Wakes when a job is queued.' },
    __thread_callback: { job: "The driver's first code on this thread." },
    PspSystemThreadStartup: { job: 'Part of Windows: starts a kernel thread.' },
    KxStartSystemThread: { job: "Part of Windows: the thread's very first code." },
  },
  unwind: [
    {
      to: 'cl_qmap_remove_item',
      caption:
        'Start at the stack pointer, `9a80eba0`, in [the function that faulted]{fault}. No saved pointer leads to its caller. We need its size.',
      claim: 'reported',
    },
    {
      to: '__pnp_notify_user',
      caption:
        'Add `0x28` to find the [return address]{focus}, `98e79767`, which lies in `__pnp_notify_user`. Add 8 more to reach its frame, at `9a80ebd0`.',
      claim: 'derived',
    },
    {
      to: '__pnp_port_notify',
      caption:
        'The next frame is bigger: `0xec40` − `0xebd0` = `0x70`. Step over it to `__pnp_port_notify`, whose name speaks of **ports**.',
      claim: 'derived',
    },
    {
      to: '__pnp_process_add_ca',
      caption:
        'Another `0x70`. The `ca` in `add_ca` is a "channel adapter", this network\'s name for a card. Adding one is the job in hand.',
      claim: 'derived',
    },
    {
      to: '__cl_async_proc_worker',
      caption:
        'Add `0x30` to reach the [worker]{actor2}, which took the job from a queue. Whoever queued it was on another thread.',
    },
    {
      to: 'KxStartSystemThread',
      caption:
        'Three more frames of `0x30` and one of `0x60` reach the start of the thread. A return address of zero ends the walk.',
      claim: 'derived',
    },
    {
      to: 'cl_qmap_remove_item',
      arg: 1,
      caption:
        "Row 1's second word looks like the item to remove. But items are on the heap, and `9a80ec60` is **on the stack**, inside row 3's frame.",
      claim: 'derived',
    },
    {
      caption:
        'From the bottom row up: the [worker]{actor2} adds a card, offers a port, asks a client, and [faults while removing something]{fault}.',
    },
  ],
});
