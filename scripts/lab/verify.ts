/** Checks a lab against its own claims, in the real kernel. */
import { globSync } from 'node:fs';
import { driverOf, patchedDriverOf, type Lab } from './catalogue.ts';
import { debug } from './debugger.ts';
import { boot, LIMIT_SECONDS } from './machine.ts';
import { buildModule, type Build } from './module.ts';
import { recordingOf, sourceDigest } from './record.ts';
import { sentenceFor, verdictOf, type Verdict } from './verdict.ts';

export interface Check {
  claim: string;
  /** Empty if the claim holds. */
  faults: string[];
}

function check(claim: string, build: Build, runs: number, holds: (run: Verdict) => boolean): Check {
  const faults = Array.from({ length: runs }, () => verdictOf(boot(build)))
    .filter((verdict) => !holds(verdict))
    .map((verdict) => `${verdict.printed}${sentenceFor(verdict)}`);
  return { claim: `${claim}: ${runs - faults.length} of ${runs}`, faults };
}

/** Addresses change from run to run, but the lab's own functions and lines do not. */
function ownFramesIn(backtrace: string): string {
  const frames = backtrace.matchAll(/(\w+) \(.*\) at ((?:driver|trigger)\.c:\d+)$/gm);
  return Array.from(frames, ([, name, place]) => `${name} at ${place}`).join(', ');
}

function recordingFaults(lab: Lab, build: Build): string[] {
  const recording = recordingOf(lab);
  const advice = `Run "./run lab ${lab.name} --record".`;
  if (recording?.digest !== sourceDigest(lab))
    return [`It is missing, or was made from other sources. ${advice}`];
  const session = { seconds: LIMIT_SECONDS, flags: ['-batch'], commands: ['backtrace', 'kill'] };
  const { stdout, stderr } = debug(build, session, 'pipe');
  const today = ownFramesIn(stdout);
  if (!today) return [`gdb did not stop in the lab's code.\n${stdout}${stderr}`];
  // In a hang, any of the blocked tasks may come first.
  const recorded = recording.threads.map(({ frames }) =>
    ownFramesIn(frames.map(({ says }) => says).join('\n')),
  );
  return recorded.includes(today) ? [] : [`It lacks today's stack: ${today}. ${advice}`];
}

export function* checksOf(kernel: string, lab: Lab, runs: number): Generator<Check> {
  using unfixed = buildModule(kernel, lab, driverOf(lab));
  yield check(
    `fails with "${lab.fails}"`,
    unfixed,
    runs,
    ({ outcome, printed }) => outcome === 'fails' && printed.includes(lab.fails),
  );
  yield { claim: 'fits its recording', faults: recordingFaults(lab, unfixed) };

  using fixed = buildModule(kernel, lab, patchedDriverOf(lab));
  yield check('is clean with fix.patch', fixed, runs, ({ outcome }) => outcome === 'fixed');

  for (const patch of globSync('wrong/*.patch', { cwd: lab.folder }).sort()) {
    using wrong = buildModule(kernel, lab, patchedDriverOf(lab, patch));
    yield check(`is not fixed by ${patch}`, wrong, 1, ({ outcome }) => outcome !== 'fixed');
  }
}
