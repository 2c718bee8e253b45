/** A hang as the `waits` figure, with no author to annotate it. It draws only arrows that the text states. */
import { least, range, sum } from 'd3-array';
import type { NamedSteps, Step } from '../../../components/kit/player/scene.ts';
import { counted } from '../../../components/kit/words/counted.ts';
import { MOST_COLUMNS } from '../../../components/waits/columns.ts';
import type { WaitArrow, WaitsData } from '../../../components/waits/scene.ts';
import type { Crash, Hang, Party, Wait } from '../../../crash/index.ts';
import { actorHue } from '../../../drawing/hues.ts';
import { columnOf, lockKey, waitLabel, type Alike } from './wait-columns.ts';

/** With no arrows to join them, further columns can go in further figures. */
const MOST_FIGURES = 3;

/** Parties share a column if they have the same calls, wait for the same, and nobody waits for them. */
function alikeIn({ parties, waits }: Hang): Alike[] {
  const awaited = new Set(waits.map(({ to }) => to));
  const own = Map.groupBy(waits, ({ from }) => from);
  const numbers = new Map(parties.map((party, index) => [party, index]));
  const likeness = (party: Party): unknown => {
    // Processors are few, and the one that holds the lock may look like the rest.
    if (awaited.has(party) || (party.state === 'spinning' && parties.length <= MOST_COLUMNS))
      return party;
    const calls = party.stack?.frames.flatMap(({ site, reliable }) => (reliable ? site : []));
    const wanted = own.get(party)?.map((wait) => [numbers.get(wait.to), waitLabel(wait)]);
    return JSON.stringify([calls, party.at?.site, wanted]);
  };
  return [...Map.groupBy(parties, likeness).values()] as Alike[];
}

function orders<T>(items: T[]): T[][] {
  if (items.length < 2) return [items];
  return items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
}

/** The waits between columns, as indexes. The first party of a column stands for all of it. */
function joining(columns: Alike[], waits: Wait[]): { from: number; to: number; wait: Wait }[] {
  const indexes = new Map(columns.map(([first], index) => [first, index]));
  return waits.flatMap((wait) => {
    const [from, to] = [indexes.get(wait.from), indexes.get(wait.to)];
    return from === undefined || to === undefined ? [] : { from, to, wait };
  });
}

/** A circle, or else a chain's end, and the nearest who wait behind it, placed to keep arrows short. */
function chosen(all: Alike[], { circles, ends, waits }: Hang): Alike[] {
  const behind = Map.groupBy(waits, ({ to }) => to);
  const near = new Set(circles[0] ?? ends.slice(0, 1));
  for (const party of near) for (const { from } of behind.get(party) ?? []) near.add(from);
  for (const party of [...circles.flat(), ...ends]) near.add(party);
  const rank = new Map([...near].map((party, index) => [party, index]));
  const rankOf = ([first]: Alike): number => rank.get(first) ?? rank.size;
  const kept = all.toSorted((a, b) => rankOf(a) - rankOf(b)).slice(0, MOST_COLUMNS);
  const among = joining(kept, waits).map(({ wait }) => wait);
  const length = (columns: Alike[]): number =>
    sum(joining(columns, among), ({ from, to }) => Math.abs(to - from));
  return least(orders(all.filter((each) => kept.includes(each))), length) ?? kept;
}

function dataOf(crash: Crash, hang: Hang, columns: Alike[]): WaitsData {
  const joined = joining(columns, hang.waits);
  const arrows = joined.map(({ from, to, wait }): WaitArrow => {
    const { lock } = wait;
    return { from, to, row: lockKey(lock), label: waitLabel(wait), inferred: lock.likely ?? false };
  });
  const indexOf = (party: Party): number => columns.findIndex(([first]) => first === party);
  const circles = hang.circles.map((each) => each.map(indexOf)).filter((all) => !all.includes(-1));
  const bystanders = hang.bystanders.map(indexOf).filter((index) => index >= 0);
  const coloured = range(columns.length).filter((index) => !bystanders.includes(index));
  const hues = new Map(coloured.map((index, at) => [index, actorHue(at)]));
  const held = Map.groupBy(joined, ({ to }) => to);
  return {
    columns: columns.map((alike, index) => {
      const locks = held.get(index)?.map(({ wait }) => wait.lock) ?? [];
      const isWaiter = hang.waits.some(({ from }) => from === alike[0]);
      return { ...columnOf(crash, alike, locks, isWaiter), hue: hues.get(index) };
    }),
    arrows,
    steps: [{ drawn: range(arrows.length), asked: null, concluded: true }],
    circles,
    bystanders,
  };
}

function verdict({ parties, waits, circles, bystanders }: Hang): string {
  const [circle] = circles;
  if (waits.length === 0) {
    return parties.some(({ state }) => state === 'spinning')
      ? 'A spin lock records no owner, so no arrow is drawn. Its holder may be any of these.'
      : 'Each stack shows where it waits. The text does not say for whom, so no arrow is drawn.';
  }
  const source = waits.some(({ lock }) => lock.likely)
    ? 'The owners that the kernel thinks likely'
    : 'The stated owners';
  if (!circle) return `${source} make no circle. Look first where the arrows end.`;
  const behind =
    bystanders.length > 0 ? `, with ${counted(bystanders.length, 'bystander')} behind` : '';
  const shape = circles.length > 1 ? `${circles.length} circles` : `a circle of ${circle.length}`;
  return `${source} make [${shape}]{fault}${behind}.`;
}

/** None for a single stack that the text relates to no other. */
export function waitsScenes(crash: Crash, hang: Hang): NamedSteps<'waits', WaitsData>[] {
  const isStated = hang.waits.length > 0;
  if (!isStated && hang.parties.length < 2) return [];
  const all = alikeIn(hang);
  const pages = isStated
    ? [chosen(all, hang)]
    : range(0, Math.min(all.length, MOST_COLUMNS * MOST_FIGURES), MOST_COLUMNS).map((start) =>
        all.slice(start, start + MOST_COLUMNS),
      );
  const undrawn = hang.parties.length - pages.flat(2).length;
  const title = isStated ? 'Who waits for whom' : 'Where each waits';
  return pages.map((columns, page) => {
    const rest = page === pages.length - 1 && undrawn > 0 ? ` Not drawn: ${undrawn} more.` : '';
    const step: Step = {
      caption: (page === 0 ? verdict(hang) : 'More of the same moment.') + rest,
    };
    return {
      kind: 'waits',
      title: pages.length > 1 ? `${title} · ${page + 1} of ${pages.length}` : title,
      views: [{ id: 'waits', label: title, steps: [step] }],
      data: dataOf(crash, hang, columns),
    };
  });
}
