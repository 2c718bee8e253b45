import { describe, expect, it } from 'vitest';
import { readCrash } from './index.ts';

const RIP = 'RIP <ffffffff88001234>{:kettle:boil+20} RSP <ffff810000002f00>';

describe('a Linux 2.6 oops', () => {
  it('gives the place, with its offset read as decimal, the bytes and the registers', () => {
    expect(readCrash(`Code: 48 8b 07 c3\n${RIP}`)).toMatchObject({
      platform: 'linux',
      fault: { module: 'kettle', symbol: 'boil', offset: 20, bytes: ['48', '8b', '07', 'c3'] },
      registers: { rip: '0xffffffff88001234', rsp: '0xffff810000002f00' },
    });
  });

  it('names no module for a function in the kernel itself', () => {
    const { fault } = readCrash('RIP <ffffffff80001234>{pour+0}');
    expect(fault).toMatchObject({ module: null, symbol: 'pour', offset: 0, bytes: [] });
  });

  it('is read through mail quoting and a wrapped RSP', () => {
    const { registers } = readCrash(`> ${RIP.replace('RSP ', 'RSP\n> ')}`);
    expect(registers.rsp).toBe('0xffff810000002f00');
  });

  it('starts the bytes at a bracketed one', () => {
    expect(readCrash(`Code: 55 53 <8b> 07\n${RIP}`).fault?.bytes).toEqual(['8b', '07']);
  });

  it('takes no bytes from a Code line of words', () => {
    expect(readCrash(`Code:  bad RIP value.\n${RIP}`).fault?.bytes).toEqual([]);
  });
});

it("keeps a check's reason with the warning under it, and with no later one", () => {
  const warning = 'WARNING: lib/refcount.c:28 at refcount_warn_saturate+0x10/0x20, CPU#1: a/7';
  const { incidents } = readCrash(`refcount_t: underflow.\n${warning}\n...\n${warning}0`);
  expect(incidents.map(({ reason, headline }) => [reason, headline])).toEqual([
    ['refcount_t: underflow.', warning],
    [null, `${warning}0`],
  ]);
});
