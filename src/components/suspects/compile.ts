import { z } from 'astro/zod';
import { claim, prose, storedId, words } from '../kit/define/fields.ts';
import type { Materials } from '../kit/define/materials.ts';
import { scatter } from '../kit/question/scatter.ts';

const suspect = z.strictObject({
  /** A short sentence that names the possible cause. */
  name: prose,
  /** The evidence for it. */
  for: prose,
  /** The evidence against it. */
  against: prose,
  /** How we know the point that decides it. */
  claim,
  /** What the lesson concludes. */
  verdict: z.enum(['confirmed', 'favoured', 'possible', 'ruled out']),
});

export function isLeading({ verdict }: z.output<typeof suspect>): boolean {
  return verdict === 'confirmed' || verdict === 'favoured';
}

export const schema = z.strictObject({
  /** The figure's heading. */
  title: words.default('Make your guess'),
  /** What the reader is asked to guess. */
  question: prose,
  /** Three or more, by a stable id. The build chooses the position of the leading one. */
  suspects: z.record(storedId, suspect).refine((byId) => {
    const all = Object.values(byId);
    const isOpen = all.some(({ verdict }) => verdict !== 'ruled out');
    return all.length >= 3 && isOpen && all.filter(isLeading).length <= 1;
  }, 'list at least three, not all ruled out, and at most one confirmed or favoured'),
});

export type SuspectsScene = z.output<typeof schema> & { kind: 'suspects' };
export type SuspectVerdict = z.output<typeof suspect>['verdict'];

export function compile(description: z.output<typeof schema>, { slug }: Materials): SuspectsScene {
  const all = Object.entries(description.suspects);
  const shown = scatter(all, ([, each]) => isLeading(each), `suspects ${slug}`);
  return { kind: 'suspects', ...description, suspects: Object.fromEntries(shown) };
}
