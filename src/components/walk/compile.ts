import { z } from 'astro/zod';
import { readCrash } from '../../crash/index.ts';
import { plainId, words } from '../kit/define/fields.ts';
import type { Materials } from '../kit/define/materials.ts';
import { RECORDING_FILE, type Recording } from '../kit/labs/recording.ts';
import type { Steps } from '../kit/player/scene.ts';
import type { WalkData } from './scene.ts';
import { slotsOf } from './slots.ts';
import { storyOf } from './story.ts';

export const schema = z.strictObject({
  /** The figure's heading. */
  title: words,
  /** A folder of `content/labs`. */
  lab: plainId,
});

export function compile(
  { title, lab }: z.output<typeof schema>,
  materials: Materials,
): Steps<WalkData> {
  const { report, stack } = JSON.parse(materials.lab(lab, RECORDING_FILE)) as Recording;
  const { registers, fault, stacks } = readCrash(report);
  const start = registers.rbp?.slice(2);
  if (!start || !fault?.symbol)
    throw new Error(`The report of "${lab}" has no RBP or no RIP. Use a lab that gives an oops.`);

  const trace = stacks[0]?.frames ?? [];
  const slots = slotsOf(start, stack, trace);
  const callers = trace.flatMap(({ reliable, symbol }) => (reliable && symbol) || []);
  const owners = [fault.symbol, ...callers];
  const story = storyOf({ start, owners, slots }, stack);
  const steps = story.map(({ hops, scanned, lit }) => ({ hops, scanned, lit }));
  const captions = story.map(({ caption, claim }) => ({ caption, claim }));
  return {
    title,
    views: [{ id: 'walk', label: title, steps: captions }],
    data: { start, owners, slots, steps },
  };
}
