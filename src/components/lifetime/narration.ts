import { itemAt, type Position } from '../../drawing/picture.ts';
import { listed, narration, quote, type Narration } from '../kit/words/narration.ts';
import { headingOf } from './layout.ts';
import type { LifeStack, LifetimeData } from './scene.ts';

function deed({ verb, frames, culprit }: LifeStack): string {
  return `${verb} in ${frames[culprit]}`;
}

export function narrate(data: LifetimeData, position: Position): Narration {
  const step = itemAt(data.steps, position.step, 'step');
  const stacks = step.ordered ? data.stacks : data.stacks.toSorted((a, b) => a.printed - b.printed);
  const titles = listed(stacks.map(({ title }) => quote(title)));
  const deeds = listed(stacks.filter(({ event }) => step.read.includes(event)).map(deed));
  const focus = stacks.find(({ event }) => event === step.focus);
  const pointed = focus?.frames[step.pointed ?? -1];
  const order = step.ordered ? 'the order in which they happened' : 'the order of the report';
  return narration(
    [
      `A bar for the life of one object, headed ${quote(headingOf(data, step))}.`,
      `Under it are three stacks, in ${order}: ${titles}.`,
      deeds && `Arrows to the bar show that it was ${deeds}.`,
    ],
    [
      !focus && !deeds && `Read the three titles from left to right. This is ${order}.`,
      !focus && deeds && `Run along the bar from left to right: ${deeds}.`,
      focus &&
        `Point at the shaded row of ${quote(focus.title)}, and follow the arrow up to the bar: the object was ${deed(focus)}.`,
      pointed && `Then point at the boxed row, ${pointed}.`,
    ],
  );
}
