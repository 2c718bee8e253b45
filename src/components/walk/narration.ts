import { itemAt, type Position } from '../../drawing/picture.ts';
import { listed, narration, type Narration } from '../kit/words/narration.ts';
import type { WalkData } from './scene.ts';
import { isFound, tailOf } from './shown.ts';

export function narrate({ start, slots, steps }: WalkData, position: Position): Narration {
  const step = itemAt(steps, position.step, 'step');
  const rows = slots.flatMap((slot) => (isFound(slot, step) && slot.printed) || []);
  const lit = slots.filter((_, index) => step.lit.includes(index));
  return narration(
    [
      `The words of a stack, newest first, under RBP, which is ${start}.`,
      rows.length > 0 && `The call trace so far: ${listed(rows)}.`,
    ],
    lit.length > 0
      ? lit.map(
          ({ address, value, printed }) =>
            `Point at the word at ${tailOf(address)}: ${printed ?? `a saved rbp, ${value}`}.`,
        )
      : ['Point at RBP, and ask which word it names.'],
  );
}
