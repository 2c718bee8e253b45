import { describe, expect, it } from 'vitest';
import { findingsOf, readCrash } from './index.ts';
import { accountOf } from './trace/index.ts';

const row = (address, site) => `ffffa000\`${address} fffff800\`00101000 ${site}+0x10`;
const read = (...lines) => readCrash(['0: kd> k', ...lines].join('\n'));
const links = (crash) =>
  crash.stacks.map((stack) => accountOf(crash, stack).levels.map(({ link }) => link));

const TOP = [row('00102000', 'nt!KeBugCheckEx'), row('00102040', 'nt!IofCallDriver')];
const FOOT = [row('00102900', 'kettle!Boil'), row('00102980', 'kettle!Start')];

describe('rows that were left out', () => {
  it.each([
    '...',
    '…',
    '[...]',
    '<snip>',
    '[[ gap ]]',
    '[[ gap, with a remark; and more ]]',
    '(12 frames omitted)',
    '... 3 more frames ...',
    '--- snip ---',
  ])('and marked %s are a gap on both systems, and no unread line', (mark) => {
    const linux = readCrash(`Call Trace:\n urn_fill+0x8/0x40\n${mark}\n kthread+0x8/0x40`);
    expect(links(linux)).toEqual([[null, 'gap']]);
    const windows = read(...TOP, mark, ...FOOT);
    expect(links(windows)).toEqual([[null, 'call', 'gap', 'call']]);
    expect([...linux.unreadLines, ...windows.unreadLines]).toEqual([]);
  });

  it('show in frame numbers that skip, unless those count in decimal', () => {
    const numbered = (...numbers) => read(...numbers.map((each) => `${each} kettle!Boil${each}`));
    expect(links(numbered('00', '01', '05'))).toEqual([[null, 'call', 'gap']]);
    expect(links(numbered('08', '09', '10'))).toEqual([[null, 'call', 'call']]);
  });

  it('part two stacks where the addresses jump, even past an inlined row', () => {
    const inlined = '(Inline Function) --------`-------- kettle!Lock+0x4';
    const other = [inlined, row('00902000', 'kettle!Pour'), '...', row('00902800', 'kettle!Tip')];
    expect(read(...TOP, inlined, '...', ...other).stacks).toMatchObject([
      { title: 'k', frames: { length: 3 }, boundaries: [{ before: 3 }] },
      { title: null, frames: { length: 3 }, boundaries: [{ before: 2 }] },
    ]);
  });

  it('part nothing where numbers run on, or where a program’s stack follows', () => {
    const moved = read(`00 ${TOP[0]}`, '...', `09 ${row('00902000', 'kettle!Pour')}`);
    const program = read(...TOP, '...', '00000000`0012f000 00000000`00401000 tea!main+0x10');
    expect([moved.stacks.length, program.stacks.length]).toEqual([1, 1]);
  });

  it('keep a finding from calling the next row the newest', () => {
    const words = (...lines) => JSON.stringify(findingsOf(read(...lines)));
    expect(words(...TOP, ...FOOT)).toContain('the newest frame is `Boil`');
    expect(words(...TOP, '...', ...FOOT)).not.toContain('Boil');
  });
});
