import { expect, test } from 'vitest';
import { bugcheck, crashWith, findingIn, kindsIn, wordsOf } from './findings.test-support.ts';

test('a stop code is explained argument by argument', () => {
  const crash = bugcheck(0xd1, ['0x81234560', '0x2', '0x1', '0xb1002040'], {}, 'x86');
  expect(findingIn(crash, 'stop-code')?.working).toEqual([
    'Arg1 is `0x81234560`: the address used',
    'Arg2 is `0x2`: the IRQL, `DISPATCH_LEVEL`',
    'Arg3 is `0x1`: a write',
    'Arg4 is `0xb1002040`: the address of the instruction',
  ]);
});

const [CODE, FIRST, SECOND] = ['0xfffff80000102020', '0xffffa00000001000', '0xffffa00000002000'];
const VIOLATION = '0xffffffffc0000005';

test.each([
  [0x7e, [VIOLATION, CODE, FIRST, SECOND], `.cxr ${SECOND}; kv`],
  [0x1000007e, [VIOLATION, CODE, FIRST, SECOND], `.cxr ${SECOND}; kv`],
  [0x3b, [VIOLATION, CODE, FIRST, '0x0'], `.cxr ${FIRST}; kv`],
  [0x8e, ['0xc0000005', '0xb1002040', '0xa0001000', '0x0'], '.trap 0xa0001000; kv'],
  [0x139, ['0x3', FIRST, SECOND, '0x0'], `.trap ${FIRST}; kv`],
  [0x139, ['0x4', '0x0', '0x0', '0x0'], '!analyze -v'],
  [0x9f, ['0x3', FIRST, '0x0', SECOND], `!irp ${SECOND}`],
  [0x9f, ['0x4', '0x12c', FIRST, SECOND], `!thread ${FIRST}`],
  [0x9f, ['0x500', '0x0', FIRST, SECOND], '!analyze -v'],
  [0xef, [FIRST, '0x0', '0x0', '0x0'], `!process ${FIRST}`],
  [0xef, [FIRST, '0x1', '0x0', '0x0'], `!object ${FIRST}`],
  [0x116, [FIRST, CODE, '0x0', '0x2'], `lmv a ${CODE}`],
  [0x50, [FIRST, '0x2', CODE, '0x0'], `!pte ${FIRST}`],
  [0xd1, ['0x18', '0x2', '0x0', CODE], `u ${CODE}`],
  [0xd1, ['0x18', '0x2', '0x8', '0x18'], '!analyze -v'],
  [0xbeef, [], '!analyze -v'],
])('stop code %d with %j suggests %s', (code, values, command) => {
  expect(findingIn(bugcheck(code, values), 'stop-code')?.next?.command).toBe(command);
});

test.each([
  [0xd1, ['0x18', '0x2', '0x2', '0x18'], 'Arg3 is `0x2`: an instruction fetch'],
  [0x50, [FIRST, '0x2', CODE, '0x0'], 'Arg2 is `0x2`: a write'],
  [0x50, [CODE, '0x10', CODE, '0x0'], 'Arg2 is `0x10`: an instruction fetch'],
  [0x50, ['0x7ff600001000', '0x0', CODE, '0xf'], 'a user-mode address'],
  [0x1e, [VIOLATION, CODE, '0x1', '0x18'], 'Arg4 is `0x18`: the address used'],
  [0x1000008e, ['0xc0000005'], 'a form of `0x8e`'],
])('stop code %d with %j says %s', (code, values, words) => {
  expect(wordsOf(bugcheck(code, values), 'stop-code')).toContain(words);
});

test.each([
  ['addresses for parameters', 0x1e, [VIOLATION, CODE, FIRST, SECOND], /Arg[34]/],
  ['a fetch far from the instruction', 0xd1, [FIRST, '0x2', '0x2', CODE], /Arg3/],
  ['an operation that only another code has', 0xa, [FIRST, '0x2', '0x2', CODE], /Arg3/],
  ['no possible IRQL', 0xa, [FIRST, '0xff', '0x0', CODE], /Arg2/],
  ['an unknown instruction', 0x50, [FIRST, '0x0', '0x0', '0x0'], /Arg3/],
  ['a kernel address said to be a user one', 0x50, [FIRST, '0x0', CODE, '0xf'], /Arg4/],
  ['a status for a pointer', 0x44, ['0xffffffffc0000001', '0x0', CODE, '0x0'], /Arg1/],
  ['nothing but zeros', 0xd1, ['0x0', '0x0', '0x0', '0x0'], /Arg/],
])('%s gets no role', (_, code, values, argument) => {
  const crash = bugcheck(code, values);
  expect(wordsOf(crash, 'stop-code')).toMatch(/^Stop code/);
  expect(wordsOf(crash, 'stop-code')).not.toMatch(argument);
  expect(kindsIn(crash)).not.toContain('null-offset');
});

test('an exception code is read through its sign extension, and only where one is given', () => {
  const values = ['0xffffffffc0000094', '0x0', '0x0', '0x8'];
  expect(wordsOf(bugcheck(0x1e, values), 'exception-code')).toContain('INTEGER_DIVIDE_BY_ZERO');
  expect(kindsIn(bugcheck(0x1e, values))).not.toContain('null-offset');
  expect(kindsIn(bugcheck(0x1a, values))).toEqual(['stop-code']);
});

test.each([
  ['x64', '0x0002', 'a write to a page that is not present, in kernel mode'],
  ['x86', '0x0003', 'a write to a page that does not allow it'],
  ['x64', '0x0010', 'an instruction fetch from a page that is not present'],
  ['x64', '0x0009', 'a read from a page whose table entry is invalid'],
  ['arm64', '0x96000005', 'a read from an address that is not mapped'],
  ['arm64', '0x9600004f', 'a write to a page that does not allow it'],
  ['arm64', '0x86000004', 'an instruction fetch'],
  ['arm64', '0x96000147', 'a cache operation'],
  ['arm64', '0xf2000800', '`brk`'],
  ['arm', '0x17', 'a read from an address that is not mapped'],
  ['arm', '0x80f', 'a write to a page that does not allow it'],
  ['arm', '0xa06', 'translation fault at level 2'],
  ['arm', '0x80000005', 'an instruction fetch'],
  ['riscv', '0xd', 'a page fault on a read'],
  ['powerpc', '0x42000000', 'a write to an address that is not mapped'],
] as const)('on %s the code %s means %s', (architecture, errorCode, meaning) => {
  const crash = crashWith({ errorCode, address: '0x8' }, { architecture });
  expect(wordsOf(crash, 'error-code')).toContain(meaning);
});

test.each([
  ['x64', 'general protection fault: 0000 [#1] SMP'],
  ['x64', 'Oops: invalid opcode: 0000 [#1] SMP'],
  ['x64', 'kernel BUG at drivers/kettle.c:12!'],
  ['arm', 'Internal error: Oops - BUG: 0 [#1]'],
  ['arm64', 'Internal error: Oops - BUG: 0 [#1]'],
] as const)('on %s the zero after "%s" is not decoded as a read', (architecture, headline) => {
  const crash = crashWith({ headline, errorCode: '0x0000' }, { architecture });
  expect(wordsOf(crash, 'error-code')).not.toContain('a read');
});
