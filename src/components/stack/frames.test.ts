import { expect, test } from 'vitest';
import { readCrash } from '../../crash/index.ts';
import { accountOf } from '../../crash/trace/index.ts';
import { CRASH } from '../kit/define/test-support.ts';
import { measureFrames } from './frames.ts';

test('every x86 frame counts its saved EBP and return address, the newest too', () => {
  const crash = readCrash(`eip=b0001010 esp=a0000ff0 ebp=a0001000\n${CRASH}`);
  const sizes = measureFrames(crash, accountOf(crash, crash.stacks[0]).levels).map(
    ({ size }) => size,
  );
  expect(sizes).toEqual([0x18, 0x40, 0x10]);
});
