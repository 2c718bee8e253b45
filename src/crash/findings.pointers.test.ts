import { expect, test } from 'vitest';
import {
  bugcheck,
  crashWith,
  fault,
  findingIn,
  kindsIn,
  wordsOf,
} from './findings.test-support.ts';

const POINTER_KINDS = ['null-offset', 'error-pointer', 'poison', 'ascii-pointer'];
const PROTECTION_FAULT = 'general protection fault: 0000 [#1] SMP';

test.each([
  ['0x0000000000000000', 'null-offset', 'is zero'],
  ['0x0000000000000018', 'null-offset', '24 bytes past null'],
  ['0x0000000000000122', 'null-offset', 'null plus `0x122`'],
  ['0xffffffffffffffd8', 'null-offset', 'null minus `0x28`, as when `container_of`'],
  ['0xfffffffffffffff0', 'null-offset', 'error code used as a pointer would also'],
  ['0xdffffc0000000003', 'null-offset', 'null plus `0x18` to `0x1f`'],
  ['0xffffffffffffffed', 'error-pointer', '`ENODEV`'],
  ['0xdead000000000108', 'poison', '0xdead000000000100 + 0x8'],
  ['0xdead000000000122', 'poison', '`prev`'],
  ['0xdead0000000000f0', 'poison', '0xdead000000000100 - 0x10'],
  ['0xdead000000200200', 'poison', '`prev`'],
  ['0x0000000000100104', 'poison', '0x100100 + 0x4'],
  ['0x6b6b6b6b6b6b6b8b', 'poison', '0x6b6b6b6b6b6b6b6b + 0x20'],
  ['0x5a5a5a5a5a5a5a5a', 'poison', 'not yet initialised'],
  ['0xa56b6b6b6b6b6b6b', 'poison', 'end of a freed object'],
  ['0xfbd59c0000000024', 'poison', '`0xdead000000000122`'],
  ['0x2f656c7474656b2f', 'ascii-pointer', '"/kettle/"'],
  ['0x006c0069006f0062', 'ascii-pointer', '"boil"'],
] as const)('the address %s is read as %s and as nothing else', (address, kind, words) => {
  const crash = crashWith({ address });
  expect(wordsOf(crash, kind)).toContain(words);
  expect(kindsIn(crash).filter((each) => POINTER_KINDS.includes(each))).toEqual([kind]);
});

test.each([
  '0xffff888104a2c600',
  '0x0000000000010000',
  '0x0000556162636465',
  '0x000000007e217b28',
  '0xdead000000004000',
  '0xdffffc0040000000',
  '0x00000000feeefeee',
])('nothing is read into the address %s on Linux', (address) => {
  expect(kindsIn(crashWith({ address }))).toEqual(['call-site']);
});

test('a warning has no bad address, whatever its registers hold', () => {
  const registers = { rax: '0xdead000000000100', cr2: '0x0000000000000008' };
  const crash = crashWith({
    kind: 'warning',
    headline: 'WARNING: at a.c:1',
    registers,
    address: '0x8',
  });
  expect(kindsIn(crash).filter((kind) => kind !== 'call-site')).toEqual(['warning']);
});

test('poison in a register counts only where the address was not reported', () => {
  const registers = { rbx: '0x6b6b6b6b6b6b6b6b' };
  expect(wordsOf(crashWith({ headline: PROTECTION_FAULT, registers }), 'poison')).toContain(
    '`rbx`',
  );
  expect(kindsIn(crashWith({ address: '0x8', registers }))).not.toContain('poison');
});

test('32-bit list poison is told from null by the pair in the registers', () => {
  const at = (registers: Record<string, string>) =>
    kindsIn(crashWith({ address: '0x00000104', registers }, { architecture: 'arm' }))[0];
  expect(at({ r2: '0x00000100', r3: '0x00000122' })).toBe('poison');
  expect(at({ r2: '0x00000100' })).toBe('null-offset');
});

test('an error pointer plus a field is not mistaken for null, nor null for an error pointer', () => {
  const enodev = crashWith({ address: '0xd', registers: { rdi: '0xffffffffffffffed' } });
  expect(wordsOf(enodev, 'error-pointer')).toContain('-19 + 0x20');
  const bystander = crashWith({ address: '0x18', registers: { rax: '0xfffffffffffffff4' } });
  expect(kindsIn(bystander)[0]).toBe('null-offset');
});

test('a Windows fill pattern is found behind the address in the arguments', () => {
  const crash = bugcheck(0x50, ['0xfeeefef6', '0x0', '0x0', '0x0'], {}, 'x86');
  expect(wordsOf(crash, 'poison')).toContain('0xfeeefeee + 0x8');
});

const REGISTERS = { rax: '0x20000', rcx: '0x3', r8: '0x20020', x1: '0x20008', a0: '0x20008' };

test.each([
  ['mov edx,dword ptr [rax+18h]', 'rax + 0x18 = 0x20000 + 0x18 = 0x20018'],
  ['mov rdx,qword ptr [rax+rcx*8]', 'rax + rcx * 8 = 0x20000 + 0x3 * 8 = 0x20018'],
  ['mov rdx,qword ptr [r8-8]', 'r8 - 0x8 = 0x20020 - 0x8'],
  ['mov 0xc(%rax,%rcx,4),%edx', 'rax + rcx * 4 + 0xc'],
  ['mov 0x20000(,%rcx,8),%rdx', 'rcx * 8 + 0x20000'],
  ['mov -0x8(%r8),%rdx', 'r8 - 0x8'],
  ['ldr x0, [x1, #16]', 'x1 + 0x10'],
  ['ld a5,16(a0)', 'a0 + 0x10'],
])('the operand of %s adds up to the bad address', (instruction, sum) => {
  const crash = crashWith({ address: '0x20018', registers: REGISTERS, fault: fault(instruction) });
  expect(wordsOf(crash, 'register-offset')).toContain(sum);
});

test.each([
  'mov edx,dword ptr [rax+20h]',
  'lea rdx,[rax+18h]',
  'mov rdx,qword ptr gs:[rax+18h]',
  'mov rdx,qword ptr [rbx+18h]',
  'mov rdx,qword ptr [constructor+18h]',
  'movs byte ptr [rax+18h],byte ptr [rcx]',
])('no sum is claimed for %s', (instruction) => {
  const crash = crashWith({ address: '0x20018', registers: REGISTERS, fault: fault(instruction) });
  expect(kindsIn(crash)).not.toContain('register-offset');
});

test('with no instruction, a register is only said to lie near, and CR2 never is', () => {
  const address = '0xffff888100000040';
  const near = crashWith({ address, registers: { cr2: address, rbx: '0xffff888100000000' } });
  expect(wordsOf(near, 'register-offset')).toContain('`rbx` lies 64 bytes below');
  const counts = crashWith({ address: '0x28', registers: { r13: '0x10', rdi: '0x0' } });
  expect(kindsIn(counts)).not.toContain('register-offset');
});

test('the -1 that Windows reports for a non-canonical address is not taken for the address', () => {
  const values = ['0xffffffffc0000005', '0xfffff80000001000', '0x0', '0xffffffffffffffff'];
  const given = (rbx: string) => ({
    registers: { rbx },
    fault: fault('mov rax,qword ptr [rbx+8]'),
  });
  expect(wordsOf(bugcheck(0x1e, values, given('0x656c7474656b2041')), 'ascii-pointer')).toContain(
    '"A kettle"',
  );
  // An x64 trap frame prints zero for the registers that it did not save.
  expect(kindsIn(bugcheck(0x1e, values, given('0x0')))).toEqual(['stop-code', 'exception-code']);
});

test('registers from a later moment are not put into the faulting instruction', () => {
  const at = (rip: string) =>
    bugcheck(0x3b, ['0xc0000005', '0x1000', '0x2000', '0x0'], {
      registers: { rip, rcx: '0x0' },
      fault: fault('mov eax,dword ptr [rcx+8]', { address: '0x1000' }),
    });
  expect(kindsIn(at('0x1000'))).toContain('null-offset');
  expect(kindsIn(at('0x5000'))).not.toContain('null-offset');
});

test("text in a structure's field is shown with the command that prints it", () => {
  const fields = [{ offset: 8, name: 'spout', value: '0x6c696f42' }];
  const structs = [{ type: null, address: '0x81000000', fields }];
  const finding = findingIn(
    crashWith({}, { platform: 'windows', incidents: [], structs }),
    'ascii-pointer',
  );
  expect(finding?.statement).toContain('`spout` holds bytes that read as the text `"Boil"`');
  expect(finding?.next?.command).toBe('db 0x81000008 L4');
});

test('a canonical address that Linux only guesses at is not called null', () => {
  const headline = 'general protection fault, maybe for address 0x0: 0000 [#1]';
  expect(kindsIn(crashWith({ headline, address: '0x0' }))).toEqual(['error-code']);
});

test('a trap frame alone gives a sum, with a warning about a register that it does not save', () => {
  const registers = { rbx: '0x0' };
  const crash = crashWith(
    {},
    { platform: 'windows', incidents: [], registers, fault: fault('mov rax,[rbx+20h]') },
  );
  expect(kindsIn(crash)).toEqual(['register-offset']);
  expect(wordsOf(crash, 'register-offset')).toMatch(/comes to `0x20`[^]*zero may be false/);
});
