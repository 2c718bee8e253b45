/** Words for the parties of a hang. */
import { group } from 'd3-array';
import { idOf } from '../../base/runners.ts';
import type { CallSite } from '../../base/types.ts';
import type { Party } from '../../waits/hang.ts';
import { taskNamed } from './task-name.ts';

const MOST_NAMES = 8;
const MOST_LINES = 12;
/** A C++ name's template arguments and lambdas are not plain, and what precedes them is. */
const PLAIN_START = /^\.?[A-Za-z_](?:[\w.]|::(?!__l\d+::|[<`{~])){0,200}/;

type Named = Pick<Party, 'runner'>;

const AND = new Intl.ListFormat('en-GB');

function nameIn({ runner }: Named): string {
  if (!runner || runner.kind === 'processor') return runner?.id ?? '';
  return taskNamed(idOf(runner)) ?? runner.id;
}

export function partyNamed(party: Named): string {
  return party.runner ? `${party.runner.kind} ${nameIn(party)}` : 'an unnamed stack';
}

/** Such as "processors 0, 1 and 3". */
export function partiesNamed(parties: Named[]): string {
  const [kind, another] = new Set(parties.map(({ runner }) => runner?.kind ?? 'unnamed stack'));
  const isPlural = parties.length > 1 && another === undefined;
  if (isPlural && kind === 'unnamed stack') return `${parties.length} ${kind}s`;
  const more = parties.length - MOST_NAMES;
  const names = parties.slice(0, MOST_NAMES).map(isPlural ? nameIn : partyNamed);
  return (isPlural ? `${kind}s ` : '') + AND.format(more > 0 ? [...names, `${more} more`] : names);
}

export function capitalised(sentence: string): string {
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

/** As many lines of working as a person will read. */
export function firstLines(lines: string[]): string[] {
  const more = lines.length - MOST_LINES;
  return more > 1 ? [...lines.slice(0, MOST_LINES), `And ${more} more of the kind`] : lines;
}

function functionNamed(site: CallSite | null): string | null {
  const name = site && !site.doubt && PLAIN_START.exec(site.symbol ?? '')?.[0];
  return name ? `\`${name}\`` : null;
}

/** Such as "`flush_work`, under `kettle_stop`". */
export function placeNamed({ at, driver, through }: Party): string | null {
  const names = new Set([at ?? through, driver].flatMap((site) => functionNamed(site) ?? []));
  return [...names].join(', under ') || null;
}

/** One line for each place, naming all who are there. `doing` is such as "waiting inside". */
export function placeLines(parties: Party[], doing: string): string[] {
  const lines = [...group(parties, placeNamed)].flatMap(([place, there]) =>
    place ? `${partiesNamed(there)} ${there.length > 1 ? 'are' : 'is'} ${doing} ${place}` : [],
  );
  return firstLines(lines.map(capitalised));
}
