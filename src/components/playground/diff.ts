import { diffArrays } from 'diff';
import { codeOf, type Machine } from '../../model/index.ts';
import type { DiffLine } from './scene.ts';

/** The changed lines of each thread, with one line either side. Threads that share code show once. */
export function diffOf(before: Machine, after: Machine): DiffLine[][] {
  const codeIn = ({ system }: Machine, id: string): string[] =>
    system.threads.filter((thread) => thread.id === id).flatMap(codeOf);
  const ids = new Set([...before.system.threads, ...after.system.threads].map(({ id }) => id));
  const hunks = [...ids].flatMap((id) => {
    const lines = diffArrays(codeIn(before, id), codeIn(after, id)).flatMap(
      ({ added, removed, value }) =>
        value.map((text): DiffLine => ({ change: added ? '+' : removed ? '-' : ' ', text })),
    );
    const runs: DiffLine[][] = [[]];
    lines.forEach((line, index) => {
      const nearChange = lines
        .slice(Math.max(0, index - 1), index + 2)
        .some(({ change }) => change !== ' ');
      if (nearChange) runs.at(-1)?.push(line);
      else runs.push([]);
    });
    return runs.filter((run) => run.length > 0);
  });
  return [...new Map(hunks.map((hunk) => [JSON.stringify(hunk), hunk])).values()];
}
