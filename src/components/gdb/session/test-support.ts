/** A tiny invented recording, in the shapes that gdb prints. */
import type { Answers, RecordedFrame, Recording } from '../../kit/labs/recording.ts';
import type { Lab } from './lab.ts';

const texts: string[] = [];

function answers(said: Record<string, string>): Answers {
  return Object.fromEntries(
    Object.entries(said).map(([command, text]) => [command, texts.push(`${text}\n`) - 1]),
  );
}

const CODE: Record<number, string> = {
  20: 'int inner(struct r *req)',
  21: '{',
  40: 'int outer(void)',
  41: '{',
};
export const DRIVER = Array.from(
  { length: 60 },
  (_, at) => `${CODE[at + 1] ?? `/* ${at + 1} */`}\n`,
).join('');

export const FRAMES = [
  '#0  inner (req=0xffff888000000a00) at driver.c:28',
  '#1  0xffffffffa0000040 in outer () at driver.c:42',
  '#2  0xffffffff81000100 in kthread () at kernel/kthread.c:376',
];

function frame(level: number, name: string, line?: number, said = {}): RecordedFrame {
  const source = line ? { file: 'driver.c', line } : undefined;
  return { says: `${FRAMES[level]}\n`, function: name, source, answers: answers(said) };
}

const INNER = {
  'info args': 'req = 0xffff888000000a00',
  'info locals': 'No locals.',
  'info registers rip': 'rip            0xffffffffa0000010  0xffffffffa0000010 <inner+16>',
  'print $rip': '$ = (void (*)()) 0xffffffffa0000010 <inner+16>',
  'print req': '$ = (struct r *) 0xffff888000000a00',
  'print *req': '$ = {flags = 10, queue = 0xffff888000000b00, name = "<b>"}',
  'print req->flags': '$ = 10',
  'print/x req->flags': '$ = 0xa',
  'print &req->flags': '$ = (int *) 0xffff888000000a00',
  'print req->queue': '$ = (struct q *) 0xffff888000000b00',
  'print *req->queue': '$ = {slots = {0, 0, 7, 0}}',
  'print req->queue->slots[2]': '$ = 7',
  'print *req->gone': 'Cannot access memory at address 0x0',
  'print sizeof(*req)': '$ = 32',
  'x/4gx $rsp': [
    '0xffffc90000000f00:\t0x0000000000000001\t0x0000000000000002',
    '0xffffc90000000f10:\t0x0000000000000003\t0x0000000000000004',
  ].join('\n'),
  'x/2i $rip':
    '=> 0xffffffffa0000010 <inner+16>:\tmov    (%rax),%edx\n   0xffffffffa0000012 <inner+18>:\tret',
};

export const RECORDING: Recording = {
  digest: '',
  kernel: '6.1',
  gdb: '13.1',
  report: '',
  texts,
  answers: answers({
    'info threads': '* 1    Thread 1.1 (CPU#0 [running])',
    'lx-ps': '0xffff888000001000   31  trigger',
    'thread apply all backtrace': 'Thread 1',
    'ptype/o struct q': 'type = struct q {',
    'print *(struct q *)0xffff888000000b00': '$ = {slots = {0, 0, 7, 0}}',
    'list *(inner+0x2f)': '0xffffffffa000002f is in inner (driver.c:21).',
  }),
  threads: [
    {
      select: 'thread 1',
      says: '[Switching to thread 1 (Thread 1.1)]\n',
      answers: answers({ backtrace: FRAMES.join('\n'), 'backtrace full': 'in full' }),
      frames: [
        frame(0, 'inner', 28, INNER),
        frame(1, 'outer', 42, { 'print tries': '$ = 3' }),
        frame(2, 'kthread'),
      ],
    },
    {
      select: 'lab-task 31',
      says: 'Task 31\n',
      answers: answers({ backtrace: FRAMES.slice(0, 2).join('\n') }),
      frames: [frame(0, 'schedule'), frame(1, 'outer', 42, { 'print waited': '$ = 255' })],
    },
  ],
  functions: { inner: { file: 'driver.c', line: 20 }, outer: { file: 'driver.c', line: 40 } },
  stack: { from: '', words: [] },
};

export const LAB: Lab = {
  ...RECORDING,
  sources: { 'driver.c': DRIVER, 'trigger.c': 'int main;\n' },
};
