import { describe, expect, test } from 'vitest';
import { nameOf, readCrash } from './index.ts';
import { accountOf } from './trace/index.ts';

const lines = (text: string): string => text.replaceAll(/ *\| */g, '\n');

/** Newest first: `*` is the fault, `?` is in doubt, and any link but a call stands in brackets. */
function told(text: string, trace = 0): string {
  const crash = readCrash(lines(text));
  const { levels, stopped } = accountOf(crash, crash.stacks[trace]);
  return levels
    .flatMap(({ site, link, sure }, index) => [
      ...(link && link !== 'call' && link !== 'unknown' ? [`[${link}]`] : []),
      `${index === stopped ? '*' : ''}${sure ? '' : '?'}${nameOf(site)}`,
    ])
    .join(' ');
}

function accountIn(text: string) {
  const crash = readCrash(lines(text));
  return accountOf(crash, crash.stacks[0]);
}

/** `rows('a ?b')` is two rows of a trace, the second a guess. */
const rows = (names: string): string =>
  names
    .split(' ')
    .map((name) => (name.startsWith('<') ? name : `${name.replace('?', '? ')}+0x10/0x40`))
    .join(' | ');
const oops = (release = '6.5.0'): string =>
  `Oops: 0002 [#1] SMP | CPU: 0 PID: 7 Comm: tea Not tainted ${release} #1 | RIP: 0010:pour+0x4/0x90 | Call Trace: |`;
const ECHO = '? pour+0x4/0x90';

describe('the function that stopped', () => {
  test.each([
    [
      'is put on top of guesses',
      `${rows('?__die ?asm_exc_page_fault')} | ${ECHO} | ${rows('fill ?old work')}`,
      '*pour fill work',
    ],
    ['is shown once where the trace has it', `pour+0x4/0x90 | ${rows('fill')}`, '*pour fill'],
    ['is not another call of itself', rows('pour fill'), '*pour pour fill'],
    [
      'lies under sure reporting frames',
      `${rows('__die exc_page_fault asm_exc_page_fault')} | RIP: 0010:pour+0x4/0x90 | ${rows('fill')}`,
      '__die exc_page_fault asm_exc_page_fault [exception] *pour fill',
    ],
    [
      'lies there with no RIP line in the trace',
      `${rows('dump_stack do_page_fault page_fault')} | ${ECHO} | ${rows('fill')}`,
      'dump_stack do_page_fault page_fault [exception] *pour fill',
    ],
    ['is given no place that the text does not settle', rows('dump_stack fill'), 'dump_stack fill'],
    [
      'is not repeated from the line that ends the report',
      `${rows('fill entry_SYSCALL_64_fastpath')} | RIP: 0010:pour+0x4/0x90`,
      '*pour fill entry_SYSCALL_64_fastpath',
    ],
  ])('%s', (_, trace, account) => expect(told(oops() + trace)).toBe(account));

  test('is not put on a stack that was recorded earlier', () => {
    const report = `BUG: KASAN: use-after-free in pour+0x10/0x40 | Call Trace: | ${rows('kasan_report pour')} | | Freed by task 3: | ${rows('kfree pour')}`;
    expect([told(report), told(report, 1)]).toEqual(['kasan_report *pour', 'kfree pour']);
  });

  test('is each processor’s own', () => {
    const backtrace = (cpu: number, name: string) =>
      `NMI backtrace for cpu ${cpu} | RIP: 0010:${name}+0x4/0x90 | Call Trace: | ${rows('work')}`;
    const log = `${backtrace(0, 'stir')} | ${backtrace(1, 'boil')}`;
    expect(told(log, 1)).toMatch(/^\*?boil work$/);
  });
});

describe('Linux boundaries', () => {
  test.each([
    [
      `${rows('<IRQ> tick common_interrupt </IRQ> <TASK> asm_common_interrupt')} | RIP: 0010:idle+0x1/0x9 | ${rows('start')}`,
      'tick common_interrupt asm_common_interrupt [interrupt] idle start',
    ],
    [
      `${rows('<IRQ> tick apic_timer_interrupt')} | RIP: 0010:idle+0x1/0x9 | ${rows('</IRQ> start')}`,
      'tick apic_timer_interrupt [interrupt] idle start',
    ],
    [rows('<IRQ> tick odd_entry <EOI> ?idle start'), 'tick odd_entry [interrupt] start'],
    [rows('<IRQ> poll do_softirq </IRQ> <TASK> send'), 'poll do_softirq send'],
    [rows('do_page_fault ?page_fault copy'), 'do_page_fault [exception] copy'],
    [
      rows('el1_interrupt el1h_64_irq idle start'),
      'el1_interrupt el1h_64_irq [interrupt] idle start',
    ],
    [rows('do_mem_abort el1_da copy'), 'do_mem_abort el1_da [exception] copy'],
    [rows('do_irq ret_from_exception idle'), 'do_irq ret_from_exception [trap] idle'],
    [rows('handle_exception vmx_handle_exit'), 'handle_exception vmx_handle_exit'],
    [
      `${rows('read entry_SYSCALL_64_after_hwframe')} | RIP: 0033:0x7f0000001000`,
      'read entry_SYSCALL_64_after_hwframe [system call] 0x7f0000001000',
    ],
    [
      'gic_handle_irq from __irq_svc+0x8/0x9 | Exception stack(0xc1001f08 to 0xc1001f50) | __irq_svc from idle+0x4/0x9 | idle from start+0x4/0x9',
      'gic_handle_irq __irq_svc [interrupt] idle',
    ],
    [
      '[c000000000001000] [c000000000002000] tick+0x10/0x40 | --- interrupt: 900 at idle+0x8/0x40 | [c000000000001100] [c000000000003000] old+0x10/0x40 (unreliable) | [c000000000001200] [c000000000004000] start+0x10/0x40',
      'tick [interrupt] idle start',
    ],
    ['cup_is_full cup.h:21 [inline] | fill+0x10/0x40 fill.c:3', 'cup_is_full [inline] fill'],
    [`${rows('fill')} | wo@rk+0x1 | ${rows('start')}`, 'fill [gap] start'],
  ])('%s', (trace, account) => expect(told(`Call Trace: | ${trace}`)).toBe(account));

  test('the crash utility names the interrupted function once', () => {
    const bt = `PID: 5 TASK: ffff888000001000 CPU: 0 COMMAND: "tea" | #0 [fffffe0000008e50] end_repeat_nmi at ffffffff81053a10 | [exception RIP: idle+18] | RIP: ffffffff810e1a20  RSP: ffffffff82603e80  RFLAGS: 00000046 | --- <NMI exception stack> --- | #1 [ffffffff82603e80] idle at ffffffff810e1a20 | #2 [ffffffff82603ea0] start at ffffffff810e2a20`;
    expect(told(bt)).toMatch(/^end_repeat_nmi \[interrupt] \*?idle start$/);
  });

  test('only a named place is known to have been running', () => {
    const { levels } = accountIn(`Call Trace: | ${rows('apic_timer_interrupt <EOI> ?idle start')}`);
    expect(levels[1]).toMatchObject({ link: 'interrupt', exact: false });
  });
});

describe('a stack scan', () => {
  test.each([
    ['2.6.22', 'old kernel'],
    ['2.6.9-42.EL', 'old kernel'],
    ['2.6.27', 'old kernel'],
    ['2.6.32', null],
    ['6.2.6', null],
  ])('a trace of %s with no guess is: %s', (release, scan) =>
    expect(accountIn(oops(release) + rows('fill work')).scan).toBe(scan),
  );

  test.each([
    'Call Trace:<ffffffff80100010>{fill+16} <ffffffff80100110>{work+16}',
    'Call Trace: | [<ffffffff88000010>] :pot:fill+0x10/0x40 | [<ffffffff80100110>] work+0x10/0x40',
    `Call Trace: | ${rows('?fill ?work')}`,
  ])('claims no call: %s', (text) => {
    expect(told(text)).toBe('?fill ?work');
    expect(accountIn(text).levels.map(({ link }) => link)).toEqual([null, 'unknown']);
  });

  test('keeps the function that stopped, once', () =>
    expect(told(`${oops()} ${ECHO} | ${rows('?fill')}`)).toBe('*pour ?fill'));
});

describe('WinDbg', () => {
  const k = (names: string): string =>
    `Call Site | ${names.replace(/\S+/g, (name) => `${name.includes('!') ? '' : 'nt!'}${name}+0x10 |`)}`;

  test.each([
    [
      'KeBugCheckEx KiPageFault pot!Pour pot!Fill',
      'KeBugCheckEx KiPageFault [exception] *Pour Fill',
    ],
    [
      'KiSwapContext MmAccessFault KiPageFault pot!Pour',
      'KiSwapContext MmAccessFault KiPageFault [exception] Pour',
    ],
    [
      'KiDispatchException KiExceptionDispatch KiGeneralProtectionFault pot!Pour',
      'KiDispatchException KiExceptionDispatch KiGeneralProtectionFault [exception] Pour',
    ],
    [
      'KeBugCheckEx CommonDispatchException KiExceptionExit pot!Fill',
      'KeBugCheckEx CommonDispatchException KiExceptionExit [exception] Fill',
    ],
    [
      'KiDpcInterruptBypass KiInterruptDispatchNoLock pot!Stir',
      'KiDpcInterruptBypass KiInterruptDispatchNoLock [interrupt] Stir',
    ],
    ['KiSystemServiceCopyEnd ntdll!NtClose', 'KiSystemServiceCopyEnd [system call] NtClose'],
    [
      'ntdll!KiUserCallbackDispatcherContinue win32u!NtUserGetMessage',
      'KiUserCallbackDispatcherContinue [callback] NtUserGetMessage',
    ],
    ['pot!KiPageFault pot!Fill', 'KiPageFault Fill'],
  ])('%s', (names, account) => expect(told(k(names))).toBe(account));

  test('frames below the unwind warning stay, in doubt', () => {
    const text = `ChildEBP RetAddr | a0001000 b0001000 pot!Pour+0x4 | WARNING: Stack unwind information not available. Following frames may be wrong. | a0001020 b0002000 pot+0x100 | a0001040 b0003000 nt!IofCallDriver+0x8`;
    expect(told(text)).toBe('Pour ?pot+0x100 ?IofCallDriver');
  });

  test.each([
    ['a0001000 b0001000 nt+0x400 (FPO: [0,0] TrapFrame @ a0001000) | a0001090 b0002000 pot+0x100'],
    ['a0001000 77001000 nt+0x400 | 0012f000 00402000 pot+0x100'],
  ])('a way into the kernel shows without symbols: %s', (text) =>
    expect(told(`ChildEBP RetAddr | ${text}`)).toBe('nt+0x400 [trap] pot+0x100'),
  );
});

test('rows that were cut out of a trace leave a gap', () => {
  expect(told(`Call Trace: | ${rows('a')} | [...] | ${rows('b c')}`)).toBe('a [gap] b c');
});

test('no call is claimed between the rows of two traces that ran together', () => {
  const both = rows('<TASK> a <TASK> b c');
  expect(told(`Call Trace: | ${both}`)).toBe('a [mixed] b [mixed] c');
});

describe('a caller that only the link register names', () => {
  const ARM64 = 'Internal error: Oops: 0000000096000044 [#1] SMP | pstate: 60400005 (nZCv daif)';
  const arm64 = (lr: string, callers = 'work') =>
    `${ARM64} | pc : pour+0x4/0x90 | lr : ${lr} | x29: ffff800080123b40 | Call trace: | pour+0x4/0x90 | ${rows(callers)}`;

  test.each([
    ['stands under the function that stopped', arm64('fill+0x10/0x40'), '*pour fill work'],
    [
      'is not repeated where the trace has it',
      arm64('fill+0x10/0x40', 'fill work'),
      '*pour fill work',
    ],
    ['is not the function itself', arm64('pour+0x2/0x90'), '*pour work'],
    ['is not its rare path', arm64('pour.cold+0x8/0x20'), '*pour work'],
    ['is not the function that merely lies next', arm64('fill+0x0/0x40'), '*pour work'],
    [
      'is read on powerpc',
      'Oops: Kernel access of bad area, sig: 11 [#1] | NIP [c000000000001004] pour+0x4/0x90 | LR [c000000000002010] fill+0x10/0x40 | Call Trace: | [c000000000100000] [c000000000003010] old+0x10/0x40 (unreliable) | [c000000000100080] [c000000000004010] work+0x10/0x40',
      '*pour fill work',
    ],
    [
      'is read on RISC-V',
      'Oops [#1] | epc : pour+0x4/0x90 | ra : fill+0x10/0x40 | epc : ffffffff80001004 ra : ffffffff80002010 sp : ffffffc800100000 | [<ffffffff80001004>] pour+0x4/0x90 | [<ffffffff80004010>] work+0x10/0x40',
      '*pour fill work',
    ],
    [
      'is not trusted on 32-bit ARM',
      'Internal error: Oops: 17 [#1] SMP ARM | PC is at pour+0x4/0x90 | LR is at old+0x10/0x40 | pc : [<c0001004>]    lr : [<c0003010>]    psr: 600f0013 | [<c0001004>] (pour) from [<c0004010>] (work+0x10/0x40) | [<c0004010>] (work) from [<c0005010>] (kthread+0x10/0x40)',
      '*pour work',
    ],
  ])('%s', (_, text, expected) => expect(told(text)).toBe(expected));

  test('has a row of its own, and each level keeps its row', () => {
    const account = accountIn(arm64('fill+0x10/0x40'));
    expect(account.levels.map(({ row }) => account.rows[row].kind)).toEqual([
      'frame',
      'caller',
      'frame',
    ]);
  });
});
