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

/** Every party that can be reached by one step or more, nearest first. */
function reached<Party>(starts: Party[], steps: Map<Party, Party[]>): Set<Party> {
  const found = new Set(starts.flatMap((start) => steps.get(start) ?? []));
  for (const party of found) for (const next of steps.get(party) ?? []) found.add(next);
  return found;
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
  const circles: Party[][] = [];
  const encircled = new Set<Party>();
  for (const party of onward.keys()) {
    if (encircled.has(party) || !back.has(party)) continue;
    const ahead = reached([party], onward);
    if (!ahead.has(party)) continue;
    const behind = reached([party], back);
    const circle = [...new Set([party, ...ahead])].filter((each) => behind.has(each));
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
