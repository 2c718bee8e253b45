/** A replay that an author tells, row by row. It is drawn as a timeline, but no model runs it. */
import { z } from 'astro/zod';
import { group } from 'd3-array';
import { actorHue } from '../../drawing/hues.ts';
import { refuse } from '../../model/faults.ts';
import { claim, prose, words } from '../kit/define/fields.ts';
import type { NamedSteps } from '../kit/player/scene.ts';
import { quoted } from '../kit/words/quoted.ts';
import { castOf } from '../timeline/chart/cast.ts';
import type { Call, Chart, StateRow } from '../timeline/chart/types.ts';
import type { TimelineData } from '../timeline/scene.ts';

const MOST_ACTORS = 5;
const MOST_THINGS = 4;

const row = z.strictObject({
  /** A thread, an interrupt or a person. Each name gets a lane. */
  who: words.max(20),
  /** The function that it is in, or its calls from the outermost. A call lasts while the lane's rows repeat it. */
  in: z.union([words, z.array(words)]).default([]),
  /** What it does, in two or three words. */
  does: words.max(24),
  /** The things that it touches, each with its state afterwards, such as `{ pot: 'freed' }`. "freed" is hatched. */
  leaves: z.record(words, z.union([words, z.number()])).default({}),
  /** Here it crashes, or starts to wait for ever. The row is red. */
  fails: z.boolean().default(false),
  /** The step's sentence. Defaults to one made from the row. */
  caption: prose.optional(),
  /** How you know. */
  claim,
});

export const schema = z.strictObject({
  /** The figure's heading. */
  title: words,
  /** What to call the failure, such as "deadlock". */
  ending: words.max(30).default('crash'),
  /** Who did what, in the order of time. Each row is a step. */
  table: z
    .array(row)
    .min(2, 'give at least two rows')
    .refine(
      (rows) => new Set(rows.map(({ who }) => who)).size <= MOST_ACTORS,
      `a picture has room for ${MOST_ACTORS} names in "who"`,
    )
    .refine(
      (rows) => new Set(rows.flatMap(({ leaves }) => Object.keys(leaves))).size <= MOST_THINGS,
      `a picture has room for ${MOST_THINGS} things in "leaves"`,
    ),
});

type Row = z.output<typeof row>;

function callsOf(table: Row[], lanes: string[]): Call[] {
  const all: Call[] = [];
  const stacks: Call[][] = [];
  table.forEach(({ who, in: place, fails }, time) => {
    const lane = lanes.indexOf(who);
    const names = [place].flat();
    const before = stacks[lane] ?? [];
    const differs = before.findIndex(({ name }, depth) => name !== names[depth]);
    const lasting = differs < 0 ? before : before.slice(0, differs);
    const root = lasting[0]?.from ?? time;
    stacks[lane] = names.map((name, depth) => {
      const id = `call-${time}-${depth}`;
      const call = lasting[depth] ?? { id, name, lane, depth, root, from: time, to: time };
      if (call.from === time) all.push(call);
      return Object.assign(call, { to: time }, fails && { open: true });
    });
  });
  return all;
}

function historyOf(label: string, table: Row[]): StateRow {
  const told = table.flatMap(({ leaves }, time) =>
    Object.hasOwn(leaves, label) ? { time, state: String(leaves[label]) } : [],
  );
  const changes = told.filter(({ state }, index) => state !== told[index - 1]?.state);
  return {
    label,
    rest: '–',
    touches: told.map(({ time }) => time),
    spans: changes.map(({ time, state }, index) => ({
      from: time,
      to: changes[index + 1]?.time ?? null,
      label: state,
      tone: state === 'freed' ? 'freed' : 'plain',
    })),
  };
}

function captionOf({ who, in: place, does, fails }: Row, lane: number): string {
  const innermost = [place].flat().at(-1);
  const where = innermost ? `, in \`${innermost.replaceAll('`', "'")}\`` : '';
  const tinted = (text: string, hue: string): string =>
    /[[\]]/.test(text) ? text : `[${text}]{${hue}}`;
  return `${tinted(who, actorHue(lane))} ${fails ? tinted(does, 'fault') : does}${where}.`;
}

/** A slip of the shift key would otherwise make a lane, or a thing, of its own. */
function nearTwins(field: string, names: string[]): string[] {
  const spellings = group(names, (name) => name.toLowerCase().replace(/[\s_-]+/g, ''));
  return [...spellings.values()]
    .filter(({ length }) => length > 1)
    .map(
      (alike) =>
        `"${field}" has ${quoted(alike)}. Spell them alike, or give them names that differ more.`,
    );
}

export function compile(
  description: z.output<typeof schema>,
): NamedSteps<'timeline', TimelineData> {
  const { title, ending, table } = description;
  const lanes = [...new Set(table.map(({ who }) => who))];
  const things = new Set(table.flatMap(({ leaves }) => Object.keys(leaves)));
  refuse([...nearTwins('who', lanes), ...nearTwins('leaves', [...things])]);
  const chart: Chart = {
    lanes,
    events: table.map(({ who, does, fails }, time) => ({
      id: `event-${time}`,
      lane: lanes.indexOf(who),
      label: does,
      thread: who,
      code: [0, 0],
      tone: fails ? 'fault' : undefined,
    })),
    calls: callsOf(table, lanes),
    messages: [],
    waits: [],
    bands: [],
    rows: [...things].map((label) => historyOf(label, table)),
    outcome: table.some(({ fails }) => fails) ? { label: ending, failed: true } : null,
  };
  const steps = table.map((each) => ({
    caption: each.caption ?? captionOf(each, lanes.indexOf(each.who)),
    claim: each.claim,
  }));
  const run = { chart, cast: castOf([chart]), stops: table.map((_, time) => time + 1) };
  return {
    kind: 'timeline',
    title: `${title} · as told by its author, not checked`,
    views: [{ id: 'told', label: 'As told', steps }],
    data: { runs: [run], told: true },
  };
}
