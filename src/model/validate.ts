import { lookUp, ModelError } from './errors.ts';
import { laneOf, runnableLines } from './program.ts';
import type { Line, Model, System } from './types.ts';

export function validateModel(model: Model): void {
  if (model.reported?.waits && model.reported.kind !== 'deadlock') {
    throw new ModelError('"reported" has "waits", which only a "deadlock" can have.');
  }
  checkIds(model.changes ?? [], 'change', 'The model');
  checkIds(Object.keys(model.switches ?? {}), 'switch', 'The model');
  for (const [id, { options }] of Object.entries(model.switches ?? {})) {
    checkIds(Object.keys(options), 'setting', `Switch "${id}"`);
  }
}

/** Finds the mistakes that show without running a line. The kernel finds the others. */
export function validate(system: System<unknown>, lanes: Record<string, string>): void {
  const idsOf = (items: { id: string }[]): string[] => items.map(({ id }) => id);
  checkPlainData(system.state, 'state');
  checkIds(idsOf(system.threads), 'thread', 'The model');
  for (const thread of system.threads) {
    const where = `Thread "${thread.id}"`;
    const lines = runnableLines(thread);
    lookUp(lanes, laneOf(thread), 'lane', where);
    checkIds(idsOf(lines), 'line', where);
    for (const line of lines) checkLine(system, line, `Line "${thread.id}.${line.id}"`);
  }
  for (const [id, { lane }] of Object.entries(system.queues ?? {})) {
    if (lane !== undefined) lookUp(lanes, lane, 'lane', `Queue "${id}"`);
  }
  for (const [id, { lane }] of Object.entries(system.timers ?? {})) {
    lookUp(lanes, lane, 'lane', `Timer "${id}"`);
  }
  for (const band of system.bands ?? []) {
    if (band.kind === 'frozen') lookUp(lanes, band.lane, 'lane', `Band "${band.label}"`);
  }
}

function checkLine(system: System<unknown>, line: Line<unknown>, where: string): void {
  if (line.lock !== undefined) lookUp(system.locks, line.lock, 'lock', where);
  if (line.share !== undefined) lookUp(system.locks, line.share, 'lock', where);
  if (line.lock !== undefined && line.share !== undefined) {
    throw new ModelError(`${where} has both "lock" and "share". Take one lock to a line.`);
  }
  if (line.take !== undefined) lookUp(system.queues, line.take, 'queue', where);
  if (line.timer !== undefined) lookUp(system.timers, line.timer, 'timer', where);
  for (const gauge of line.touches ?? []) lookUp(system.gauges, gauge, 'gauge', where);
  if (line.enters !== undefined && !line.calls?.includes(line.enters)) {
    throw new ModelError(`${where} enters "${line.enters}", which is not among its "calls".`);
  }
  if (line.when && !line.waitsFor) {
    throw new ModelError(`${where} has "when" but no "waitsFor". Tell the reader what it awaits.`);
  }
  if (!line.choices) return;
  const choices = Object.keys(line.choices);
  if (choices.length === 0) throw new ModelError(`${where} has "choices" with no option in it.`);
  checkIds(choices, 'choice', where);
}

/** An id may not hold ".", ":" or ",", because moves and links join ids with them. */
function checkIds(ids: readonly string[], kind: string, where: string): void {
  ids.forEach((id, index) => {
    if (!/^[^.:,]+$/.test(id)) {
      throw new ModelError(
        `${where} has a ${kind} with the id "${id}". An id cannot be empty or hold ".", ":" or ",".`,
      );
    }
    if (ids.indexOf(id) !== index) {
      throw new ModelError(`${where} uses the ${kind} id "${id}" twice.`);
    }
  });
}

/** States are compared as JSON, which omits the contents of a Set or a Map, so those are refused. */
function checkPlainData(value: unknown, path: string): void {
  if (value === null || ['string', 'boolean'].includes(typeof value) || Number.isFinite(value)) {
    return;
  }
  const isContainer =
    typeof value === 'object' &&
    (Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype);
  if (!isContainer) {
    throw new ModelError(
      `"${path}" is not plain data. Use null, booleans, finite numbers, strings, arrays and objects.`,
    );
  }
  for (const [key, part] of Object.entries(value)) checkPlainData(part, `${path}.${key}`);
}
