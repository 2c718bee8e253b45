/** Checks a lab against its own claims, in the real kernel. */
import { globSync } from 'node:fs';
import { readCrash } from '../../src/crash/index.ts';
import { driverOf, patchedDriverOf, type Lab } from './catalogue.ts';
import { boot } from './machine.ts';
import { buildModule } from './module.ts';
import { recordingOf, sourceDigest } from './record.ts';
import { sentenceFor, verdictOf, type Verdict } from './verdict.ts';

export interface Check {
  claim: string;
  /** Empty if the claim holds. */
  faults: string[];
}

function verdicts(kernel: string, lab: Lab, driver: string, runs: number): Verdict[] {
  using build = buildModule(kernel, lab, driver);
  return Array.from({ length: runs }, () => verdictOf(boot(build)));
}

function check(claim: string, all: Verdict[], holds: (verdict: Verdict) => boolean): Check {
  const faults = all
    .filter((verdict) => !holds(verdict))
    .map((verdict) => sentenceFor(verdict) + ('report' in verdict ? `\n${verdict.report}` : ''));
  return { claim: `${claim}: ${all.length - faults.length} of ${all.length}`, faults };
}

/** Addresses and offsets depend on the compiler, but these do not. */
function ownFunctionsIn(report: string, { module }: Lab): string[] {
  const frames = readCrash(report).stacks.flatMap((stack) => stack.frames);
  const own = frames.filter((frame) => frame.reliable && frame.module === module);
  return [...new Set(own.map((frame) => frame.function ?? ''))].sort();
}

function recordingFaults(lab: Lab, reports: string[]): string[] {
  const recording = recordingOf(lab);
  const advice = `Run "./run lab ${lab.name} --record".`;
  if (recording?.digest !== sourceDigest(lab))
    return [`It is missing, or was made from other sources. ${advice}`];
  const recorded = ownFunctionsIn(recording.report, lab);
  // A hung-task report may come just before its last task counts as hung.
  const strangers = reports
    .flatMap((report) => ownFunctionsIn(report, lab))
    .filter((name) => !recorded.includes(name));
  return [...new Set(strangers)].map((name) => `Its report lacks today's ${name}. ${advice}`);
}

export function* checksOf(kernel: string, lab: Lab, runs: number): Generator<Check> {
  const unfixed = verdicts(kernel, lab, driverOf(lab), runs);
  yield check(
    `fails with "${lab.fails}"`,
    unfixed,
    (verdict) => verdict.outcome === 'fails' && verdict.report.includes(lab.fails),
  );
  yield check(
    'is clean with fix.patch',
    verdicts(kernel, lab, patchedDriverOf(lab), runs),
    ({ outcome }) => outcome === 'fixed',
  );
  for (const patch of globSync('wrong/*.patch', { cwd: lab.folder }).sort())
    yield check(
      `is not fixed by ${patch}`,
      verdicts(kernel, lab, patchedDriverOf(lab, patch), 1),
      ({ outcome }) => outcome !== 'fixed',
    );
  const reports = unfixed.flatMap((verdict) => ('report' in verdict ? verdict.report : []));
  yield { claim: 'fits its recording', faults: recordingFaults(lab, reports) };
}
