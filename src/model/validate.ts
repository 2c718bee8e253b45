/** Finds the mistakes that show without running a line. The kernel finds the others. */
import { ModelError, unknownName } from './errors.ts';
import { checkAll, refuse } from './faults.ts';
import { laneOf, runnableLines } from './program.ts';
import type { Variant } from './trace.ts';
import type { Line, Model, System } from './types.ts';
import { variantOf } from './variant.ts';

/** Moves and links join ids with ".", ":" and ",". */
export const ID = /^[^.:,]+$/;
export const ID_RULE = 'cannot be empty or hold ".", ":" or ","';

type Found = (string | false)[];

/** Builds one variant of a model, or throws with all of its mistakes. */
export function checkedSystem(model: Model, variant: Partial<Variant>): System<unknown> {
  const build = (): System<unknown> => {
    const { setup, changes } = variantOf(model, variant);
    const known = model.changes ?? [];
    const found: Found = [];
    const system = model.build(setup, (change) => {
      if (!known.includes(change))
        found.push(unknownName('A call to "has"', 'change', change, known).message);
      return changes.includes(change);
    });
    refuse([...found, ...systemFaults(system, model.lanes)], ModelError);
    return system;
  };
  return checkAll(() => refuse(modelFaults(model), ModelError), build)[1];
}

function modelFaults({ reported, changes = [], switches = {} }: Model): Found {
  return [
    reported?.waits !== undefined &&
      reported.kind !== 'deadlock' &&
      '"reported" has "waits", which only a "deadlock" can have.',
    ...idFaults(changes, 'change', 'The model'),
    ...idFaults(Object.keys(switches), 'switch', 'The model'),
    ...Object.entries(switches).flatMap(([id, { options }]) =>
      idFaults(Object.keys(options), 'setting', `Switch "${id}"`),
    ),
  ];
}

function systemFaults(system: System<unknown>, lanes: Record<string, string>): Found {
  const { state, threads, queues = {}, timers = {}, bands = [] } = system;
  const idsOf = (items: { id: string }[]): string[] => items.map(({ id }) => id);
  return [
    ...dataFaults(state, 'state'),
    ...idFaults(idsOf(threads), 'thread', 'The model'),
    ...threads.flatMap((thread) => {
      const where = `Thread "${thread.id}"`;
      const lines = runnableLines(thread);
      return [
        missing(lanes, laneOf(thread), 'lane', where),
        ...idFaults(idsOf(lines), 'line', where),
        ...lines.flatMap((line) => lineFaults(system, line, `Line "${thread.id}.${line.id}"`)),
      ];
    }),
    ...Object.entries(queues).map(([id, { lane }]) =>
      missing(lanes, lane, 'lane', `Queue "${id}"`),
    ),
    ...Object.entries(timers).map(([id, { lane }]) =>
      missing(lanes, String(lane), 'lane', `Timer "${id}"`),
    ),
    ...bands.map(
      (band) =>
        band.kind === 'frozen' && missing(lanes, String(band.lane), 'lane', `Band "${band.label}"`),
    ),
  ];
}

function lineFaults(system: System<unknown>, line: Line<unknown>, where: string): Found {
  const { lock, share, take, timer, touches = [], enters, calls, when, waitsFor, choices } = line;
  const options = Object.keys(choices ?? {});
  return [
    missing(system.locks, lock, 'lock', where),
    missing(system.locks, share, 'lock', where),
    lock !== undefined &&
      share !== undefined &&
      `${where} has both "lock" and "share". Take one lock to a line.`,
    missing(system.queues, take, 'queue', where),
    missing(system.timers, timer, 'timer', where),
    ...touches.map((gauge) => missing(system.gauges, gauge, 'gauge', where)),
    enters !== undefined &&
      !calls?.includes(enters) &&
      `${where} enters "${enters}", which is not among its "calls".`,
    !!when && !waitsFor && `${where} has "when" but no "waitsFor". Tell the reader what it awaits.`,
    !!choices && options.length === 0 && `${where} has "choices" with no option in it.`,
    ...idFaults(options, 'choice', where),
  ];
}

/** A name that is left out is not missing from the table. */
function missing(
  table: object | undefined,
  name: string | undefined,
  kind: string,
  where: string,
): string | false {
  const known = Object.keys(table ?? {});
  return (
    name !== undefined && !known.includes(name) && unknownName(where, kind, name, known).message
  );
}

function idFaults(ids: readonly string[], kind: string, where: string): Found {
  return ids.flatMap((id, index) => [
    !ID.test(id) && `${where} has a ${kind} with the id "${id}". An id ${ID_RULE}.`,
    ids.indexOf(id) !== index && `${where} uses the ${kind} id "${id}" twice.`,
  ]);
}

/** States are compared as JSON, which omits the contents of a Set or a Map, so those are refused. */
function dataFaults(value: unknown, path: string): Found {
  if (value === null || ['string', 'boolean'].includes(typeof value) || Number.isFinite(value))
    return [];
  const isContainer =
    typeof value === 'object' &&
    (Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype);
  return isContainer
    ? Object.entries(value).flatMap(([key, part]) => dataFaults(part, `${path}.${key}`))
    : [
        `"${path}" is not plain data. Use null, booleans, finite numbers, strings, arrays and objects.`,
      ];
}
