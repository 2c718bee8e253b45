import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { CrashError, findingsOf, readCrash } from './index.ts';
import { contractOf, LOGGERS, WRAPPERS } from './test-support.ts';

const fixture = (name) =>
  readFileSync(new URL(`fixtures/linux/${name}.txt`, import.meta.url), 'utf8');
const outline = (text) => readCrash(text).stacks.map(({ title, frames }) => [title, frames.length]);

describe.each([
  ['x64-oops', 'x64', [8], '0x0000000000000018', '0x0002', '89 70 18', 'rbx', '0xffff888100a41000'],
  ['x64-2.6', 'x64', [5], '0x0000000000000020', '0x0000', '48 8b 40', 'rsp', '0x0000010001235f00'],
  ['x86-2.6', 'x86', [4], '0x00100104', '0x0002', '89 50 04', 'eax', '0x00100100'],
  [
    'arm64',
    'arm64',
    [4],
    '0x0000000000000008',
    '0x0000000096000044',
    '01 04 00',
    'x1',
    '0x0000000000000064',
  ],
  ['arm', 'arm', [2, 3], '0x00000004', '0x805', '04 20 83', 'r1', '0xc1234000'],
  ['powerpc', 'powerpc', [3], '0x00000010', '0x40000000', '10 00 23', 'r2', '0xc008000001a28000'],
  [
    'riscv',
    'riscv',
    [2],
    '0x0000000000000030',
    '0x000000000000000d',
    '08 79 22',
    'a1',
    '0x0000000000000040',
  ],
])('the oops in %s', (name, architecture, depths, address, errorCode, bytes, register, value) => {
  const crash = readCrash(fixture(name));

  it('has all its frames, and no line is left unread', () => {
    expect(crash).toMatchObject({ architecture, unreadLines: [] });
    expect(crash.stacks.map(({ frames }) => frames.length)).toEqual(depths);
  });

  it('is one incident, with the state of the processor at the fault', () => {
    expect(crash.incidents.filter(({ kind }) => kind === 'oops')).toMatchObject([
      { address, errorCode, registers: { [register]: value }, fault: { module: 'kettle' } },
    ]);
    expect(crash.fault?.bytes.slice(0, 3).join(' ')).toBe(bytes);
  });

  it('keeps its frames at every width of wrapping', () => {
    const text = LOGGERS.syslog(fixture(name));
    const expected = contractOf(Buffer.from(text));
    for (const wrap of Object.values(WRAPPERS)) {
      for (let width = 60; width <= 110; width++) {
        expect(contractOf(Buffer.from(wrap(width)(text))), `at ${width}`).toEqual(expected);
      }
    }
  });
});

describe('a report with several stacks', () => {
  it('from KASAN is one incident, though its headline is printed for each inlined call', () => {
    expect(readCrash(fixture('kasan-syzbot')).incidents).toMatchObject([
      { kind: 'kasan', access: 'read', address: '0xffff888012345010', fault: { offset: 0x1a4 } },
    ]);
    expect(outline(fixture('kasan-syzbot'))).toEqual([
      ['Call Trace', 4],
      ['Allocated by task 510', 2],
      ['Freed by task 511', 2],
    ]);
  });

  it('from lockdep has a stack for each chain, and none for a held lock', () => {
    expect(outline(fixture('lockdep')).map(([, depth]) => depth)).toEqual([2, 2, 2]);
  });

  it('from the crash utility gives the exception to its own task alone', () => {
    const { stacks, fault } = readCrash(fixture('crash-bt'));
    expect(stacks.map(({ incident }) => incident)).toEqual([0, null]);
    expect(stacks[0].frames[0].source?.line).toBe(350);
    expect(fault).toMatchObject({ symbol: 'kettle_level', offset: 18 });
  });

  it('ties each stack to its own incident', () => {
    const { stacks, incidents } = readCrash(fixture('hung-decoded') + fixture('arm64'));
    expect(stacks.map(({ incident }) => incidents[incident].kind)).toEqual(['hung task', 'oops']);
  });

  it('is parted at each task of an untitled dump', () => {
    const task = 'tea   D c0401000   0  51   2 0x00000000\n boil from pour+0x4/0x8\n';
    expect(outline(task + task)).toHaveLength(2);
  });
});

describe('a line in the middle of a trace', () => {
  const around = (line) => LOGGERS.dmesg(`Call Trace:\n boil+0x1/0x4\n${line}\n pour+0x1/0x4`);

  it.each([
    ' fill+0x1/',
    ' [<ffffffff81',
    ' fill+0x1/0x4usb 1-1: new device',
    ' fill (drivers/ke=',
  ])('is reported by its number if it is a damaged frame: %s', (line) => {
    expect(readCrash(around(line)).unreadLines).toEqual([{ number: 3, text: line.trim() }]);
  });

  it.each(['usb 1-1: new device', 'DMA32:', 'RIP: 0010:fill+0x1/0x4', '    LR = fill+0x1/0x4'])(
    'is passed over if it is something else: %s',
    (line) => {
      expect(readCrash(around(line)).unreadLines).toEqual([]);
      expect(outline(around(line))).toEqual([['Call Trace', 2]]);
    },
  );
});

it('a frame has the number of its own line', () => {
  const [{ frames }] = readCrash('Call Trace:\n[<c0001000>]\n[<c0002000>] boil+0x1/0x4').stacks;
  expect(frames.map(({ line }) => line)).toEqual([2, 3]);
});

it('a trace whose offsets were trimmed off is read up to the prose after it', () => {
  expect(outline('Call Trace:\n boil\n kettle_on [kettle]\n kthread\nThanks')).toEqual([
    ['Call Trace', 3],
  ]);
});

it.each(['Oops: I forgot the log', 'See the bug [#12]', 'WARNING: wet floor'])(
  '%j is no crash',
  (text) => {
    expect(() => readCrash(text)).toThrow(CrashError);
  },
);

describe('a decoded listing', () => {
  const trapping = (bytes) =>
    `  2a:*\t${bytes}    \tmov    %esi,0x18(%rax)\t\t<-- trapping instruction`;
  const withListing = (bytes) => readCrash(`${fixture('x64-oops')}\n${trapping(bytes)}\n`);

  it('gives the faulting instruction, whose operand adds up to the bad address', () => {
    const crash = withListing('89 70 18');
    expect(crash.fault.instruction).toBe('mov %esi,0x18(%rax)');
    expect(
      findingsOf(crash)
        .flatMap(({ working }) => working)
        .join(),
    ).toContain('rax + 0x18');
  });

  it('is ignored if its bytes are not those of the fault', () => {
    expect(withListing('48 3d 01').fault.instruction).toBeNull();
  });
});
