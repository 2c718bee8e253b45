// What gdb prints here was checked against gdb 13.1, on a program with the same lines.
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Session } from './session.ts';
import { completions, nextCommands } from './suggest.ts';
import { FRAMES, LAB } from './test-support.ts';

/** The reply to each of some commands, which `;` parts. */
function replies(commands: string) {
  const session = new Session(LAB);
  return commands.split(';').map((command) => session.run(command));
}

function last(commands: string) {
  return replies(commands).at(-1);
}

describe('spelling', () => {
  test.each([
    ['backtrace', ['bt', 'where', 'ba', 'i s', '  bt  ', 'bt 9']],
    ['backtrace full', ['bt f', 'bt -full', 'where full']],
    ['thread apply all backtrace', ['t a a bt', 'thread  apply all where']],
    ['info locals', ['i lo', 'inf  local']],
    ['info threads', ['i th']],
    ['info registers rip', ['i r rip', 'info reg $rip']],
    ['print $rip', ['p $pc']],
    ['print *req', ['p*req', 'p * req', 'p *(req)', 'p (*req)']],
    ['print req->flags', ['p req.flags', 'p (*req).flags', 'p req -> flags', 'p (req)->flags']],
    ['print/x req->flags', ['p/x req.flags', 'p /x req->flags']],
    ['print &req->flags', ['p &(req->flags)']],
    ['print req->queue->slots[2]', ['p (*(*req).queue).slots[ 0x2 ]']],
    ['print sizeof(*req)', ['p sizeof *req', 'p sizeof (*req)']],
    ['print *(struct q *)0xffff888000000b00', ['p *(struct  q*) 0X0FFFF888000000B00']],
    ['ptype/o struct q', ['pt /o struct q']],
    ['x/4gx $rsp', ['x/4xg $sp', 'x /4gx$rsp']],
    ['list *(inner+0x2f)', ['l *inner + 47']],
  ])('%s', (full, others) => {
    const output = last(full)?.output;
    expect(output).toBeTruthy();
    for (const other of others) expect(last(other)?.output, other).toBe(output);
  });

  test.each([
    'i r pc',
    'i l',
    'pr req',
    'BT',
    'p REQ',
    'p r eq',
    'p/d req->flags',
    'p (*req)->flags[0]',
    'p *req.flags',
    'p (int)req',
    'p $1',
    'x/5gx $rsp',
    'x/4x $rsp',
    'bt 0',
    'list constructor',
    'list trigger.c:inner',
  ])('%s is not taken for something else', (command) => {
    expect(last(command)?.output).toBeUndefined();
    expect(last(command)?.notes?.[0]?.words).toContain('not recorded');
  });

  test('a smaller count gives the start of the answer', () => {
    expect(last('bt 1')?.output).toBe(`${FRAMES[0]}\n(More stack frames follow...)`);
    expect(last('x/i $pc')?.output).toBe('=> 0xffffffffa0000010 <inner+16>:\tmov    (%rax),%edx');
    expect(last('x/3xg $sp')?.output).toMatch(/0002\n\w+f10:\t0x0+3$/);
  });
});

test('only values are numbered, and a number stands for its value in any frame', () => {
  const outputs = replies('p req;p *req->gone;;up;p $1->flags;p/x $;p *$1->queue');
  expect(outputs.map((each) => each?.output?.slice(0, 12))).toEqual([
    '$1 = (struct',
    'Cannot acces',
    'Cannot acces',
    '#1  0xffffff',
    '$2 = 10',
    '$3 = 0xa',
    '$4 = {slots ',
  ]);
});

describe('moving', () => {
  test.each([
    ['up', FRAMES[1]],
    ['up;', FRAMES[2]],
    ['frame function outer', FRAMES[1]],
    ['up 2;do', FRAMES[1]],
    ['f 2;down 9', FRAMES[0]],
    ['f 1;f', FRAMES[1]],
    ['f 1;up 9;f', FRAMES[1]],
    ['f 1;t 1;f', FRAMES[0]],
    ['lab-task 31;up;p waited', '$1 = 255'],
  ])('%s', (commands, output) => expect(last(commands)?.output).toBe(output));

  test.each(['down', 'f 3', 't 2', 'lab-task 1'])('%s is refused in our words', (command) => {
    expect(last(command)).toEqual({ command, notes: [expect.anything()] });
  });
});

describe('list', () => {
  test.each([
    ['l;l;l -;l -;l -;l -;l -;l', '23-32 33-42 23-32 13-22 3-12 1-2 no 3-12'],
    ['up;l;;;', 'no 37-46 47-56 57-60 no'],
    ['l -;', '23-32 13-22'],
    ['l 3;l 58;l 64;l 66', '1-10 53-60 59-60 no'],
    ['l 10, 12;l;l 10,;l ,30;l 55,100', '10-12 13-22 10-19 21-30 55-60'],
    ['l inner;;l inner,outer;l driver.c:5,8', '16-25 26-35 21-41 5-8'],
    ['l *(inner+0x2f);', 'no 26-35'],
    ['l trigger.c:1;l 1;f;l', '1-1 1-1 no 23-32'],
    ['f 2;l;l 30;l driver.c:30;l', 'no no no 25-34 35-44'],
  ])('%s', (commands, ranges) => {
    const listed = replies(commands).map((each) => {
      const numbers = each?.output?.match(/^\d+(?=\t)/gm);
      return numbers ? `${numbers[0]}-${numbers.at(-1)}` : 'no';
    });
    expect(listed.join(' ')).toBe(ranges);
  });

  test('prints each line after its number', () => {
    expect(last('l 20,21')?.output).toBe('20\tint inner(struct r *req)\n21\t{');
  });

  test('says that a kernel frame has no source', () => {
    expect(last('f 2;l')?.notes?.[0]).toMatchObject({
      words: expect.stringContaining('none of the kernel’s source'),
      commands: expect.arrayContaining(['frame 1']),
    });
  });
});

test.each(['c', 'n', 'si', 'b inner', 'set var n = 1', 'p req = 0', 'fin'])(
  '%s cannot run',
  (command) => {
    expect(last(command)?.notes?.[0]?.words).toContain('nothing can be run');
  },
);

test('a miss names the nearest commands, and the way to a frame that has it', () => {
  expect(last('p req->flag')?.notes?.[0]?.commands?.[0]).toBe('print req->flags');
  expect(last('p tries')?.notes?.[0]?.commands).toEqual(['frame 1', 'print tries']);
  expect(last('p waited')?.notes?.[0]?.commands).toEqual([
    'lab-task 31',
    'frame 1',
    'print waited',
  ]);
});

test.each([
  ['p 0xffff8880009299e0 - 0xffff888000929900', '224, or 0xe0'],
  ['p/x 8*24', '192, or 0xc0'],
  ['p 1 - 17', '-16, or -0x10'],
])('%s is worked out in our words, and never as gdb’s', (command, result) => {
  expect(last(command)).toEqual({
    command,
    notes: [{ words: `That command was not recorded. We work it out as ${result}.` }],
  });
});

test.each(['p 1 / 0', 'p 010 + 1'])('%s is not worked out', (command) => {
  expect(last(command)?.notes?.[0]?.words).toContain('The nearest');
});

test('backtrace with a negative count gives the oldest frames', () => {
  expect(last('bt -2')?.output).toBe(FRAMES.slice(1).join('\n'));
});

test('it offers ways to finish a line, and to follow an answer', () => {
  const { place } = new Session(LAB);
  const leads = (command: string) => nextCommands(LAB, place, command, last(command)?.output)[0];
  expect(completions(LAB, place, 'p req->q')).toEqual([
    'print req->queue',
    'print req->queue->slots[2]',
  ]);
  expect(['i args', 'p req', 'p *req', 'bt', 'lx-ps'].map(leads)).toEqual([
    'print *req',
    'print *req',
    'print *req->queue',
    'frame 0',
    'lab-task 31',
  ]);
});

test('whatever is typed, an answer to print is a recorded one', () => {
  const pieces = [
    'req',
    '->',
    '.',
    'queue',
    'flags',
    '*',
    '&',
    '(',
    ')',
    '[',
    ']',
    '2',
    '0x',
    '$',
    ' ',
    '/',
    '\\',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces)), (typed) => {
      const { output, notes } = last(`p ${typed.join('')}`) ?? {};
      if (output === undefined) expect(notes).not.toEqual([]);
      else expect(LAB.texts).toContain(`${output.replace('$1', '$')}\n`);
    }),
  );
});
