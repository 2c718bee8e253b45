/** Works out who is deadlocked and who is only stuck, from who waits for whom. */

export interface Edge<Party> {
  from: Party;
  to: Party;
}

export interface Standing<Party> {
  /** Groups in which each party waits, in the end, for every other and for itself. */
  circles: Party[][];
  /** They are on no circle, but their waits lead into one. */
  bystanders: Party[];
  /** Others wait for them, and they are not known to wait. */
  ends: Party[];
}

/** Every party that can be reached by one step or more through open ones, nearest first. */
function reached<Party>(
  starts: Party[],
  steps: Map<Party, Party[]>,
  isOpen: (party: Party) => boolean = () => true,
): Set<Party> {
  const after = (party: Party): Party[] => steps.get(party)?.filter(isOpen) ?? [];
  const found = new Set(starts.flatMap(after));
  for (const party of found) for (const next of after(party)) found.add(next);
  return found;
}

/**
 * Gives two parties the same leader if each can reach the other. This is Kosaraju's method, which
 * stays quick on a crash's thousands of waiters.
 */
function leadersOf<Party>(
  onward: Map<Party, Party[]>,
  back: Map<Party, Party[]>,
): Map<Party, Party> {
  const [entered, finished] = [new Set<Party>(), new Set<Party>()];
  const pending = [...onward.keys()].map((party) => ({ party, isDone: false }));
  for (let top = pending.pop(); top; top = pending.pop()) {
    const { party, isDone } = top;
    if (isDone) finished.add(party);
    if (entered.has(party)) continue;
    entered.add(party);
    pending.push({ party, isDone: true });
    for (const next of onward.get(party) ?? []) pending.push({ party: next, isDone: false });
  }
  const leaders = new Map<Party, Party>();
  for (const leader of [...finished].reverse()) {
    if (leaders.has(leader)) continue;
    const followers = reached([leader], back, (party) => !leaders.has(party));
    for (const party of [leader, ...followers]) leaders.set(party, leader);
  }
  return leaders;
}

function stepsOf<Party>(edges: readonly Edge<Party>[]): Map<Party, Party[]> {
  const steps = new Map<Party, Party[]>();
  for (const { from, to } of edges) {
    if (!steps.has(from)) steps.set(from, []);
    steps.get(from)?.push(to);
  }
  return steps;
}

/** Parties come in the order of `edges`. A circle starts at its first, and follows the waits. */
export function standingOf<Party>(edges: readonly Edge<Party>[]): Standing<Party> {
  const onward = stepsOf(edges);
  const back = stepsOf(edges.map(({ from, to }) => ({ from: to, to: from })));
  const leaders = leadersOf(onward, back);
  const circles: Party[][] = [];
  const encircled = new Set<Party>();
  for (const party of onward.keys()) {
    if (encircled.has(party)) continue;
    const ahead = reached([party], onward, (each) => leaders.get(each) === leaders.get(party));
    if (!ahead.has(party)) continue;
    const circle = [...new Set([party, ...ahead])];
    circles.push(circle);
    for (const each of circle) encircled.add(each);
  }
  const stuck = reached([...encircled], back);
  return {
    circles,
    bystanders: [...onward.keys()].filter((party) => stuck.has(party) && !encircled.has(party)),
    ends: [...back.keys()].filter((party) => !onward.has(party)),
  };
}
