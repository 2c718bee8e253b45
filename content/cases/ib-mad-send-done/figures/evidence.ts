import { dump } from '#figures';

export default dump({
  title: 'All that we have of the oops',
  notes: [
    {
      field: '4c 8b 7d 20',
      gloss: 'the first of 20 bytes of machine code',
      explanation:
        'The kernel copied these 20 bytes out of memory, starting at the instruction that faulted. They are its fingerprint.',
      fault: true,
    },
    {
      field: 'ffffffff880f633f',
      gloss: "the faulting instruction's address",
      explanation:
        '`RIP` is the register that points to the running instruction. The address depends on where the driver was loaded.',
    },
    {
      field: 'ib_mad_send_done_handler',
      gloss: 'the function, in the driver ib_mad',
      explanation: 'The kernel looked up which function holds that address.',
    },
    {
      field: '+31',
      gloss: 'how many bytes into the function',
      explanation:
        'The offset. It is the same wherever the driver is loaded, so we can look it up in the file.',
      fault: true,
    },
    {
      field: 'ffff81007ed71d48',
      gloss: 'the top of the stack',
      explanation:
        '`RSP` is the register that points to the top of the stack, the memory where calls keep their variables.',
    },
  ],
});
