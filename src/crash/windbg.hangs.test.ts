import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { findingsOf, hangOf, labelOf, readCrash } from './index.ts';
import { HANDLINGS } from './test-support.ts';

const SESSION = readFileSync(new URL('fixtures/windows/locks.txt', import.meta.url), 'utf8');

const read = (...lines) => readCrash(lines.flat().join('\n'));
const names = ({ stacks }) => stacks.map(({ runner }) => runner && labelOf(runner));
const ends = (parties) => parties.map(({ runner }) => runner.id.slice(-4));

/** `place` sets the stack's addresses, and `kernel` those of the code. */
const stack = (place, sites, kernel = '00') => [
  'Child-SP          RetAddr           Call Site',
  ...sites.map(
    (site, at) => `ffffa000\`00${place}00${at}00 fffff800\`${kernel}301000 ${site}+0x10`,
  ),
];
const SPIN = ['nt!KxWaitForSpinLockAndAcquire', 'nt!KeAcquireSpinLockRaiseToDpc', 'kettle!Boil'];
const STOP = ['nt!KeBugCheckEx', 'nt!KeClockInterruptNotify', 'nt!KiInterruptDispatch'];
const WATCHDOG = 'BugCheck 133, {0, 501, 500, 0}';

describe('!locks', () => {
  const ways = Object.entries({ 'nothing done to it': (text) => text, ...HANDLINGS });

  it.each(ways)('gives the circle and the bystanders, with %s', (_, save) => {
    const crash = readCrash(save(SESSION));
    const { circles, bystanders } = hangOf(crash);
    expect([circles.map(ends), ends(bystanders)]).toEqual([[['a080', 'b080']], ['c080', 'd080']]);
    expect(circles[0].map(({ at }) => at.symbol)).toEqual(['Boil', 'Pour']);
    expect(crash.unreadLines).toEqual([]);
  });

  it('proves the circle, and says nothing of the newest frame', () => {
    expect(findingsOf(readCrash(SESSION))).toEqual([
      expect.objectContaining({
        kind: 'wait-circle',
        statement:
          'Threads `ffffb0000000a080` and `ffffb0000000b080` wait for each other in a circle: a deadlock.',
      }),
    ]);
  });

  it('is read on x86 with -v, shared owners, a stand-in and a list of shared waiters', () => {
    const crash = read(
      'Resource @ 0x81001000    Shared 2 owning threads',
      '    NumberOfSharedWaiters = 2',
      '     Threads: 8200a023-01<*> *** Actual Thread 8200a020',
      '     THREAD 8200a020  Cid 4.2c  Teb: 00000000 Win32Thread: 00000000 WAIT: (Executive)',
      '         8055e100  NotificationEvent',
      'ChildEBP RetAddr',
      'a0001080 80401000 nt!KiSwapContext+0x25',
      'a00010a0 00000000 kettle!Boil+0x40',
      '8200b020-02<*> 8200c020-01',
      '     Threads Waiting On Exclusive Access:',
      '              8200d020       8200e020',
      '     Threads Waiting On Shared Access:',
      '              8200f020',
    );
    const hang = hangOf(crash);
    expect([names(crash), crash.unreadLines]).toEqual([['thread 8200a020'], []]);
    expect(crash.incidents[0].locks[0].waiters.map((each) => each.runner.id + each.wants)).toEqual([
      '8200d020exclusive',
      '8200e020exclusive',
      '8200f020shared',
      '8200c020shared',
    ]);
    expect([hang.circles, ends(hang.ends)]).toEqual([[], ['a020', 'b020']]);
    expect(findingsOf(crash)).toMatchObject([
      { kind: 'lock-owner', next: { command: '!thread 8200b020' } },
    ]);
  });

  it('with no marks names an owner only where nobody else is listed', () => {
    const owners = (threads) =>
      read('Resource @ 0x81001000    Exclusively owned', `Threads: ${threads}`).incidents[0]
        .locks[0].owners;
    expect(owners('8200a020-01')).toEqual([{ kind: 'thread', id: '8200a020' }]);
    expect(owners('8200a020-01 8200b020-01')).toEqual([]);
  });

  it('does not join two listings, between which the machine may have run', () => {
    const listing = (lock, owner, waiter) => [
      '**** DUMP OF ALL RESOURCE OBJECTS ****',
      `Resource @ 0x8100${lock}000    Exclusively owned`,
      `Threads: 8200${owner}020-01<*>`,
      'Threads Waiting On Exclusive Access:',
      `8200${waiter}020`,
    ];
    expect(hangOf(read(listing(1, 'a', 'b'), listing(2, 'b', 'a'))).circles).toEqual([]);
  });

  it('leaves the findings of another kind of crash in place', () => {
    const fault = ['BugCheck C2, {7, 0, 0, 0}', stack(9, ['nt!KeBugCheckEx', 'kettle!Tip'])];
    const crash = read(...fault, SESSION);
    expect(hangOf(crash).isSubject).toBe(false);
    expect(JSON.stringify(findingsOf(crash))).toContain('the newest frame is `Tip`');
  });
});

describe('a stack is named', () => {
  const THREAD = 'THREAD ffffb0000000a080  Cid 0004.0010  Teb: 0000000000000000';

  it.each([
    [['2: kd> kv'], 'processor 2'],
    [['2: kd> 0kv 123'], 'processor 0'],
    [['2: kd> ~3s; k'], 'processor 3'],
    [['kd> k'], null],
    [['0:003> k'], 'thread 3'],
    [['0:003> ~*k', '   1  Id: 1a4.2b8 Suspend: 1'], 'thread 1'],
    [['kd> .thread ffffffff8200a020', 'kd> r', 'kd> k'], 'thread 8200a020'],
    [['1: kd> .thread 8200a020', '1: kd> .thread', '1: kd> k'], 'processor 1'],
    [['1: kd> .thread 8200a020', '1: kd> ~0s', '0: kd> k'], 'processor 0'],
    [['1: kd> .cxr a0001000', '1: kd> k'], null],
    [['1: kd> k = a0001000 20'], null],
    [['FAULTING_THREAD:  8200a020', 'PROCESS_NAME:  tea.exe', 'STACK_TEXT:'], 'thread 8200a020'],
    [
      [`${THREAD} RUNNING on processor 1`, 'Owning Process  ffffb00000001000  Image:  tea.exe'],
      'thread ffffb0000000a080 of tea.exe on processor 1',
    ],
    [
      ['  1    ffffa00000001180  ffffb0000000a080 ( 8)       ffffa0000000c2c0  ................'],
      'thread ffffb0000000a080 on processor 1',
    ],
    [['  3  f8800120  f8802e60            ................'], 'thread f8802e60 on processor 3'],
  ])('after %j as %s, and the next one is not', (above, name) => {
    const crash = read(above, stack(1, SPIN), stack(2, SPIN));
    expect([names(crash), crash.unreadLines]).toEqual([[name, null], []]);
  });

  it('by the row of !stacks that it starts on', () => {
    const listed = (id) => [
      `4.00001${id}  8200${id}020  Blocked  nt!KiSwapThread+0x5`,
      'kettle!Boil+0x4',
    ];
    expect(names(read(listed(1), listed(2)))).toEqual(['thread 82001020', 'thread 82002020']);
  });
});

it('takes the stacks of two processors for one moment, unless the machine ran between them', () => {
  const kinds = (...between) =>
    read('0: kd> k', stack(1, SPIN), between, '1: kd> k', stack(2, SPIN)).incidents.map(
      ({ kind }) => kind,
    );
  expect([kinds(), kinds('0: kd> g', 'Breakpoint 0 hit')]).toEqual([['inspection'], []]);
});

describe('processors that spin', () => {
  it('are counted once each, get no arrow, and no code is singled out', () => {
    const stopped = stack(1, [...STOP, ...SPIN]);
    const crash = read(
      WATCHDOG,
      'STACK_TEXT:',
      stopped,
      '0: kd> k',
      stopped,
      '0: kd> 1k',
      stack(2, SPIN),
    );
    expect(hangOf(crash)).toMatchObject({ waits: [], parties: { length: 2 } });
    const findings = findingsOf(crash);
    expect(findings.map(({ kind }) => kind)).toEqual(['stop-code', 'spin-wait']);
    expect(findings[1].working[0]).toBe('Processors 0 and 1 are waiting inside `Boil`');
    expect(JSON.stringify(findings)).not.toContain('uf ');
  });

  it('are not a fault that was taken inside the lock’s code', () => {
    expect(hangOf(read(stack(1, ['nt!KeBugCheckEx', 'nt!KiPageFault', ...SPIN])))).toBeNull();
  });

  it('belong to no bugcheck whose kernel lay at another address', () => {
    const other = ['0: kd> 1k', stack(2, SPIN, '70')].flat();
    const crash = read(WATCHDOG, stack(1, [...STOP, 'kettle!Pour']), other);
    expect(crash.stacks.map(({ incident }) => crash.incidents[incident].kind)).toEqual([
      'bugcheck',
      'inspection',
    ]);
    expect(findingsOf(crash).find(({ kind }) => kind === 'spin-wait').incident).toBe(1);
  });
});
