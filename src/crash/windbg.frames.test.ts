import { describe, expect, it } from 'vitest';
import { readCrash } from './index.ts';

const read = (...lines: string[]) => readCrash(lines.join('\n'));
const framesOf = (...lines: string[]) => read(...lines).stacks.flatMap((stack) => stack.frames);

const BOIL = 'a0001080 b1003011 kettle!Boil+0x40';
const FILL = 'a00010a0 b1004022 kettle!Fill+0x11';

describe('stack rows', () => {
  it('reads every column of a numbered kv row', () => {
    const row = String.raw`0a a0001080 b1003011 00000001 00000002 0000000A kettle!Boil+0x40 (FPO: [1,0,0]) (CONV: stdcall) [c:\my src\k.c @ 12]`;
    expect(framesOf(row)).toEqual([
      {
        symbol: 'Boil',
        module: 'kettle',
        offset: 0x40,
        site: 'kettle!Boil+0x40',
        source: { file: 'c:\\my src\\k.c', line: 12 },
        frameAddress: '0xa0001080',
        returnAddress: '0xb1003011',
        args: ['0x00000001', '0x00000002', '0x0000000a'],
        reliable: true,
        inline: false,
        line: 1,
      },
    ]);
  });

  it.each([
    ['kettle+0x4e1', 'kettle', null, 0x4e1],
    ['0xb1002040', null, null, null],
    ['kettle!run<unsigned int (void * cup = 0x10)+0x8', 'kettle', 'run<unsigned int', 8],
    ['nt!Stop', 'nt', 'Stop', null],
    ['<Unloaded_kettle.sys>+0x10', '<Unloaded_kettle.sys>', null, 0x10],
    ["nt! ?? ::ABC::`string'+0x1f", 'nt', "?? ::ABC::`string'", 0x1f],
    ['kettle!List<Cup *,int>::Add+0x8', 'kettle', 'List<Cup *,int>::Add', 8],
    ['kettle!Pour(int cups = 0n2)+0x8', 'kettle', 'Pour', 8],
  ])('reads the call site %s', (site, module, symbol, offset) => {
    expect(framesOf(`a0001080 b1003011 ${site}`)).toMatchObject([{ site, module, symbol, offset }]);
  });

  it('gives an inlined call no addresses', () => {
    expect(framesOf('01 (Inline Function) --------`-------- kettle!Heat+0x5')).toMatchObject([
      { symbol: 'Heat', frameAddress: null, returnAddress: null },
    ]);
  });

  it('distrusts frames from the unwind warning to the end of that stack', () => {
    const warning = ['WARNING: Stack unwind information not available. Following', 'frames may be'];
    const { stacks, unreadLines } = read(BOIL, ...warning, 'wrong.', FILL, 'kd> k', BOIL);
    expect(stacks.map(({ frames }) => frames.map((frame) => frame.reliable))).toEqual([
      [true, false],
      [true],
    ]);
    expect(unreadLines).toEqual([]);
  });

  it('keeps one stack across blank lines', () => {
    expect(read(BOIL, '', FILL).stacks).toHaveLength(1);
  });

  it('reports a line inside a stack that it cannot read', () => {
    const { stacks, unreadLines } = read('ChildEBP RetAddr', BOIL, '[sic]', FILL);
    expect(stacks[0]?.frames).toHaveLength(2);
    expect(unreadLines).toEqual([{ number: 3, text: '[sic]' }]);
  });

  it('does not let a row that was cut short swallow the next', () => {
    const { stacks, unreadLines } = read('ChildEBP RetAddr', BOIL, 'a0001090 b1003011', FILL);
    expect(stacks[0]?.frames.map((frame) => frame.frameAddress)).toEqual([
      '0xa0001080',
      '0xa00010a0',
    ]);
    expect(unreadLines.map((line) => line.number)).toEqual([3]);
  });

  it.each(['a0001080 b1003011 kettle!Boil', BOIL])('leaves the prose after %s alone', (row) => {
    expect(framesOf(row, 'Thanks')).toEqual(framesOf(row));
  });

  it('takes neither a memory dump nor a module list for frames', () => {
    const others = ['a0001080  b1003011 kettle!Boil+0x40', 'b1000000 b1008000   kettle'];
    expect(framesOf(...others, 'kd> k', FILL)).toMatchObject([{ symbol: 'Fill' }]);
  });
});

describe('other forms of row', () => {
  const sitesOf = (...lines: string[]) =>
    read(...lines).stacks.map(({ frames }) => frames.map((frame) => frame.site));

  it('knows that kb on x64 prints no Child-SP', () => {
    const args = [1, 2, 3, 4].map((digit) => `000000000000000${digit}`);
    expect(framesOf(`fffff800\`00001000 : ${args.join(' ')} : kettle!Boil+0x4`)).toMatchObject([
      {
        frameAddress: null,
        returnAddress: '0xfffff80000001000',
        inline: false,
        args: { length: 4 },
      },
    ]);
  });

  it.each([
    'operator new[]',
    'Cup::operator<<',
    'Cup::operator->',
    'Cup::operator unsigned int',
    "Cup::`scalar deleting destructor'",
    "`dynamic initializer for 'tray''",
    "`Tray::Carry'::`2'::<lambda_1>::operator()",
    'Call<void (__cdecl*)(int)>::operator()<<lambda_1> &>',
    'Cup::{dtor}',
    'Boil$filt$0',
  ])('keeps the name %s whole, with or without parameters', (symbol) => {
    for (const after of ['', '+0x8', '(int cups = 0n2)', '(char * text = "a) b")+0x8']) {
      const offset = after.endsWith('8') ? 8 : null;
      expect(framesOf(`a0001080 b1003011 kettle!${symbol}${after}`)).toMatchObject([
        { symbol, offset },
      ]);
    }
  });

  it.each([
    ['a remark', `${BOIL} <-- here`, FILL],
    ['bold type', `**${BOIL}**`, FILL],
    ["a comment's stars", ' * kettle!Boil+0x40', ' * kettle!Fill+0x11'],
    ['shortened columns', BOIL, 'a00010a0 : ... : kettle!Fill+0x11'],
    ['one address each', '0xb1002040: kettle!Boil+0x40', '0xb1003011: kettle!Fill+0x11'],
    ['an offset on the next line', 'a0001080 b1003011 kettle!Boil+', '', '0x40', FILL],
    ['no line break', `STACK_TEXT: ${BOIL} ${FILL}`, ''],
  ])('reads rows with %s', (_, ...rows) => {
    expect(sitesOf(...rows)).toEqual([['kettle!Boil+0x40', 'kettle!Fill+0x11']]);
  });

  it('reads a module alone as a frame between the rows of kc, but not after them', () => {
    expect(sitesOf('Call Site', 'kettle!Boil', 'teapot', 'kettle!Fill', 'Thanks')).toEqual([
      ['kettle!Boil', 'teapot', 'kettle!Fill'],
    ]);
  });

  it('takes neither a name in prose nor a list of names for a stack', () => {
    const prose = ['kettle!Boil+0x40', 'is one of:', '- kettle!Boil', '- kettle!Fill'];
    expect(sitesOf(...prose, 'kd> k', FILL)).toEqual([['kettle!Fill+0x11']]);
  });

  it('starts another stack at frame 00, and under a line that introduces one', () => {
    expect(sitesOf('00 a!A', '01 a!B', '00 a!C', '01 a!D')).toHaveLength(2);
    expect(sitesOf('a!A+0x1', 'a!B+0x1', 'And later:', 'a!C+0x1', 'a!D+0x1')).toHaveLength(2);
  });

  it('reports a damaged row at the head or the foot of a stack', () => {
    const { unreadLines } = read('kd> k', 'a0001070 b1003011 %%%', BOIL, 'a0001090 b1003011 %%%');
    expect(unreadLines.map((line) => line.number)).toEqual([2, 4]);
  });
});
