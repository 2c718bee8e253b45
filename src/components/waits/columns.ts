/** Folds a stack to the frames that matter. */
import { ELIDED } from '../../crash/base/elision.ts';
import { nameOf } from '../../crash/index.ts';
import type { Account } from '../../crash/trace/index.ts';
import { counted } from '../kit/words/counted.ts';
import type { Keyed } from '../stack/keys.ts';
import type { WaitRow } from './scene.ts';

/** As many as fit side by side in one figure. */
export const MOST_COLUMNS = 4;

/** What stands for the stack of a thread that the text only names. */
export const NO_STACK: WaitRow = { key: 'no stack', kind: 'gap', label: 'no stack shown' };

function gapRow(key: string): WaitRow {
  return { key: `gap ${key}`, kind: 'gap', label: 'frames left out' };
}

/** The row that ends a stack whose oldest frames were left out. */
export function closingGap({ rows }: Account): WaitRow[] {
  const last = rows.at(-1);
  return last?.kind === 'mark' && last.boundary.mark === ELIDED ? [gapRow('at the foot')] : [];
}

/** `notes` has words for the fold that holds a frame, by the frame's key. */
export function foldedRows(
  frames: readonly Keyed[],
  shown: ReadonlySet<string>,
  notes: Record<string, string> = {},
): WaitRow[] {
  const runs: Keyed[][] = [];
  for (const frame of frames) {
    const last = runs.at(-1);
    const joins = last?.[0] && !shown.has(last[0].key) && !shown.has(frame.key);
    if (joins && frame.level.link !== 'gap') last.push(frame);
    else runs.push([frame]);
  }
  return runs.flatMap((run, index): WaitRow[] => {
    const [first] = run;
    if (!first) return [];
    const { key, level } = first;
    const gap = level.link === 'gap' ? [gapRow(key)] : [];
    if (shown.has(key)) return [...gap, { key, kind: 'frame', label: nameOf(level.site) }];
    const count = counted(run.length, index === runs.length - 1 ? 'older frame' : 'frame');
    const note = run.map((frame) => notes[frame.key]).find(Boolean);
    return [
      ...gap,
      { key: `fold ${key}`, kind: 'fold', label: note ? `${count}: ${note}` : count },
    ];
  });
}
