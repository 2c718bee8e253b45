/** What a new case's `waits` figures start from: every party to a hang, and the waits that it states. */
import { range } from 'd3-array';
import { keyedLevels } from '../../components/stack/keys.ts';
import { MOST_COLUMNS } from '../../components/waits/columns.ts';
import { labelOf, type Crash, type Hang, type Lock, type Party } from '../../crash/index.ts';
import { accountOf } from '../../crash/trace/index.ts';

export interface FirstWaits {
  id: string;
  /** The blanks of `templates/hang/figures/waits.ts`. */
  values: { COLUMNS: object; ARROWS: object; STEPS: object[] };
}

/** The circle comes first, then those that wait for it. */
export function partiesOf({ circles, bystanders, parties }: Hang): Party[] {
  return [...new Set([...circles.flat(), ...bystanders, ...parties])];
}

function lockName({ name, address, type }: Lock): string {
  return name ?? address?.replace(/^0x.*(.{8})$/, '…$1') ?? `a ${type}`;
}

function stackFields(crash: Crash, { stack, through, at, driver }: Party): object {
  if (!stack?.frames.length) return {};
  const frames = keyedLevels(accountOf(crash, stack));
  const [waitsAt, ...show] = new Set(
    [at ?? through, through, driver].flatMap(
      (site) => frames.find(({ level }) => level.site === site)?.key ?? [],
    ),
  );
  return { trace: crash.stacks.indexOf(stack), waitsAt: waitsAt ?? frames[0]?.key, show };
}

function valuesFor(crash: Crash, hang: Hang, parties: Party[]): FirstWaits['values'] {
  const idOf = (party: Party): string => `party${parties.indexOf(party) + 1}`;
  const waits = hang.waits.filter(({ from, to }) => parties.includes(from) && parties.includes(to));
  const locks = [...new Set(waits.map(({ lock }) => lock))];
  const lockId = (lock: Lock): string => `lock${locks.indexOf(lock) + 1}`;
  const columns = parties.map((party) => {
    const holds = waits
      .filter(({ to }) => to === party)
      .map(({ lock }) => [lockId(lock), { label: lockName(lock), inferred: lock.likely }] as const);
    const name = party.runner ? labelOf(party.runner) : 'TODO: whose stack';
    const column = { name, ...stackFields(crash, party) };
    return [
      idOf(party),
      holds.length > 0 ? { ...column, holds: Object.fromEntries(holds) } : column,
    ] as const;
  });
  const arrows = waits.map(({ from, to, lock }, index) => {
    const ends = { from: idOf(from), to: `${idOf(to)}.${lockId(lock)}` };
    return [
      `wait${index + 1}`,
      { ...ends, label: `for ${lockName(lock)}`, inferred: lock.likely },
    ] as const;
  });
  const draw = arrows.map(([id]) => id);
  const steps =
    draw.length > 0
      ? [
          { caption: 'TODO: say who these are.' },
          { draw, conclude: true, caption: 'TODO: say what the arrows show.' },
        ]
      : [
          {
            caption:
              'TODO: say where each waits. The text states no wait between these, so the arrows are yours to add.',
          },
        ];
  return { COLUMNS: Object.fromEntries(columns), ARROWS: Object.fromEntries(arrows), STEPS: steps };
}

/** A figure has room for a few columns, so a larger hang takes several. */
export function firstWaits(crash: Crash, hangs: readonly Hang[]): FirstWaits[] {
  const figures = hangs.flatMap((hang) => {
    const parties = partiesOf(hang);
    return range(0, parties.length, MOST_COLUMNS).map((first) =>
      valuesFor(crash, hang, parties.slice(first, first + MOST_COLUMNS)),
    );
  });
  return figures.map((values, index) => ({ id: index ? `waits-${index + 1}` : 'waits', values }));
}
