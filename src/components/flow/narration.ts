import { itemAt, type Position } from '../../drawing/picture.ts';
import { narration, quote, type Narration } from '../kit/words/narration.ts';
import type { FlowData } from './scene.ts';

export function narrate({ views }: FlowData, { view, step }: Position): Narration {
  const { lines, steps } = itemAt(views, view, 'view');
  const now = itemAt(steps, step, 'step');
  const line = (row: number): string => quote(lines[row]?.code.trim() ?? '');
  return narration(
    [
      `A sketch in C, run as far as ${line(now.at)}.`,
      ...now.watched.map(({ name, value }) => `${name}: ${value}.`),
      now.fault && `The line fails: ${now.fault}.`,
    ],
    [
      ...now.hops
        .slice(now.hops.length - now.fresh)
        .map(({ from, to, jump }) => jump && `Follow the jump from ${line(from)} to ${line(to)}.`),
      `Point at the marked line, ${line(now.at)}.`,
      ...now.watched.map(
        ({ name, value, changed }) =>
          changed && `On the right, ${quote(name)} has become ${quote(value)}.`,
      ),
      now.fault && `The line is red: ${now.fault}.`,
    ],
  );
}
