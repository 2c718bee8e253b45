import { expect, test } from 'vitest';
import { scaffold } from './scaffold.ts';
import { HUNG_TASKS, RESOURCES } from './test-support.ts';

const OOPS = `BUG: unable to handle kernel NULL pointer dereference at 0000000000000008
Oops: 0000 [#1] SMP
RIP: 0010:pot_tick+0x4/0x8 [kettle]
Call Trace:
 call_timer_fn+0x2b/0x130
 ? stale_call+0x10/0x20
 run_timers+0x11/0x90
`;

const lockdep = (locking: string[]) => `WARNING: possible circular locking dependency detected
the existing dependency chain (in reverse order) is:

-> #1 (&pot->lid){++++}:
       down_read+0x10/0x40
       pot_open+0x20/0x80 [kettle]

-> #0 (&pot->tap){+.+.}:
${locking.map((name) => `       ${name}+0x10/0x40\n`).join('')}       pot_drain+0x30/0x90 [kettle]
       process_one_work+0x40/0x200
`;

test('a draft teaches the telling kinds of finding, once each', async () => {
  const { files } = await scaffold('pot', OOPS + OOPS);
  expect(files['index.mdx']).toContain('\nteaches: ["null-offset"]\n');
});

test('a bare stack teaches nothing', async () => {
  const { files } = await scaffold('pot', 'Call Trace:\n boil+0x1/0x9\n pour+0x2/0x9');
  expect(files['index.mdx']).toContain('\nteaches: []\n');
});

test.each([
  ['lock_acquire', '__mutex_lock', 'mutex_lock_nested'],
  ['check_prev_add', 'validate_chain', '__lock_acquire', '_raw_spin_lock_irqsave'],
  ['lock_acquire.part.0', 'down_write'],
])('a lockdep draft blames the caller in stack #0, below %s and %s', async (...locking) => {
  const { files } = await scaffold('pot', lockdep(locking));
  expect(files['figures/stack.ts']).toMatch(/trace: 1,[^]*fault: 'pot_drain'/);
  expect(files['figures/evidence.ts']).toContain("field: 'pot_drain+0x30/0x90 [kettle]'");
  expect(files['index.mdx']).toContain('teaches: ["lockdep"]');
});

test('a function named only on the RIP line is the fault', async () => {
  const { files } = await scaffold('pot', OOPS);
  expect(files['crash.txt']).toBe(OOPS);
  expect(Object.keys(files).filter((name) => name.endsWith('.txt'))).toEqual(['crash.txt']);
  expect(files['figures/stack.ts']).toContain("fault: 'pot_tick'");
  expect(files['figures/stack.ts']).not.toContain('file:');
  expect(files['figures/evidence.ts']).toContain("field: 'pot_tick+0x4/0x8 [kettle]'");
  expect(files['model.ts']).toContain("FAILS_IN = 'pot_tick'");
});

test('the author is not asked to describe a guessed frame', async () => {
  const { files } = await scaffold('pot', OOPS.replace(/(?<=0x20|0x90)$/gm, ' [kettle]'));
  expect(files['figures/stack.ts']).toContain('run_timers:');
  expect(files['figures/stack.ts']).not.toContain('stale_call');
});

test('a draft of a hang keeps every stack, and draws no arrow that the text does not state', async () => {
  const { files } = await scaffold('pot', HUNG_TASKS);
  const figures = files['figures/waits.ts'] + files['figures/waits-2.ts'];
  expect(figures.match(/trace: \d/g)).toEqual([0, 1, 2, 3, 4].map((each) => `trace: ${each}`));
  expect(figures.match(/arrows: {}/g)).toHaveLength(2);
  expect(files['index.mdx']).toContain('<Figure id="waits" />\n\n<Figure id="waits-2" />');
  expect(files['model.ts']).toMatch(/WAITS_IN = 'pour'[^]*kind: 'deadlock'/);
});

test('a draft from !locks has the stated arrows, and blames a frame on the circle', async () => {
  const { files } = await scaffold('pot', RESOURCES);
  expect(files['figures/waits.ts'].match(/from: 'party\d',\s+to: '[^']+'/g)).toHaveLength(3);
  expect(files['model.ts']).toContain("WAITS_IN = 'Boil'");
});

test('a hang that follows an oops is not the subject', async () => {
  const { files } = await scaffold('pot', OOPS + HUNG_TASKS);
  expect(files['model.ts']).toContain("FAILS_IN = 'pot_tick'");
  expect(files).not.toHaveProperty(['figures/waits.ts']);
});

test('a draft has the reader’s words for a known frame, and no file that it can do without', async () => {
  const { files } = await scaffold('pot', lockdep(['lock_acquire']));
  expect(files['figures/stack.ts']).toContain("process_one_work: { job: 'Runs queued work");
  expect(files['figures/stack.ts']).toContain("pot_drain: { job: 'TODO");
  expect(files['figures/stack.ts']).toContain("faultLabel: 'look here'");
  expect(Object.keys(files).filter((name) => /terms|teach/.test(name))).toEqual([]);
});

test.each([OOPS, OOPS.repeat(9), HUNG_TASKS, RESOURCES, '*** Fatal System Error: 0x0000000a'])(
  'a note is two files and at most sixty lines besides its crash (%#)',
  async (text) => {
    const { 'crash.txt': _, ...files } = (await scaffold('pot', text, { note: true })).files;
    expect(Object.keys(files).sort()).toEqual(['figures.ts', 'index.mdx']);
    expect(Object.values(files).join('').split('\n').length).toBeLessThanOrEqual(60);
  },
);
