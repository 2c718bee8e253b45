/** Gathers what the kernel printed piece by piece about one moment into one incident. */
import { bisector, group } from 'd3-array';
import { newIncident } from '../base/incident.ts';
import { checkCount } from '../base/limits.ts';
import { keyOf } from '../base/runners.ts';
import type { Incident, LockList, Stack } from '../base/types.ts';
import type { Heading } from './headings.ts';
import { joinHungTasks } from './hung-tasks.ts';
import type { PrintedList } from './lock-lists.ts';
import { followsAtOnce } from './moments.ts';
import type { Report } from './report.ts';
import type { Gathered } from './stacks.ts';

interface Listed {
  stack: Stack;
  heading: Heading;
}

const byLine = bisector(({ line }: Incident) => line);

/** Runs of traces that no report owns and that were listed together, as by SysRq or `foreach bt`. */
function listsIn({ stacks, headings }: Gathered): Listed[][] {
  const lists: Listed[][] = [];
  let named = new Set<string>();
  let last: Listed | null = null;
  for (const stack of stacks) {
    const heading = headings.get(stack);
    if (stack.incident !== null) last = null;
    if (stack.incident !== null || !heading) continue;
    const end = last && { ...last.heading.first, number: last.stack.frames.at(-1)?.line ?? 0 };
    // Each processor's idle task has the same PID.
    const isAgain = named.has(keyOf(heading.runner)) && heading.runner.id !== '0';
    if (!end || heading.isRequested || isAgain || !followsAtOnce(end, heading.first)) {
      lists.push([]);
      named = new Set();
    }
    named.add(keyOf(heading.runner));
    lists.at(-1)?.push((last = { stack, heading }));
  }
  return lists.filter((list) => list.length > 1 || list[0]?.heading.isRequested);
}

/** A list of locks is part of the report above it, if that is about a hang. */
function addLockLists(
  printed: PrintedList[],
  incidents: Incident[],
  holderOf: (incident: Incident) => Incident,
): void {
  const lists = group(printed, ({ lines }) => {
    const above = incidents[byLine.right(incidents, lines[0] ?? 0) - 1];
    return above?.kind === 'hung task' || above?.kind === 'inspection' ? holderOf(above) : null;
  });
  for (const [incident, own] of lists) {
    if (!incident) continue;
    const different = new Map<string, LockList>(
      own.map(({ list }) => [JSON.stringify(list), list]),
    );
    incident.lockLists = [...different.values()];
    const numbers = new Set([...incident.lines, ...own.flatMap(({ lines }) => lines)]);
    incident.lines = [...numbers].sort((a, b) => a - b);
  }
}

/** The log's incidents. Each stack's `incident` becomes an index into them. */
export function gatherIncidents(
  reports: Report[],
  gathered: Gathered,
  lockLists: PrintedList[],
): Incident[] {
  const { stacks } = gathered;
  const all = reports.map(({ incident }) => incident);
  const joined = joinHungTasks(
    reports,
    group(stacks, ({ incident }) => incident),
  );
  const holderOf = (incident: Incident): Incident => joined.get(incident) ?? incident;
  for (const list of listsIn(gathered)) {
    const first = list[0]?.heading.first;
    if (!first) continue;
    const lines = list.flatMap(({ stack, heading }) => [
      ...heading.lines,
      ...stack.frames.map(({ line }) => line),
    ]);
    for (const { stack } of list) stack.incident = all.length;
    const inspection = { ...newIncident('inspection', first), lines: [...new Set(lines)] };
    checkCount('reports', all.push(inspection));
  }
  const ordered = all.toSorted((a, b) => a.line - b.line);
  addLockLists(lockLists, ordered, holderOf);
  const incidents = ordered.filter((incident) => holderOf(incident) === incident);
  const indexes = new Map(incidents.map((incident, index) => [incident, index]));
  for (const stack of stacks) {
    const incident = all[stack.incident ?? -1];
    if (incident) stack.incident = indexes.get(holderOf(incident)) ?? null;
  }
  return incidents;
}
