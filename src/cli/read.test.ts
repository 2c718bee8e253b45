import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import manifest from '../../package.json';
import { unwound } from './test-support.ts';

const STACK = `ChildEBP RetAddr
a0001080 b1003011 kettle!Boil+0x40
a00010a0 b1004022 kettle!Fill+0x11
`;
const cwd = mkdtempSync(join(tmpdir(), 'unwound-'));
afterAll(() => rmSync(cwd, { recursive: true }));

test('--json prints the contract for a UTF-16 file named by a relative path', () => {
  writeFileSync(join(cwd, 'my crash.txt'), `\ufeff${STACK}`, 'utf16le');
  const { status, stdout, stderr } = unwound(['read', 'my crash.txt', '--json'], { cwd });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(JSON.parse(stdout)).toMatchObject({
    platform: 'windows',
    bugcheck: null,
    stacks: [
      {
        frames: [{ symbol: 'Boil', module: 'kettle', offset: 64, reliable: true }, { offset: 17 }],
      },
    ],
  });
});

test('the summary gives each finding with its arithmetic and its next command, in 80 columns', () => {
  const input = `DRIVER_IRQL_NOT_LESS_OR_EQUAL (d1)
Arguments:
Arg1: 00000024, memory referenced
Arg2: 00000002, IRQL
Arg3: 00000001, value 0 = read operation, 1 = write operation
Arg4: b1002040, address which referenced memory

FAULTING_IP:
kettle!Boil+40
b1002040 895024          mov     dword ptr [eax+0x24],edx

TRAP_FRAME:  a0001000 -- (.trap ffffffffa0001000)
eax=00000000 ebx=00000001 ecx=81000008 edx=00000064
eip=b1002040 esp=a0001070 ebp=a0001080

${STACK}`;
  const { stdout } = unwound(['read', '-'], { input });
  expect(stdout).toContain('  - The bad address is null plus `0x24`');
  expect(stdout).toContain('\n      eax + 0x24 = 0x0 + 0x24 = 0x24\n');
  expect(stdout).toContain('\n    Next: uf kettle!Boil\n');
  expect(stdout.split('\n').filter((line) => line.length > 80)).toEqual([]);
});

test('a warning that repeats is told once, and counted', () => {
  const input = `WARNING: CPU: 0 PID: 7 at drivers/kettle.c:12 boil+0x10/0x40
Call Trace:
 boil+0x10/0x40
 fill+0x20/0x80
`.repeat(3);
  const { stdout } = unwound(['read', '-'], { input });
  expect(stdout.match(/written to report/g)).toHaveLength(1);
  expect(stdout).toContain('The same report follows 2 more times.');
  expect(stdout.match(/Next: .*/g)).toEqual(['Next: scripts/faddr2line vmlinux boil+0x10']);
});

test('a hang that repeats is told once, with every task named and alike stacks printed once', () => {
  const task = (pid: number): string => `INFO: task tea:${pid} blocked for more than 120 seconds.
Call Trace:
 __schedule+0x10/0x40
 boil+0x20/0x80
`;
  const { stdout } = unwound(['read', '-'], { input: (task(7) + task(8)).repeat(3) });
  expect(stdout).toContain('Blocked: tea:8, for over 120 seconds, reported 3 times');
  expect(stdout).toContain('with the same calls\n  of task tea:7\n  of task tea:8\n');
  expect(stdout.match(/__schedule/g)).toHaveLength(1);
});

test('a line that cannot be read is reported by its number, with its escapes made harmless', () => {
  const input = STACK.replace('\na00010a0', '\n\x1b]0;owned\x07\x9b2J torn\na00010a0');
  const { status, stdout, stderr } = unwound(['read', '-'], { input });
  expect(status).toBe(0);
  expect(stdout).toMatch(/1 +kettle!Boil\+0x40\n +2 +kettle!Fill\+0x11/);
  expect(stderr).toMatch(/^unwound: line 3 [ -~]+torn\n$/);
});

test.each([
  [['read', '-'], '', 1, 'The text is empty'],
  [['read', '-'], 'Dear all', 1, 'holds no crash'],
  [['read', '-'], 'PAGEDU64', 1, '!analyze -v'],
  [['read', '-'], Buffer.alloc(50_000_001, 'a'), 1, 'over 50 MB'],
  [['read', 'gone\x1b[2J'], '', 1, '"gone\\u001b[2J". There is no such file'],
  [['read', '.'], '', 1, 'It is a folder'],
  [['read'], '', 2, 'Give a file'],
  [['read', 'a', 'b'], '', 2, 'not also "b"'],
  [['read', '-', '--jsno'], '', 2, '--jsno'],
  [['constructor'], '', 2, 'no command "constructor"'],
  [[], '', 2, 'Give a command'],
])('%j fails with its cause on standard error alone (%#)', (args, input, code, cause) => {
  const { status, stdout, stderr } = unwound(args, { input, cwd });
  expect({ status, stdout }).toEqual({ status: code, stdout: '' });
  expect(stderr).toContain(cause);
});

test('--help and --version answer on standard output', () => {
  expect(unwound(['--help']).stdout).toMatch(/^ {2}read /m);
  expect(unwound(['read', '--help']).stdout).toContain('--json');
  expect(unwound(['--version']).stdout).toBe(`${manifest.version}\n`);
});
