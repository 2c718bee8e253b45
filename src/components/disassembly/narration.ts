import type { Position } from '../../drawing/picture.ts';
import {
  fresh,
  listed,
  narration,
  quote,
  type Narration,
  type MaybeText,
} from '../kit/words/narration.ts';
import type { DisassemblyData, MatchData, RunData } from './scene.ts';

function matching({ steps }: MatchData, step: number): MaybeText[] {
  const landings = steps[step]?.landings ?? [];
  const count = (verdict: string): number =>
    landings.filter((landing) => landing.verdict === verdict).length;
  return [
    landings.length > 0 &&
      `Of the report’s Code bytes, ${count('same')} match the listing here and ${count('different')} differ.`,
    count('blank') > 0 && `Another ${count('blank')} fall on blanks that the loader fills in.`,
  ];
}

function running({ steps, registers, stack, memory }: RunData, step: number): MaybeText[] {
  const cells = [...registers, ...stack, ...memory];
  const values = (index: number): string[] =>
    (steps[index]?.contents ?? []).map(
      ({ cell, text }) =>
        `${cells.find(({ id }) => id === cell)?.label || 'a stack word'} holds ${text}`,
    );
  const changed = fresh(values(step), values(step - 1));
  return [changed.length > 0 && `Now ${listed(changed)}.`];
}

export function narrate(data: DisassemblyData, { step }: Position): Narration {
  const focus = data.steps[step];
  const row = data.rows[focus?.row ?? -1];
  const marked = row && `${quote(row.text.replace(/\s+/g, ' '))} at ${row.address}`;
  const details = data.mode === 'match' ? matching(data, step) : running(data, step);
  const fault = focus?.faulted && 'This is the instruction that faulted.';
  return narration(
    ['A listing of machine code.', marked && `The marker is on ${marked}.`, ...details, fault],
    [marked && `Point at ${marked}.`, ...details, fault],
  );
}
