import { describe, expect, it } from 'vitest';
import { readObjdump } from '../../crash/objdump.ts';
import { toyScene } from '../kit/define/test-support.ts';
import { ENTRY, execute, named, RSP, show, type State } from './evaluate.ts';
import { disassembly } from './index.ts';
import { matchCode } from './match.ts';
import { traceRun } from './run.ts';

function program(...lines: string[]) {
  return lines.map((line, address) => {
    const [mnemonic = '', operands = ''] = line.split(' ');
    return { address, bytes: ['90'], mnemonic, operands };
  });
}

function after(...lines: string[]) {
  const start: State = new Map([
    [RSP, named(ENTRY)],
    ['%rdi', named('pot')],
    ['pot+0x8', named('lid')],
  ]);
  const end = program(...lines).reduce((state, next) => execute(state, next).state, start);
  return Object.fromEntries([...end].map(([cell, value]) => [cell, show(value)]));
}

describe('matching Code bytes', () => {
  const rows =
    readObjdump('0 <boil>:\n0: 55 push %rbp\n1: e8 00 00 00 00 callq 6\n6: 6a 00 pushq $0x0')[0]
      ?.instructions ?? [];
  const verdicts = (code: string, offset: number) =>
    matchCode(rows, code.split(' '), offset)
      .map(({ verdict }) => verdict)
      .join(' ');

  it("tells a call's blank target from a zero that differs", () => {
    expect(verdicts('e8 12 34 56 78 6a 01', 1)).toBe('same blank blank blank blank same different');
  });

  it('finds no match one byte out', () => {
    expect(verdicts('e8 12', 0)).toBe('different different');
  });

  it('refuses to run off the end', () => {
    expect(() => verdicts('6a 00 c3', 6)).toThrow('run past');
  });
});

describe('the evaluator', () => {
  it('pops what it pushed', () => {
    expect(after('push %rdi', 'pop %rbx')).toMatchObject({ '%rbx': 'pot', [RSP]: ENTRY });
  });

  it('reads memory for mov, and only sums for lea', () => {
    expect(after('mov 0x8(%rdi),%rax', 'lea 0x8(%rdi),%rbx')).toMatchObject({
      '%rax': 'lid',
      '%rbx': 'pot+0x8',
    });
  });

  it('takes a 64-bit displacement as signed', () => {
    expect(after('lea 0xfffffffffffffff8(%rdi),%rax', 'add $0x2,%rax')['%rax']).toBe('pot-0x6');
  });

  it('clears a whole register through its low half', () => {
    expect(after('xor %edi,%edi', 'xor %r9d,%r9d')).toMatchObject({ '%rdi': '0', '%r9': '0' });
  });

  it.each([
    ['imul %rdi,%rax', 'Cannot run "imul %rdi,%rax" at 0: the figure runs only'],
    ['push %rbx', '"rbx", which has no value'],
    ['mov 0x10(%rdi),%rax', '"pot+0x10", which has no value'],
    ['mov %edi,%eax', 'not a 64-bit register'],
    ['add %rdi,%rdi', 'only constants'],
  ])('says why it cannot run %s', (line, cause) => {
    expect(() => after(line)).toThrow(cause);
  });
});

describe('a run to the fault', () => {
  const names = { registers: { rdi: 'pot' }, memory: {}, hues: {} };
  const run = traceRun(
    program('push %rdi', 'sub $0x8,%rsp', 'mov 0x4(%rdi),%rax'),
    names,
    0xa2f00n,
    [0, 1, 3],
  );

  it('works stack addresses back from the printed RSP', () => {
    expect(run.stack.map(({ label }) => label)).toEqual(['…2f00', '…2f08', '…2f10']);
    expect(run.steps.map(({ top }) => top)).toEqual([2, 1, 0]);
  });

  it('names the address that faulted, and leaves the target unwritten', () => {
    expect(run.fault).toEqual({ cell: 'pot+0x4', through: '%rdi' });
    expect(run.registers.map(({ label }) => label)).toEqual(['rdi']);
  });
});

describe('a listing that starts inside its function', () => {
  const oops = `BUG: kernel NULL pointer dereference, address: 0000000000000008
RIP: 0010:boil+0x24/0x40
Code: 48 8b 47 10 <48> 8b 48 08
RSP: 0018:ffffc90000013e00 EFLAGS: 00010246
RAX: 0000000000000000 RDI: ffff888004a2c600`;
  const run = { registers: { rdi: 'pot' }, memory: { 'pot+0x10': { holds: 'lid' } } };
  const compiled = (first: string, options = { run }) => {
    const listing = `220 <boil+0x20>:\n220: 48 8b 47 10 ${first}\n224: 48 8b 48 08 mov 0x8(%rax),%rcx`;
    const steps = [{ through: 0x224, caption: 'It faults.' }];
    return toyScene(disassembly({ title: 'Boil', steps, ...options }), {
      texts: { 'crash.txt': oops, 'listing.txt': listing },
    }).data;
  };

  it('runs to the fault, with the printed registers in place of a stack', () => {
    expect(compiled('mov 0x10(%rdi),%rax')).toMatchObject({
      fault: { cell: 'lid+0x8', through: '%rax' },
      stack: [],
      registers: [
        { label: 'rdi', note: '0xffff888004a2c600' },
        { label: 'rax', note: '0x0000000000000000' },
      ],
    });
  });

  it.each(['mov (%rsp),%rax', 'pop %rax'])('does not guess what %s reads', (row) => {
    expect(() => compiled(row)).toThrow('no row may use the stack');
  });

  it('cannot be matched, since its offsets would be wrong', () => {
    expect(() => compiled('mov 0x10(%rdi),%rax', {})).toThrow('needs "run"');
  });
});
