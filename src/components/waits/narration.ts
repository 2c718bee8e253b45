import { itemAt, type Position } from '../../drawing/picture.ts';
import { listed, narration, type Narration } from '../kit/words/narration.ts';
import type { WaitsData } from './scene.ts';

export function narrate(data: WaitsData, { step }: Position): Narration {
  const { drawn, asked, concluded } = itemAt(data.steps, step, 'step');
  const nameOf = (column: number): string => data.columns[column]?.name ?? '';
  const waits = drawn.map((index) => {
    const { from, to, label, inferred } = itemAt(data.arrows, index, 'arrow');
    return `${nameOf(from)} waits ${label}, so its ${inferred ? 'dashed ' : ''}arrow ends at ${nameOf(to)}.`;
  });
  const standing = concluded
    ? [
        ...data.circles.map((circle) => `On the circle: ${listed(circle.map(nameOf))}.`),
        data.bystanders.length > 0 && `Only standing by: ${listed(data.bystanders.map(nameOf))}.`,
      ]
    : [];
  const waiter = data.arrows[asked ?? -1]?.from;
  return narration(
    [
      `A column for each of ${listed(data.columns.map(({ name }) => name))}.`,
      ...waits,
      ...standing,
    ],
    [
      waits.length > 0
        ? 'Follow each arrow from its shaded row.'
        : 'Point at the shaded row of each column, where it waits.',
      ...waits,
      waiter !== undefined && `Ask the room whom ${nameOf(waiter)} waits for.`,
      ...standing,
    ],
  );
}
