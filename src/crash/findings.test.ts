import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  bugcheck,
  crashWith,
  fault,
  findingIn,
  frame,
  kindsIn,
  withFrames,
  wordsOf,
} from './findings.test-support.ts';
import { findingsOf } from './findings/index.ts';

test.each([
  ['kasan', 'BUG: KASAN: slab-use-after-free in boil', 'kasan', 'marked as freed'],
  ['kasan', 'BUG: KASAN: double-free or invalid-free in boil', 'kasan', 'or was never allocated'],
  ['lockdep', 'WARNING: possible circular locking dependency detected', 'lockdep', 'is possible'],
  ['warning', 'WARNING: CPU: 0 PID: 1 at a.c:1 boil', 'warning', 'written to report'],
  ['warning', 'refcount_t: underflow; use-after-free.', 'refcount', 'count of references'],
  ['warning', 'WARNING: CPU: 0 PID: 1 at lib/refcount.c:28', 'refcount', 'says which way'],
  ['oops', 'kernel BUG at lib/list_debug.c:53!', 'list-corruption', 'linked list'],
  ['oops', 'kernel BUG at mm/slub.c:1!', 'assertion', 'on purpose'],
  ['hung task', 'INFO: task a:1 blocked for more than 120 seconds.', 'hung-task', 'over 120'],
  ['lockup', 'BUG: soft lockup - CPU#1 stuck for 22s!', 'lockup', '22 seconds'],
  ['panic', 'Kernel panic - not syncing: Attempted to kill init!', 'panic', '`init`'],
] as const)('the %s headline "%s" is explained', (kind, headline, finding, words) => {
  expect(wordsOf(crashWith({ kind, headline }), finding)).toContain(words);
});

test("an assertion's line and condition are read from x86 arguments alone", () => {
  const frames = [
    frame('RtlAssert', { args: ['0xb1009000', '0xb1009040', '0x64'] }),
    frame('Boil'),
  ];
  const on = (architecture: 'x86' | 'x64') =>
    findingIn(
      withFrames(crashWith({}, { platform: 'windows', architecture }), frames),
      'assertion',
    );
  expect(on('x86')).toMatchObject({
    working: [expect.stringContaining('= 100')],
    next: { command: 'da 0xb1009000' },
  });
  expect(on('x64')).toMatchObject({ working: [], next: { command: 'uf kettle!Boil' } });
});

test('neither a guessed frame nor a name that merely contains "assert" is an assertion', () => {
  const frames = [frame('reset_control_assert'), frame('RtlAssert', { reliable: false })];
  expect(kindsIn(withFrames(crashWith({}), frames))).toEqual(['call-site', 'guessed-frames']);
});

test('the next command looks past the frames that only report', () => {
  const frames = ['dump_stack', 'kasan_report', '__asan_load8', 'pour'].map((name) =>
    frame(name, { module: null }),
  );
  const crash = withFrames(crashWith({ kind: 'kasan' }), frames);
  expect(findingIn(crash, 'kasan')?.next?.command).toBe('scripts/faddr2line vmlinux pour+0x10');
});

test('the frame under a trap handler is named as the one that faulted', () => {
  const frames = ['KeBugCheckEx', 'KiPageFault', 'Pour'].map((name) =>
    frame(name, { module: 'nt' }),
  );
  expect(wordsOf(withFrames(bugcheck(0xd1, []), frames), 'call-site')).toContain(
    '`Pour` took a page fault',
  );
});

test('modules without symbols are named', () => {
  const crash = withFrames(bugcheck(0xe2, []), [frame(null), frame(null, { module: null })]);
  expect(wordsOf(crash, 'missing-symbols')).toMatch(/for 1 frame\.\n.*`kettle`/);
});

test('the pointer comes before the error code, and no command is offered twice', () => {
  const crash = crashWith({
    address: '0x8',
    errorCode: '0x0',
    fault: fault(null, { module: null }),
  });
  expect(findingsOf(crash).map(({ kind, next }) => [kind, next?.command])).toEqual([
    ['null-offset', 'scripts/faddr2line vmlinux boil+0x10'],
    ['error-code', undefined],
  ]);
});

test('every crash gets a command, and no text from the crash gets into one or into the words', () => {
  const hostile = fc
    .constantFrom(';', '$(', '`', '\n', '"', "'", ' ', '|', '<', '\x1b')
    .map((mark) => `x${mark}EVIL`);
  const value = fc.oneof(
    hostile,
    fc.bigInt(0n, 2n ** 64n - 1n).map((each) => `0x${each.toString(16)}`),
  );
  const crashes = fc
    .record({
      kind: fc.constantFrom('oops', 'bugcheck', 'warning', 'kasan', 'hung task', 'panic'),
      platform: fc.constantFrom('linux', 'windows'),
      code: fc.constantFrom(null, 0x7e, 0xd1, 0x9f),
      symbol: fc.oneof(hostile, fc.constantFrom('boil', null)),
      module: fc.oneof(hostile, fc.constant('kettle')),
      text: hostile,
      word: value,
    })
    .map(({ kind, platform, code, symbol, module, text, word }) => {
      const incident = {
        kind,
        headline: `WARNING ${text}`,
        bugcheck: code,
        arguments: Array.from({ length: 4 }, () => ({ value: word, meaning: text })),
        address: word,
        registers: { rax: word, [text]: word },
        fault: fault(`${text} [rax]`, { symbol, module }),
      };
      const frames = [frame('RtlAssert', { args: [word] }), frame(symbol, { module })];
      return withFrames(crashWith(incident, { platform, architecture: 'x86' }), frames);
    });
  fc.assert(
    fc.property(crashes, (crash) => {
      const findings = findingsOf(crash);
      expect(findings.some(({ next }) => next)).toBe(true);
      expect(JSON.stringify(findings.map(({ quote, ...words }) => words))).not.toMatch(/EVIL/i);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test('each stack is looked at a fixed number of times, however many incidents there are', () => {
  const looksPerStack = (incidents: number) => {
    let looks = 0;
    const crash = crashWith({ address: '0x8' });
    const stacks = Array.from({ length: incidents }, (_, index) => ({
      title: null,
      frames: [frame('boil')],
      boundaries: [],
      get incident() {
        looks += 1;
        return index;
      },
    }));
    findingsOf({ ...crash, stacks, incidents: stacks.flatMap(() => crash.incidents) });
    return looks / incidents;
  };
  expect(looksPerStack(200)).toBe(looksPerStack(2));
});
