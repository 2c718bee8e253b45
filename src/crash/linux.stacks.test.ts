import { describe, expect, it } from 'vitest';
import { readCrash } from './index.ts';
import { LOGGERS } from './test-support.ts';

const read = (...lines) => readCrash(lines.join('\n'));
const sites = ({ stacks }) => stacks.map(({ frames }) => frames.map(({ site }) => site));

describe('a debugger’s stack', () => {
  it('from gdb gives names, lines and what was inlined', () => {
    const crash = read(
      '(gdb) bt',
      '#0  urn_level (urn=0x0 <fixed_percpu_data>) at drivers/urn.h:4',
      '#1  urn_fill (name=0xffff888100001000 "a (b) from c", cups=<optimized out>, ',
      '    hot=hot@entry=true) at drivers/urn.c:9',
      '#2  0xffffffff81001234 in vfs_ioctl (file=0xffff888100002000, command=3, argument=0)',
      '    at fs/ioctl.c:51',
      '#3  <signal handler called>',
      '#4  0xffffffff81e00099 in entry_SYSCALL_64 ()',
      '#5  0x0000000000000000 in ?? ()',
    );
    expect(crash.unreadLines).toEqual([]);
    expect(crash.stacks).toMatchObject([
      {
        frames: [
          { symbol: 'urn_level', inline: true, source: { file: 'drivers/urn.h', line: 4 } },
          { symbol: 'urn_fill', inline: false, source: { line: 9 } },
          { symbol: 'vfs_ioctl', offset: null, source: { line: 51 } },
          { symbol: 'entry_SYSCALL_64', source: null },
          { symbol: null },
        ],
        boundaries: [{ before: 3, mark: '<signal handler called>' }],
      },
    ]);
  });

  it('from gdb goes on past its locals, and ends where the numbers start again', () => {
    const thread = ['#0  urn_wait () at urn.c:4', '        cups = 2', '#1  0x1234 in kthread ()'];
    expect(sites(read(...thread, ...thread))).toEqual(Array(2).fill(['urn_wait', 'kthread']));
  });

  it('from drgn is read in each of its forms', () => {
    const crash = read(
      '#0  urn_wait (./drivers/urn.c:9:2)',
      '#1  urn_thread+0x8/0x40',
      '#2  kthread',
      '#3  0x7f0000001234',
      '#4  ???',
      '#5 at 0xffffffff81001234 (urn_run+0x8/0x40) in urn_lid at drivers/urn.h:4:2 (inlined)',
    );
    expect(sites(crash)).toEqual([
      ['urn_wait', 'urn_thread+0x8/0x40', 'kthread', '0x7f0000001234', '???', 'urn_lid'],
    ]);
  });

  it('is not a numbered list in prose', () => {
    expect(() => read('#1 boil', '#2 pour')).toThrow('holds no crash');
  });
});

describe('a line that holds a frame and is not read', () => {
  const trace = ['Call Trace:', ' urn_fill+0x8/0x40', '---[ end trace 0000000000000000 ]---'];

  it.each([
    'frame seven was urn_pour+0x8/0x40 [urn]',
    '#7  0xffffffff81001234 in urn_pour (cups=',
    'Mar  4 09:15:02 box relay[7]: urn_pour+0x8/0x40',
  ])('is reported outside a trace too: %s', (line) => {
    expect(read(...trace, line).unreadLines).toMatchObject([{ number: 4 }]);
  });

  it('is not a message that merely names a function', () => {
    const message = 'urn0: timer set at urn_arm+0x8/0x40';
    expect(readCrash(LOGGERS.dmesg([message, ...trace].join('\n'))).unreadLines).toEqual([]);
  });
});

describe('the boundaries in a trace', () => {
  const boundaries = (...lines) =>
    read('Call Trace:', ...lines).stacks[0].boundaries.map(({ before, mark, site }) =>
      [before, mark, site?.site].join(' ').trim(),
    );

  it('are its marks and the places of interrupted code', () => {
    expect(
      boundaries(
        ...['<IRQ>', 'urn_irq+0x8/0x40', '</IRQ>', '<TASK>', 'asm_common_interrupt+0x8/0x40'],
        ...['RIP: 0010:urn_idle+0x8/0x40', 'do_idle+0x8/0x40', '</TASK>'],
      ),
    ).toEqual(['0 <IRQ>', '1 </IRQ>', '1 <TASK>', '2 RIP urn_idle+0x8/0x40', '3 </TASK>']);
  });

  it('may share a row with frames', () => {
    expect(boundaries('<ffffffff80101234>{irq+8} <EOI> <ffffffff80105678>{idle+8}')).toEqual([
      '1 <EOI>',
    ]);
  });

  it('name the interrupted function on PowerPC', () => {
    const frame = '[c000000001001000] [c000000000102000] urn_irq+0x8/0x40';
    expect(boundaries(frame, '--- interrupt: 500 at urn_idle+0x8/0x40', frame)).toEqual([
      '1 --- interrupt: 500 urn_idle+0x8/0x40',
    ]);
  });
});

describe('an oops', () => {
  it('on MIPS has its address and place', () => {
    expect(
      read(
        'CPU 0 Unable to handle kernel paging request at virtual address 00000020, epc == 80101008, ra == 80102000',
        'Oops[#1]:',
        'epc   : 80101008 urn_fill+0x8/0x40',
      ),
    ).toMatchObject({
      architecture: 'mips',
      incidents: [{ address: '0x00000020', fault: { symbol: 'urn_fill' } }],
    });
  });

  it('on s390 has a guess in brackets, and its last branch is no frame', () => {
    const frame = '[<000003ff80101008>] urn_fill+0x8/0x40';
    const crash = read(
      'Oops: 0004 ilc:3 [#1] SMP',
      'Krnl PSW : 0704c00180000000 000003ff80101008 (urn_fill+0x8/0x40 [urn])',
      ...['Call Trace:', frame, `(${frame})`, 'Last Breaking-Event-Address:', frame],
    );
    expect(crash).toMatchObject({ architecture: 's390', fault: { module: 'urn', offset: 8 } });
    expect(crash.stacks).toMatchObject([{ frames: [{ reliable: true }, { reliable: false }] }]);
  });

  it("keeps its own Code line, and not the program's", () => {
    const { fault } = read(
      ...['Oops: 0002 [#1] SMP', 'RIP: 0010:urn_fill+0x8/0x40', 'Code: 55 <88> 07 c3'],
      ...['Call Trace:', ' do_syscall_64+0x8/0x40', 'RIP: 0033:0x7f0000001234', 'Code: 0f 05 <c3>'],
    );
    expect(fault.code).toBe('55 <88> 07 c3');
  });
});

it('a log with its newest line first is refused, and not read upside down', () => {
  const lines = [
    'Oops: 0000 [#1] SMP',
    'CR2: 0000000000000008',
    'Call Trace:',
    ' boil+0x8/0x40',
    ' pour+0x8/0x40',
  ];
  expect(sites(read(...lines))).toEqual([['boil+0x8/0x40', 'pour+0x8/0x40']]);
  expect(() => read(...lines.toReversed())).toThrow('newest to oldest: the trace at line 3');
});

it.each([
  ['bt with no numbers', ['urn_fill at ffffffffc0101008 [urn]', 'kthread at ffffffff81102008']],
  [
    'bt with a remark',
    [
      '#0 [ffff888100001000] urn_fill at ffffffffc0101008 [urn] <-- here',
      '#1 [ffff888100001040] kthread at ffffffff81102008',
    ],
  ],
  [
    'faddr2line under each row',
    ['Call Trace:', 'urn_fill+0x8/0x40:', '  urn_fill at drivers/urn.c:9', 'kthread+0x8/0x40:'],
  ],
])('%s gives its frames', (_, lines) => {
  const { stacks, unreadLines } = read(...lines);
  expect([stacks, unreadLines]).toMatchObject([
    [{ frames: [{ symbol: 'urn_fill' }, { symbol: 'kthread' }] }],
    [],
  ]);
});

it("the prompt after drgn's stack is no frame, and a bare Rust path in a trace is one", () => {
  expect(sites(read('#0  urn_wait (urn.c:9:2)', '#1  0x7f0000001234', '>>> trace[0]'))).toEqual([
    ['urn_wait', '0x7f0000001234'],
  ]);
  expect(sites(read('Call Trace:', ' Urn::fill', ' Urn::open'))).toEqual([
    ['Urn::fill', 'Urn::open'],
  ]);
});
