import { describe, expect, test } from 'vitest';
import { findingsOf, readCrash } from './index.ts';

const word = (value: number) => `ffffa000\`${value.toString(16).padStart(8, '0')}`;
/** Each row returns to `ffffa000`00100N00`, where N is its place from 1. */
const stack = (...sites: string[]) => [
  'Child-SP          RetAddr           Call Site',
  ...sites.map((site, at) => `${word(at * 0x40)} ${word(0x100100 + at * 0x100)} ${site}`),
];
const analysis = (title: string, ...values: string[]) => [
  title,
  'Arguments:',
  ...values.map((value, at) => `Arg${at + 1}: ${value.padStart(16, '0')}, as printed`),
  '',
];
const read = (...lines: (string | string[])[]) => readCrash(lines.flat().join('\n'));
const findings = (...lines: (string | string[])[]) => findingsOf(read(...lines));
const commands = (...lines: (string | string[])[]) =>
  findings(...lines).flatMap(({ next }) => next?.command ?? []);
const words = (...lines: (string | string[])[]) =>
  findings(...lines)
    .flatMap(({ statement, working }) => [statement, ...working])
    .join('\n');

const [CODE, DATA] = ['fffff80000102020', 'ffffb00000004000'];
const POOL = analysis('BAD_POOL_HEADER (19)', '22', DATA, '0', '0');
const STOP = 'nt!KeBugCheckEx';
const REGISTERS = [`rax=${DATA} rbx=${DATA} rip=${CODE}`, 'kettle!Pour+0x20:', `${CODE} 90 nop`];

describe('the next command', () => {
  test.each([
    [
      'uf kettle!Drain',
      [STOP, 'nt!ExpCheckTag+0x1b88', 'nt!ExFreePoolWithTag+0x9', 'kettle!Drain+0x4'],
    ],
    ['ub kettle+0x1040', [STOP, 'nt!KiPageFault+0x9', 'kettle+0x1040']],
    ['uf kettle!Fill', [STOP, 'nt!KiPageFault+0x9', 'kettle!memcpy+0x8', 'kettle!Fill+0x4']],
    ['ub 0xffffa00000100100', [STOP, 'kettle!Shelf<Cup>::Take+0x4']],
    ['ub 0xffffa00000100100', [STOP, 'cafe+0x1040']],
    ['lm t n', [STOP, 'nt!KiPageFault+0x9', '<Unloaded_kettle.sys>+0x20']],
    [
      'uf nt!IopWork',
      [
        STOP,
        'nt!KiPageFault+0x9',
        'nt!IopWork+0x4',
        'nt!KiInterruptDispatch+0x9',
        'idler!Spin+0x4',
      ],
    ],
    [
      'uf idler!Spin',
      [STOP, 'nt!KiUpdateRunTime+0x9', 'nt!KiInterruptDispatch+0x9', 'idler!Spin+0x4'],
    ],
    ['uf nt!NtClose', [STOP, 'nt!NtClose+0x4', 'nt!KiSystemServiceCopyEnd+0x9', 'brew!main+0x4']],
  ])('is %s for %j', (command, sites) => {
    expect(commands(POOL, stack(...sites))[0]).toBe(command);
  });

  test('lists the function into which a frame was inlined', () => {
    const inline = '(Inline Function) --------`-------- kettle!Tip+0x8';
    const rows = stack(STOP, 'kettle!Pour+0x20').toSpliced(2, 0, inline);
    expect(commands(POOL, rows)).toEqual(['uf kettle!Pour']);
  });

  test("leaves a watchdog's own stack alone", () => {
    const title = analysis('CLOCK_WATCHDOG_TIMEOUT (101)', '8', '0', DATA, '1');
    expect(commands(title, stack(STOP, 'idler!Spin+0x4'))).toEqual(['!running -i -t']);
  });

  test('is none that the text holds the output of', () => {
    const title = analysis('SYSTEM_SERVICE_EXCEPTION (3b)', 'c0000094', CODE, DATA, '0');
    expect(commands(title)).toEqual([`.cxr 0x${DATA}; kv`]);
    expect(commands(title, '0: kd> .cxr ffffb000`00004000; k')).toEqual([`u 0x${CODE}`]);
    expect(commands(title, `CONTEXT:  ${DATA} -- (.cxr 0x${DATA})`, REGISTERS)).toEqual([
      'uf kettle!Pour',
    ]);
    expect(commands(POOL)).toEqual(['kv']);
  });
});

describe('the access', () => {
  test('is read from a label, even with no stop code', () => {
    expect(words('WRITE_ADDRESS:  fffffffffffffff0')).toMatch(
      /write to `0xf+0`[^]*null minus `0x10`/,
    );
  });

  test("has its own crash's width, in a text from two machines", () => {
    const narrow = 'BugCheck 8E, {c0000005, b1002040, a0001000, 0}';
    const wide = `BugCheck 50, {ffffffffffffffe8, 0, ${CODE}, 0}`;
    expect(words(narrow, wide)).toContain('wraps round to `0xffffffffffffffe8`');
  });

  test('is not made up from an address of all ones', () => {
    const text = `BugCheck 1E, {ffffffffc0000005, ${CODE}, 0, ffffffffffffffff}`;
    expect(words(text)).not.toMatch(/the address used|a read|tried to/);
    expect(commands(text)).toEqual([`u 0x${CODE}`]);
  });

  test('goes by the arguments where the label only copies them', () => {
    const fetch = analysis('DRIVER_IRQL_NOT_LESS_OR_EQUAL (d1)', '18', '2', '8', '18');
    expect(words(fetch, 'READ_ADDRESS:  0000000000000018')).not.toMatch(/read|field/);
    const pointers = analysis('KMODE_EXCEPTION_NOT_HANDLED (1e)', 'c0000005', CODE, DATA, DATA);
    expect(words(pointers, `WRITE_ADDRESS:  ${DATA}`)).not.toContain('tried to');
  });
});

describe('symbols', () => {
  const about = (...lines: (string | string[])[]) =>
    findings(...lines).find(({ kind }) => kind === 'missing-symbols');
  const COMPLAINT = '*** ERROR: Symbol file could not be found.  Defaulted to export symbols for';

  test.each([
    `${COMPLAINT} ntkrnlmp.exe -`,
    '***** Kernel symbols are WRONG.',
    'WRONG_SYMBOLS_SIZE: 1000',
  ])('are said to be wrong after %s', (complaint) => {
    const text = [...POOL, complaint, ...stack(STOP, 'nt!IoBrew+0x40')];
    expect(about(text)).toMatchObject({ next: { command: '.symfix+; .reload' } });
    expect(commands(text).filter((command) => command.startsWith('.symfix'))).toHaveLength(1);
    expect(about(text)?.lead).toBeUndefined();
    expect(words(text) + commands(text).join()).not.toContain('IoBrew');
  });

  test('are trusted where the stack has a name that only they could give', () => {
    const fault = ['FAULTING_IP:', 'nt!MiBrew+40', `${CODE} 90 nop`];
    expect(
      about(POOL, `${COMPLAINT} ntkrnlmp.exe`, fault, stack('nt!MiBrew+0x40')),
    ).toBeUndefined();
  });

  test('are trusted again after they are reloaded', () => {
    expect(
      about(`${COMPLAINT} kettle.sys`, 'kd> .reload', stack('kettle!Pour+0x4')),
    ).toBeUndefined();
  });

  test.each([
    [true, [STOP, 'nt!IoBrew+0x2140']],
    [false, [STOP, 'nt!MiBrew+0x1b2140', 'nt!IoBrew+0x2140']],
    [true, ['kettle!Init+0x1400', 'kettle!Init+0x2800']],
    [false, ['kettle!Pour+0xa6800', 'kettle!Fill+0x28']],
  ])('are suspected (%s) from the offsets in %j', (isSuspect, sites) => {
    expect(about(stack(...sites))?.lead ?? false).toBe(isSuspect);
  });
});

describe('a session', () => {
  test('that prints one analysis twice has one crash', () => {
    expect(read(POOL, 'kd> !analyze -show', POOL).incidents).toHaveLength(1);
    expect(read(POOL, 'Loading Dump File [b.dmp]', POOL).incidents).toHaveLength(2);
  });

  test.each(['kd> .frame /r 2', 'kd> r'])('shows no fault in the registers after %s', (prompt) => {
    expect(read(POOL, prompt, REGISTERS).incidents).toMatchObject([{ fault: null }]);
  });

  test.each(['kettle!Pour+0x20', 'kettle!Pour', '#3 - kettle!Pour+0x20 and so on'])(
    'has the lone row %s read or reported',
    (row) => {
      for (const text of [
        [...POOL, row],
        [row, ...POOL],
        [...stack(STOP), 'kd> g', row],
      ]) {
        expect(read(text).unreadLines).toEqual([{ number: text.indexOf(row) + 1, text: row }]);
      }
    },
  );
});

describe('the rows above the first telling frame', () => {
  test.each([
    [[STOP], '`nt`'],
    [['0xffffa000`00009000', '0x80'], '2 rows in no known module'],
    [[STOP, '0x80'], '`nt` and 1 row in no known module'],
    [[STOP, 'kettle!memcpy+0x8'], '`nt` and the routines that only report, wait or copy'],
  ])('%j are called %s', (above, aside) => {
    expect(words(POOL, stack(...above, 'kettle+0x1040'))).toContain(
      `Setting aside ${aside}, the newest frame is \`kettle+0x1040\`.`,
    );
  });

  test('are not counted as lacking symbols if they lie in no module', () => {
    expect(words(POOL, stack('0x80', 'kettle+0x1040'))).toContain(
      'gives a module but no function name for 1 frame.',
    );
  });
});
