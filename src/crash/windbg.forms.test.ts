import { expect, it } from 'vitest';
import { findingsOf, readCrash } from './index.ts';

const VALUES = ['00000010', '00000002', '00000000', 'b1001040'];
const EVENT = `0x000000d1 (${VALUES.map((value) => `0x${value}`).join(', ')})`;
const HEADLESS = `FAULTING_IP:
urn!Fill+40

BUGCHECK_STR:  0x50

STACK_TEXT:
a0001080 b1003011 urn!Fill+0x40
a00010a0 b1004022 urn!Open+0x11`;

it.each([
  `Der Fehlercode war: ${EVENT}. Ein Abbild wurde gespeichert.`,
  `Problem Event Name: BlueScreen\nCode: d1\n${VALUES.map((value, at) => `Parameter ${at + 1}: ${value}`).join('\n')}`,
  `urn.dmp 04/03/2025 DRIVER_IRQL_NOT_LESS_OR_EQUAL 0x000000d1 ${VALUES.join(' ')} urn.sys`,
  `Bug check code : 0x000000d1\nParameters : ${VALUES.join(' , ')}`,
])('reads one stop with its four values from %j', (text) => {
  expect(readCrash(text).incidents).toMatchObject([
    { bugcheck: 0xd1, arguments: VALUES.map((value) => ({ value: `0x${value}` })) },
  ]);
});

it('gives an analysis with no top its own stop code, fault and stack', () => {
  const { incidents, stacks } = readCrash(`The bugcheck was: ${EVENT}.\n\n${HEADLESS}`);
  expect(incidents).toMatchObject([
    { bugcheck: 0xd1, fault: null },
    { bugcheck: 0x50, fault: { symbol: 'Fill' } },
  ]);
  expect(stacks).toMatchObject([{ incident: 1 }]);
});

it("takes a 32-bit stack's word over arguments that were printed wide", () => {
  const text = `BUGCHECK_CODE: 50\nBUGCHECK_P1: ffffffffa0001000\n${HEADLESS}`;
  expect(readCrash(text).architecture).toBe('x86');
});

it('reads a row marked (T), and reports a nameless one that is damaged', () => {
  const rows = [
    'a00010c0 b1005033 (T) nt!KiTrap02+0x22',
    'fffff800`062b2b0 00000000`00000000 : 0xb1005033',
  ];
  const { stacks, unreadLines } = readCrash([HEADLESS, ...rows].join('\n'));
  expect(stacks[0].frames.at(-1).symbol).toBe('KiTrap02');
  expect(unreadLines).toMatchObject([{ text: rows[1] }]);
});

it.each(['VfPoolCheckForLeaks', 'PspCatchCriticalBreak', 'PopIrpWatchdog'])(
  'sends no one to %s, which only raises the stop',
  (name) => {
    const text = `kd> !analyze -v\nSTACK_TEXT:\n00 nt!KeBugCheckEx\n01 nt!${name}+0x10\n02 nt!IoRun+0x10`;
    const commands = findingsOf(readCrash(text)).flatMap(({ next }) => next?.command ?? []);
    expect(commands).not.toEqual([]);
    expect(commands.join()).not.toContain(name);
  },
);
