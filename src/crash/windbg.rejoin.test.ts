import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readCrash, toJson } from './index.ts';

const half = fc.integer({ min: 1, max: 0x7fffffff }).map((n) => n.toString(16).padStart(8, '0'));
const call = fc.record({
  halves: fc.array(half, { minLength: 12, maxLength: 12 }),
  module: fc.constantFrom('nt', 'kettle', 'cafe'),
  symbol: fc.option(fc.stringMatching(/^[A-Z_][A-Za-z_]{2,40}$/)),
  offset: fc.integer({ min: 1, max: 0xfffff }),
  note: fc.constantFrom('', ' (FPO: [Non-Fpo]) (CONV: stdcall)'),
  source: fc.option(
    fc.record({
      file: fc.stringMatching(/^c:(\\[a-z]{1,12}){1,6}\.c$/),
      line: fc.integer({ min: 1, max: 9999 }),
    }),
  ),
});

/** A stack as WinDbg prints it, beside the frames that it stands for. */
const stack = fc
  .record({
    calls: fc.array(call, { minLength: 1, maxLength: 6 }),
    wide: fc.boolean(),
    withArgs: fc.boolean(),
    numbered: fc.boolean(),
  })
  .map(({ calls, wide, withArgs, numbered }) => {
    const printed = calls.map(({ halves, note, ...site }, index) => {
      const words = halves.slice(0, withArgs ? (wide ? 6 : 5) : 2);
      const cells = words.map((word, at) => (wide ? `${word}\`${halves[at + 6]}` : word));
      const [frameAddress, returnAddress, ...args] = cells.map((c) => `0x${c.replace('`', '')}`);
      const columns =
        wide && withArgs ? [...cells.slice(0, 2), ':', ...cells.slice(2), ':'] : cells;
      const name = site.symbol ? `${site.module}!${site.symbol}` : site.module;
      const source = site.source ? ` [${site.source.file} @ ${site.source.line}]` : '';
      return {
        row: `${numbered ? `0${index} ` : ''}${columns.join(' ')} ${name}+0x${site.offset.toString(16)}${note}${source}`,
        frame: { ...site, frameAddress, returnAddress, args },
      };
    });
    return { rows: printed.map(({ row }) => row), frames: printed.map(({ frame }) => frame) };
  });

const WRAPPERS = {
  'between words': (width: number) => new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S+`, 'g'),
  'between words, cutting long ones': (width: number) =>
    new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S{${width}}`, 'g'),
  'at a fixed column': (width: number) => new RegExp(`.{1,${width}}`, 'g'),
};

describe('wrapped rows', () => {
  it.each(Object.entries(WRAPPERS))('gives the same frames when wrapped %s', async (_, lineOf) => {
    await fc.assert(
      fc.property(stack, fc.integer({ min: 40, max: 140 }), ({ rows, frames }, width) => {
        const wrapped = rows.flatMap((row) => row.match(lineOf(width)) ?? []);
        const crash = readCrash(['STACK_TEXT:', ...wrapped].join('\n'));
        expect(crash.stacks).toMatchObject([{ frames }]);
        expect(toJson(crash)).toEqual(toJson(readCrash(['STACK_TEXT:', ...rows].join('\n'))));
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
