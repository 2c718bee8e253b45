/** What a run's console says about the driver. `guest/lab.c` writes the lines that this reads. */

/** `fails` has a report. In `idle`, the driver did not do its job. */
export type Outcome = 'fixed' | 'fails' | 'idle' | 'missed';

export interface Verdict {
  outcome: Outcome;
  /** The job that was not done, why the race was missed, or the kernel's reason to panic. */
  detail: string;
  /** All that the kernel printed while the lab ran. */
  printed: string;
}

export const EXIT_CODES: Record<Outcome, number> = { fixed: 0, fails: 1, idle: 1, missed: 3 };

const START = /^.*lab started\n/m;
/** The panic is the lab's way to stop, and no part of a report. */
const PANIC = /^.*Kernel panic - not syncing: (?:lab (fixed|idle|missed): )?(.*?) *$/m;

/** Only a run that says so is fixed. Throws if the lab never started. */
export function verdictOf(log: string): Verdict {
  const start = START.exec(log);
  if (!start)
    throw new Error(`The guest did not start the lab. Its console said:\n\n${log || '(nothing)'}`);
  const run = log.slice(start.index + start[0].length);
  const panic = PANIC.exec(run);
  if (!panic) return { outcome: 'idle', detail: 'finish its work', printed: run };
  const [, outcome = 'fails', detail = ''] = panic;
  return { outcome: outcome as Outcome, detail, printed: run.slice(0, panic.index) };
}

export function sentenceFor({ outcome, detail, printed }: Verdict): string {
  return {
    fixed: 'Fixed: the driver did its job, with no report, in every order that this lab tries.',
    fails: `Still fails: the kernel ${printed ? 'reported a bug' : `panicked with "${detail}"`}.`,
    idle: `Still fails: the driver must ${detail}.`,
    missed: `The race was not reached, so this run proves nothing: ${detail}.`,
  }[outcome];
}
