import { expect, test } from 'vitest';
import { toyScene, toyModel } from '../kit/define/test-support.ts';
import { stack } from './index.ts';
import { narrate } from './narration.ts';

const TRACE = `Call Trace:
 tick+0x30/0x50
 ? old+0x8/0x80
 asm_common_interrupt+0x26/0x40
RIP: 0010:stir+0x9/0x30
`;

test.each([
  ['asm_common_interrupt', /38 of its 64 bytes .* asm_common_interrupt leads to tick\./],
  ['stir', /bar of stir.* An interrupt stops stir\. This is not a call/],
  ['old', /bar of old.* only a guess/],
])('the speaker is told what the trace shows of %s', (to, words) => {
  const unwind = [{ to, caption: 'Here.' }];
  const figure = stack({ title: 'Toy', context: 'A thread', frames: {}, unwind });
  const folder = { texts: { 'crash.txt': TRACE }, model: toyModel('tick', 'tick') };
  const { data } = toyScene(figure, folder);
  expect(narrate(data, { view: 0, step: 0 }).points.join(' ')).toMatch(words);
});
