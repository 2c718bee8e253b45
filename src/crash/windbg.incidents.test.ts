import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readCrash } from './index.ts';

const fixture = (name: string) =>
  readFileSync(new URL(`fixtures/windows/${name}.txt`, import.meta.url), 'utf8');
const read = (...lines: string[]) => readCrash(lines.join('\n'));

const BREAK = 'Break instruction exception - code 80000003 (first chance)';

describe('fixtures', () => {
  it.each([
    ['analyze-x86', 'x86', 0xd1, { STACK_TEXT: 7 }],
    ['analyze-x64', 'x64', 0x3b, { STACK_TEXT: 6 }],
    ['parameters', 'x64', null, { kp: 4, kP: 2 }],
    ['call-sites', null, null, { kc: 4, null: 4 }],
    ['threads', 'x64', 0x9f, { 'THREAD ffffb00000007080': 2, '4.000014': 3, kb: 2, knf: 3 }],
    ['exception-arm64', 'arm64', null, { '0 Id: 1a0.2b4': 2, '1 Id: 1a0.2b8': 2 }],
    ['event-log', null, 0x50, {}],
  ])('reads every titled stack of %s', (name, architecture, bugcheck, sizes) => {
    const crash = readCrash(fixture(name));
    expect(crash).toMatchObject({ bugcheck, unreadLines: [] });
    if (architecture) expect(crash.architecture).toBe(architecture);
    expect(crash.stacks.map(({ title, frames }) => [String(title), frames.length])).toEqual(
      Object.entries(sizes),
    );
  });
});

describe('incidents', () => {
  it('keeps the crashes of one log apart, each with its own stack and registers', () => {
    const { incidents, stacks, bugcheck } = read(fixture('analyze-x86'), fixture('analyze-x64'));
    expect(bugcheck).toBe(0xd1);
    expect(stacks.map((stack) => stack.incident)).toEqual([0, 1]);
    expect(incidents).toMatchObject([
      {
        kind: 'bugcheck',
        headline: 'DRIVER_IRQL_NOT_LESS_OR_EQUAL (d1)',
        address: '0x00000010',
        access: 'write',
        registers: { eip: '0xb1002040' },
      },
      { bugcheck: 0x3b, address: null, fault: { symbol: 'Spout::Pour' } },
    ]);
  });

  it('counts a crash once, however many times the session announces it', () => {
    const { incidents } = read(
      BREAK,
      '*** Fatal System Error: 0x000000d1',
      '(0x00000010,0x00000002,0x00000001,0xB1002040)',
      BREAK,
      'BugCheck D1, {10, 2, 1, b1002040}',
      fixture('analyze-x86'),
    );
    expect(incidents).toMatchObject([{ bugcheck: 0xd1, errorCode: null }]);
  });

  it('tells two stops with one code apart by their values', () => {
    const { incidents } = read('STOP: 0x0000000A (0x1, 0x2, 0x3, 0x4)', 'BugCheck A, {9, 2, 3, 4}');
    expect(incidents).toHaveLength(2);
  });

  it('reads an exception record', () => {
    const record = [
      'ExceptionCode: c0000005 (Access violation)',
      'Attempt to read from address 00000008',
    ];
    expect(read(...record)).toMatchObject({
      bugcheck: null,
      incidents: [
        { kind: 'exception', errorCode: '0xc0000005', address: '0x00000008', access: 'read' },
      ],
    });
  });

  it('finds the address after complaints about symbols', () => {
    const label = 'READ_ADDRESS: GetPointerFromAddress: unable to read from fffff80000001000';
    const [incident] = read('BUGCHECK_CODE:  50', label, ' 0000000000000018 ').incidents;
    expect(incident?.address).toBe('0x0000000000000018');
  });

  it.each([
    'The bugcheck was: 0x000000d1 (0x1, 0x2, 0x3, 0x4).',
    'BCCode: d1\nBCP1: 1\nBCP2: 2\nBCP3: 3\nBCP4: 4',
    'BUGCHECK_CODE: d1\nBUGCHECK_P1: 1\nBUGCHECK_P2: 2\nBUGCHECK_P3: 3\nBUGCHECK_P4: 4',
    `BugcheckCode 209\n${[1, 2, 3, 4].map((n) => `BugcheckParameter${n} 0x${n}`).join('\n')}`,
  ])('reads the code and four values from %j', (text) => {
    const crash = readCrash(text);
    expect(crash.bugcheck).toBe(0xd1);
    expect(crash.arguments.map(({ value }) => Number(value))).toEqual([1, 2, 3, 4]);
  });
});

describe('an analysis pasted without its title', () => {
  const EXCEPTION = 'EXCEPTION_CODE: (NTSTATUS) 0xc0000005 - A bad access.';
  const CODE = 'BUGCHECK_STR:  0x3B';
  const STACK = ['STACK_TEXT:', '81001000 82002000 00000000 00000000 00000000 kettle!Pour+0x4', ''];

  it('is one crash, though its exception stands above its stop code', () => {
    expect(read(EXCEPTION, '', CODE, '', ...STACK).incidents).toMatchObject([
      { kind: 'bugcheck', headline: CODE, bugcheck: 0x3b, errorCode: '0xc0000005' },
    ]);
  });

  it('does not take the exception of an analysis that has ended', () => {
    expect(read(EXCEPTION, '', ...STACK, CODE, '', ...STACK).incidents).toMatchObject([
      { kind: 'exception' },
      { kind: 'bugcheck', errorCode: null },
    ]);
  });
});
