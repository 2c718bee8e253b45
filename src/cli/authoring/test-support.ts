/** Two invented hangs: one that names no owner, and one that does. */

export const HUNG_TASKS = ['pour', 'boil', 'stir', 'fill', 'wash']
  .map(
    (job, index) => `INFO: task ${job}d:${index + 11} blocked for more than 120 seconds.
Call Trace:
 __schedule+0x2e/0xd0
 schedule+0x10/0x30
 mutex_lock+0x30/0x40
 ${job}+0x14/0x60 [kettle]
`,
  )
  .join('');

const stackOf = (thread: number, job: string): string => `0: kd> .thread ffffb0000000${thread}080
0: kd> kn
 # Child-SP          RetAddr           Call Site
00 ffff9000\`000${thread}1000 fffff800\`00001010 nt!KiSwapContext+0x76
01 ffff9000\`000${thread}1100 fffff800\`00002020 nt!ExAcquireResourceExclusiveLite+0x20
02 ffff9000\`000${thread}1200 fffff800\`00003030 kettle!${job}+0x30
`;

export const RESOURCES = `0: kd> !locks
Resource @ 0xffffb0000000a000    Exclusively owned
    NumberOfExclusiveWaiters = 2
     Threads: ffffb00000001080-01<*>
     Threads Waiting On Exclusive Access:
              ffffb00000002080       ffffb00000003080

Resource @ 0xffffb0000000b000    Exclusively owned
    NumberOfExclusiveWaiters = 1
     Threads: ffffb00000002080-01<*>
     Threads Waiting On Exclusive Access:
              ffffb00000001080

${stackOf(3, 'Watch')}${stackOf(1, 'Boil')}${stackOf(2, 'Fill')}`;
