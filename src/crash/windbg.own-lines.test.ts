import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readCrash } from './index.ts';

const fixture = (name: string) =>
  readFileSync(new URL(`fixtures/windows/${name}.txt`, import.meta.url), 'utf8').split('\n');

function read(lines: string[]) {
  return readCrash(lines.join('\n')).incidents.map(({ time, task, lines: own }) => ({
    time,
    task,
    lines: own.map((number) => lines[number - 1]),
  }));
}

const printed = (lines: string[]) => lines.filter((line) => line !== '');
const opening = (day: number) => [
  String.raw`Loading Dump File [C:\Users\ada\Desktop\MEMORY.DMP]`,
  String.raw`Symbol search path is: srv*C:\Users\ada\symbols`,
  `Debug session time: Tue Mar  ${day} 09:15:02.000 2025 (UTC + 1:00)`,
];

test.each(['analyze-x86', 'analyze-x64', 'exception-arm64'])(
  'a mail that quotes %s gives all of that output, and nothing else',
  (name) => {
    const output = fixture(name);
    const mail = ['Date: Tue, 4 Mar 2025 10:00:00', 'Hello, Ada here:', ...output, 'Regards, Ada'];
    expect(read(mail)).toEqual([{ time: null, task: null, lines: printed(output) }]);
  },
);

test('each dump of a session has its own time and process, and none of its paths', () => {
  const [first, second] = read([
    ...opening(4),
    ...fixture('analyze-x86'),
    'PROCESS_NAME:  brew.exe',
    'ANALYSIS_SESSION_HOST:  ADA-LAPTOP',
    String.raw`0: kd> .sympath+ C:\Users\ada\build`,
    ...opening(5),
    ...fixture('analyze-x64'),
  ]);
  expect(first).toMatchObject({ time: expect.stringContaining('Mar  4'), task: 'brew.exe' });
  expect(second).toMatchObject({ time: expect.stringContaining('Mar  5'), task: null });
  expect([first, second].flatMap((each) => each?.lines).join()).not.toMatch(/\bada\b/i);
});

test('an event has its own date, and none of the events around it', () => {
  const event = (minute: number, words: string) => [
    'Log Name:      System',
    `Date:          3/4/2025 9:${minute}:02 AM`,
    'Computer:      ada-laptop',
    words,
  ];
  const stop = fixture('event-log')[0] ?? '';
  const log = [...event(10, 'Ada logged on.'), ...event(15, stop), ...event(20, 'Ada logged off.')];
  expect(read(log)).toEqual([
    {
      time: '3/4/2025 9:15:02 AM',
      task: null,
      lines: ['Date:          3/4/2025 9:15:02 AM', stop],
    },
  ]);
});

test('a remark between the rows of a stack is left out, and a wrapped row is kept whole', () => {
  const rows = [
    'BugCheck D1, {10, 2, 1, b1002040}',
    'a0001080 b1003011 00000001 00000002 00000003',
    'kettle!Boil+0x40',
    'a00010a0 b2000410 00000004 00000005 00000006 kettle!Fill+0x11',
  ];
  expect(read(rows.toSpliced(3, 0, 'Ada thinks that this is hers'))[0]?.lines).toEqual(rows);
});
