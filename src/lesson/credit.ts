/** Who reported a crash and who explained it, in the same words wherever a case goes. */
import type { CaseFacts } from './front-matter.ts';

/** Follows "Reported by". */
export function reporter({ by, list, date }: CaseFacts['report']): string {
  return [by, list && `on the ${list} list`, date].filter(Boolean).join(', ');
}

/** Empty for a team's case that names no author. */
export function authorship({
  author,
  modelWritten,
}: Pick<CaseFacts, 'author' | 'modelWritten'>): string {
  if (author) return `This analysis is by ${author}.`;
  return modelWritten
    ? 'This analysis is model-written. The people in the thread have not reviewed it.'
    : '';
}
