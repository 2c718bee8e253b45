import { z } from 'astro/zod';
import { refuse } from '../../model/faults.ts';
import { linesOf } from '../dump/lines.ts';
import { claim, CRASH_FILE, prose, storedId, words } from '../kit/define/fields.ts';
import type { Materials } from '../kit/define/materials.ts';
import { letter } from '../kit/question/letter.ts';
import type { Claim } from '../kit/words/claims.ts';

/** By a stable id, under which the reader's progress is kept. */
const groups = z.record(
  storedId,
  z.strictObject({
    /** Each text finds every line that holds it. A space at either end counts. */
    lines: z.array(z.string().regex(/\S/, 'give some text of the line')).min(1),
    /** Why these lines matter, or do not. */
    why: prose,
    claim,
  }),
);

export const schema = z.strictObject({
  /** The figure's heading. */
  title: words,
  /** What the reader is to look for. */
  ask: prose,
  /** The text file of the lesson to show. */
  file: words.default(CRASH_FILE),
  /** Groups of lines that matter, by a stable id. Marking any one line finds its group. */
  matter: groups.refine((byId) => Object.keys(byId).length > 0, 'list at least one group'),
  /** Lines that look as if they mattered. */
  noise: groups.default({}),
});

export interface LineGroup {
  id: string;
  matters: boolean;
  /** Ties its lines to its note: a number if they matter, and a letter if they are noise. */
  badge: string;
  why: string;
  claim?: Claim;
  /** Indexes into the scene's lines, in order. */
  rows: number[];
}

export interface MarkingScene {
  kind: 'marking';
  title: string;
  ask: string;
  lines: string[];
  /** In the order of their first lines. */
  groups: LineGroup[];
}

export function compile(description: z.output<typeof schema>, materials: Materials): MarkingScene {
  const { title, ask, file, matter, noise } = description;
  const lines = linesOf(materials.text(file));
  const faults = Object.keys(noise)
    .filter((id) => Object.hasOwn(matter, id))
    .map((id) => `"${id}" is in both matter and noise. Rename one.`);

  const owners = new Map<number, string>();
  const rowsWith = (text: string, id: string): number[] => {
    const rows = lines.flatMap((line, row) => (line.includes(text) ? row : []));
    if (rows.length === 0) faults.push(`"${id}" looks for "${text}", which is not in ${file}.`);
    const shared = rows.find((row) => (owners.get(row) ?? id) !== id);
    if (shared === undefined) for (const row of rows) owners.set(row, id);
    else
      faults.push(
        `Both "${owners.get(shared)}" and "${id}" claim line ${shared + 1} of ${file}: "${lines[shared]}". Give more of the text that each means.`,
      );
    return rows;
  };
  const located = Object.entries({ ...matter, ...noise })
    .map(([id, { lines: texts, ...note }]) => {
      const rows = new Set(texts.flatMap((text) => rowsWith(text, id)));
      const matters = Object.hasOwn(matter, id);
      return { id, matters, ...note, rows: [...rows].sort((a, b) => a - b) };
    })
    .sort((a, b) => Math.min(...a.rows) - Math.min(...b.rows));
  refuse(faults);
  const badged = located.map((group) => {
    const place = located.filter(({ matters }) => matters === group.matters).indexOf(group);
    return { ...group, badge: group.matters ? String(place + 1) : letter(place) };
  });
  return { kind: 'marking', title, ask, lines, groups: badged };
}
