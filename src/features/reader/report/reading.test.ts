import { describe, expect, test } from 'vitest';
import { groupsOf, openingOf } from './groups.ts';
import { pack, unpack } from './packing.ts';
import { readingOf } from '../../../components/kit/reading/reading.ts';
import { renderReport } from './render.ts';

const trace = (name) => `Call Trace:\n ${name}+0x10/0x80\n toy_work+0x20/0x90\n`;
const oops = (
  address = '08',
) => `BUG: kernel NULL pointer dereference, address: 00000000000000${address}
RIP: 0010:toy_pour+0x10/0x80
${trace('toy_brew')}---[ end trace 0000000000000000 ]---
`;
const warning = ({ line = 40, pid = 7, caller = 'toy_stir' } = {}) =>
  `WARNING: CPU: ${pid % 4} PID: ${pid} at drivers/toy.c:${line} toy_check+0x10/0x80
${trace(caller)}---[ end trace 0000000000000000 ]---
`;
const many = (count, make) => Array.from({ length: count }, (_, at) => make(at)).join('');
const textsOf = ({ lines }) => lines.map(({ text }) => text.trim());
const sizes = (text) => groupsOf([readingOf(text)]).map(({ parts }) => parts.length);

function markupOf(text, choice = {}) {
  const readings = [readingOf(text)];
  const groups = groupsOf(readings);
  const chosen = { crash: openingOf(groups), repeat: 0, stack: 0, ...choice };
  return renderReport(readings, groups, chosen, []).markup;
}

describe('a part', () => {
  test('is not blamed for a bare trace before it', () => {
    const { parts } = readingOf(trace('toy_probe') + oops());
    expect(parts.map(({ incident }) => incident?.kind)).toEqual([undefined, 'oops']);
    expect(JSON.stringify(parts[1])).not.toContain('toy_probe');
  });

  test('of a bare trace holds that trace alone, however short the text', () => {
    const [part] = readingOf(`Dear Ann,\n${trace('toy_probe')}My password is tea.\n`).parts;
    expect(textsOf(part)).toEqual(['Call Trace:', 'toy_probe+0x10/0x80', 'toy_work+0x20/0x90']);
  });

  test('of a titled trace holds its title', () => {
    const title = 'PID: 7  TASK: ffff888000001000  CPU: 1  COMMAND: "tea"';
    const [part] = readingOf(
      `${title}\n #0 [ffffc90000013e48] toy_probe at ffffffff81001000\n`,
    ).parts;
    expect(textsOf(part)[0]).toBe(title);
  });

  test('holds no stranger from lines that were run together, and keeps their true number', () => {
    const rows = ['usb 1-1: SerialNumber: 77AB', ...oops().trim().split('\n'), 'wlan0: joined'];
    const text = `\n${rows.map((row, at) => `[   12.00000${at}] ${row}`).join(' ')}\n`;
    const [part] = readingOf(text).parts;
    expect(JSON.stringify(part)).not.toMatch(/SerialNumber|wlan0/);
    expect(textsOf(part)).toContain('toy_brew+0x10/0x80');
    const numbers = [...part.lines.map(({ number }) => number), part.stacks[0].frames[0].line];
    expect(new Set(numbers)).toEqual(new Set([2]));
  });

  test('of a debugger’s scraps holds what was read, and none of the talk around it', () => {
    const own = [
      'eax=00000018 ebx=00000000 ecx=00000001 edx=00000002 esi=00000003 edi=00000004',
      'struct _POT * 0x81001000',
      '+0x000 Lid : 0x00000001',
      '+0x004 Spout : (null)',
    ];
    const text = `Hello Ann,\n${own[0]}\nand then\nkd> ?? pot\n${own.slice(1).join('\n')}\nRegards, Bo\n`;
    expect(readingOf(text).parts.map(textsOf)).toEqual([own]);
  });
});

describe('repeats', () => {
  test('are one group, whichever processor and task printed them', () => {
    expect(sizes(many(250, (pid) => warning({ pid })) + oops())).toEqual([250, 1]);
  });

  test.each([
    ['source line', warning() + warning({ line: 41 })],
    ['caller', warning() + warning({ caller: 'toy_shake' })],
    ['address', oops() + oops('10')],
  ])('are not reports that differ in their %s', (_, text) => {
    expect(sizes(text)).toEqual([1, 1]);
  });

  test('can each be chosen', () => {
    const text = many(250, (pid) => warning({ pid }));
    expect(markupOf(text)).toContain('<option value="200">Go to repeats 201 to 250');
    expect(markupOf(text, { repeat: 200 })).toContain('<option value="249">');
  });
});

test('the list opens on an oops after 250 different warnings, and leads to the rest', () => {
  const text = many(250, (at) => warning({ line: at + 1 })) + oops();
  const markup = markupOf(text);
  expect(markup).toContain('value="250" checked');
  expect(markup).toContain('<option value="100">101 to 200');
  expect(markupOf(text, { crash: 100 })).toContain('id="crash-199"');
});

test('the marks fall on the fault’s own address and Code line', () => {
  const text = oops()
    .replace('Call', 'Code: 90 90 <8b> 47 08 c3\nCall')
    .replace('---[', 'RIP: 0033:0x7f0000001000\nCode: 0f 05 <48> 3d 01 f0\n---[');
  const marked = [...markupOf(text).matchAll(/"printed-field">(.*?)</g)].map(([, it]) => it);
  expect(marked).toEqual(expect.arrayContaining(['0000000000000008', '&lt;8b&gt;']));
  expect(marked).not.toContain('&lt;48&gt;');
});

test('a crash too long to show says so, and its chosen stack is among the lines', () => {
  const rows = many(6000, () => ' toy_loop+0x10/0x80\n');
  const freed = `Freed by task 7:\n toy_late+0x10/0x80\n toy_work+0x20/0x90\n`;
  const text = `BUG: KASAN: use-after-free in toy_brew+0x10/0x80\n${trace('toy_brew')}${rows}${freed}`;
  const markup = markupOf(text, { stack: 1 });
  const dump = markup.slice(markup.indexOf('id="dump"'));
  expect(dump.slice(0, 300)).toContain('The rest are neither shown nor saved');
  expect(dump.includes('toy_late')).toBe(true);
});

test('what is kept for the way back is the same result, without the rest of the log', async () => {
  const readings = [readingOf(`Accepted password for ann\n${warning()}${oops()}`)];
  const unpacked = await unpack(await pack(readings));
  expect(unpacked).toEqual(readings);
  expect(JSON.stringify(unpacked)).not.toContain('password');
});
