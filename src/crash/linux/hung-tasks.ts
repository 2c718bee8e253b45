/**
 * The watchdog announces each blocked task by itself, and all of them again at every check. This
 * makes one incident of a check, and of the later checks that repeat it.
 */
import { group, max } from 'd3-array';
import { keyOf } from '../base/runners.ts';
import type { BlockedTask, Incident, Lock, Sharing, Stack } from '../base/types.ts';
import { followsAtOnce } from './moments.ts';
import type { Report } from './report.ts';
import { taskOf } from './runners.ts';

const BLOCKED = /^INFO: task (.+?):(\d+) (?:blocked (?!on )|can't die)(?:.*than (\d{1,9}) sec)?/;
/** `… tea:31 <reader> blocked on an rw-semaphore likely owned by task mug:32 <writer>` */
const BLOCKER =
  /^INFO: task (.+?):(\d+) (?:is |<(\w+)> )?blocked on an? (mutex|semaphore|rw-semaphore)(?: likely (?:owned|last held) by task (.+?):(\d+)(?:\.| <(\w+)>)?(?: |$)|, but )/;
const SHARING: Record<string, Sharing> = { reader: 'shared', writer: 'exclusive' };

/** What one check found: for each task, its calls and the owner of the lock that it wants. */
type Sighting = Map<string, string>;

function lockIn(line: string): Lock[] {
  const [, name, id, wants = '', type, owner, ownerId, held = ''] = BLOCKER.exec(line) ?? [];
  if (!name || !id) return [];
  return [
    {
      type: type as Lock['type'],
      address: null,
      name: null,
      held: SHARING[held] ?? null,
      owners: owner && ownerId ? [taskOf(owner, ownerId)] : [],
      waiters: [{ runner: taskOf(name, id), wants: SHARING[wants] ?? null }],
      likely: true,
    },
  ];
}

function blockedIn({ headline }: Incident): BlockedTask[] {
  const [, name, id, seconds] = BLOCKED.exec(headline) ?? [];
  if (!name || !id) return [];
  return [{ runner: taskOf(name, id), seconds: seconds ? Number(seconds) : null, reports: 1 }];
}

function linesOf({ headline, reason }: Incident): string[] {
  return [headline, ...(reason?.split('\n') ?? [])];
}

/** A check names each task once, and prints them back to back. */
function checksIn(reports: Report[]): Report[][] {
  const checks: Report[][] = [];
  let named = new Set<string>();
  for (const report of reports) {
    const { kind, line, time } = report.incident;
    if (kind !== 'hung task') continue;
    const [task] = blockedIn(report.incident).map(({ runner }) => runner.id);
    const check = checks.at(-1);
    const last = check?.at(-1)?.last;
    if (last && !named.has(task ?? '') && followsAtOnce(last, { number: line, time })) {
      check?.push(report);
    } else {
      checks.push([report]);
      named = new Set();
    }
    if (task) named.add(task);
  }
  return checks;
}

function sightingOf(check: Report[], stacks: Map<number | null, Stack[]>): Sighting {
  const entries = check.flatMap(({ incident, index }) =>
    blockedIn(incident).map(({ runner }): [string, string] => {
      const own = stacks.get(index)?.find((stack) => stack.runner?.id === runner.id);
      const calls = own?.frames.flatMap(({ site, reliable }) => (reliable ? site : [])) ?? [];
      return [`${runner.name}:${runner.id}`, `${calls.join('\n')}${incident.reason ?? ''}`];
    }),
  );
  return new Map(entries);
}

/**
 * Whether the fuller of two checks shows all that the other does. Only then were all their tasks
 * blocked at one moment. The kernel prints only so many warnings, and a paste may stop in a trace.
 */
function isRepeat(one: Sighting, other: Sighting): boolean {
  const [fewer, more] = one.size < other.size ? [one, other] : [other, one];
  const isShown = ([task, calls]: [string, string]): boolean => {
    const again = more.get(task);
    return again !== undefined && (again.startsWith(calls) || calls.startsWith(again));
  };
  return fewer.size > 0 && [...fewer].every(isShown);
}

/** Makes the first of the incidents hold what all of them say. */
function join(first: Incident, all: Incident[]): void {
  const stated = [...new Set(all.flatMap(linesOf))].filter((line) => !BLOCKED.test(line));
  const tasks = group(all.flatMap(blockedIn), ({ runner }) => keyOf(runner));
  const blocked = [...tasks.values()].flatMap((each) =>
    each.slice(0, 1).map(({ runner }) => ({
      runner,
      seconds: max(each, ({ seconds }) => seconds) ?? null,
      reports: each.length,
    })),
  );
  Object.assign(first, {
    lines: all.flatMap(({ lines }) => lines).sort((a, b) => a - b),
    reason: stated.filter((line) => line !== first.headline).join('\n') || null,
    release: all.find(({ release }) => release)?.release ?? null,
    until: blocked.some(({ reports }) => reports > 1) ? all.at(-1)?.time : undefined,
    blocked,
    locks: stated.flatMap(lockIn),
  } satisfies Partial<Incident>);
}

/** Gives, for each hung task's incident, the one that now holds it. */
export function joinHungTasks(
  reports: Report[],
  stacks: Map<number | null, Stack[]>,
): Map<Incident, Incident> {
  const hangs: { sighting: Sighting; checks: Report[][] }[] = [];
  for (const check of checksIn(reports)) {
    const [hang, sighting] = [hangs.at(-1), sightingOf(check, stacks)];
    if (hang && isRepeat(hang.sighting, sighting)) {
      hang.checks.push(check);
      if (sighting.size > hang.sighting.size) hang.sighting = sighting;
    } else hangs.push({ sighting, checks: [check] });
  }
  const joined = new Map<Incident, Incident>();
  for (const { checks } of hangs) {
    const all = checks.flat().map(({ incident }) => incident);
    const [first] = all;
    if (!first) continue;
    join(first, all);
    for (const each of all) joined.set(each, first);
  }
  return joined;
}
