/** The part of a summary that lists a hang's tasks and locks. */
import { max } from 'd3-array';
import { idOf } from '../crash/base/runners.ts';
import { labelOf, type Incident, type Lock, type LockList } from '../crash/index.ts';

function resourceLines({ name, address, held, owners, waiters }: Lock): string[] {
  return [
    `  ${[name, address].filter(Boolean).join(' at ')}${held ? '' : ', free'}`,
    ...owners.map((owner) => `    owned by ${labelOf(owner)} (${held})`),
    ...waiters.map(({ runner, wants }) => `    wanted by ${labelOf(runner)} (${wants})`),
  ];
}

function listLines({ runner, count, locks }: LockList): string[] {
  const unlisted = count - locks.length;
  return [
    `  ${labelOf(runner)}${unlisted > 0 ? `, with ${unlisted} not listed` : ''}`,
    ...locks.map(({ name, site }) => `    ${name}${site ? `  at ${site.site}` : ''}`),
  ];
}

/** Empty where the headline already says all there is. */
export function blockedLines({ blocked = [], until }: Incident): string[] {
  const reports = max(blocked, (each) => each.reports) ?? 0;
  if (blocked.length < 2 && reports < 2) return [];
  return [
    ...blocked.map(({ runner, seconds, reports: own }) => {
      const notes = [
        seconds !== null && `for over ${seconds} seconds`,
        own > 1 && `reported ${own} times`,
      ];
      return [`  Blocked: ${idOf(runner)}`, ...notes].filter(Boolean).join(', ');
    }),
    ...(reports > 1
      ? [`  The repeats are merged${until ? `. The last is at ${until}` : ''}.`]
      : []),
  ];
}

/** Linux's lines about owners are printed as the report's reason, and so are not here. */
export function lockSections({ locks = [], lockLists = [] }: Incident): string[][] {
  const resources = locks.filter(({ type }) => type === 'resource');
  return [
    ['Locks', ...resources.flatMap(resourceLines)],
    ['Locks that each task holds, or is waiting to take', ...lockLists.flatMap(listLines)],
  ].filter((lines) => lines.length > 1);
}
