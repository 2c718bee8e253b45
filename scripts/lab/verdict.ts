/** What a run's console says about the driver. `guest/lab.c` writes the lines that this reads. */

export type Verdict =
  | { outcome: 'fixed' }
  /** The kernel printed a report. */
  | { outcome: 'fails'; report: string }
  /** No report, but the driver did not do its job. */
  | { outcome: 'idle'; job: string }
  | { outcome: 'missed'; why: string };

const START = /^.*lab started\n/m;
const PANIC = /^.*Kernel panic - not syncing: (?:lab (passed|idle|missed): )?(.*?) *$/m;

/** Throws if the lab never started. */
function runIn(log: string): string {
  const [, run] = log.split(START);
  if (run !== undefined) return run;
  throw new Error(`The guest did not start the lab. Its console said:\n\n${log || '(nothing)'}`);
}

/** The panic is the lab's way to stop, and no part of the report unless it is all that there is. */
export function reportIn(log: string): string {
  const run = runIn(log);
  return run.slice(0, PANIC.exec(run)?.index) || run;
}

/** Only a run that says that it passed is fixed. */
export function verdictOf(log: string): Verdict {
  const panic = PANIC.exec(runIn(log));
  if (!panic) return { outcome: 'idle', job: 'finish its work' };
  const [, outcome, detail = ''] = panic;
  if (outcome === 'passed') return { outcome: 'fixed' };
  if (outcome === 'idle') return { outcome, job: detail };
  if (outcome === 'missed') return { outcome, why: detail };
  return { outcome: 'fails', report: reportIn(log) };
}

export const EXIT_CODES: Record<Verdict['outcome'], number> = {
  fixed: 0,
  fails: 1,
  idle: 1,
  missed: 3,
};

export function sentenceFor(verdict: Verdict): string {
  switch (verdict.outcome) {
    case 'fixed':
      return 'Fixed: the kernel reported nothing, and the driver still does its job.';
    case 'fails':
      return 'Still fails: the kernel reported a bug.';
    case 'idle':
      return `Still fails: the kernel reported nothing, but the driver must ${verdict.job}.`;
    case 'missed':
      return `The race was not reached, so this run proves nothing: ${verdict.why}.`;
  }
}
