/** What well-known functions do, and how to word the failure that the text shows. */
import {
  machineryOf,
  type CallSite,
  type Incident,
  type IncidentKind,
  type Machinery,
} from '../../../crash/index.ts';
import type { Account, Level } from '../../../crash/trace/index.ts';

const MACHINERY_JOBS: Partial<Record<Machinery, string>> = {
  trap: 'The processor jumps here when an instruction faults.',
  report: 'Checks for trouble, or reports it.',
  wait: 'Lets other threads have the processor.',
};

const JOBS: [RegExp, string][] = [
  [/^(?:KiRetireDpcList|KiExecuteAllDpcs)$/, 'Runs deferred calls (DPCs), which may not wait.'],
  [/^(?:__do_softirq|handle_softirqs)$/, 'Runs work left by interrupts, which may not sleep.'],
  [/^(?:ExpWorkerThread|process_one_work)$/, 'Runs queued work in a worker thread.'],
  [/^Io(?:pf|f)?CallDriver$/, 'Hands a request to the next driver.'],
  [/^Io(?:pf|f)?CompleteRequest$/, 'Tells drivers that a request has finished.'],
  [
    /^(?:KiSystemService\w*|KiFastCallEntry|entry_SYSCALL\w*)$/,
    'A program enters the kernel here.',
  ],
  [/^(?:PspSystemThreadStartup|kthread|ret_from_fork\w*)$/, 'Starts a thread.'],
];

export interface FailureSite {
  /** Null where the trace does not show the function that the report names. */
  level: Level | null;
  site: CallSite;
  label: string;
  /** The label, where only one word fits. */
  word: string;
  sentence: string;
}

type Wording = Omit<FailureSite, 'level' | 'site'>;

const FAULTED: Wording = { label: 'faulted here', word: 'fault', sentence: 'The fault was in' };
const WORDINGS: Partial<Record<IncidentKind, Wording | null>> = {
  warning: { label: 'warned here', word: 'warned', sentence: 'The warning came from' },
  kasan: { label: 'bad access', word: 'caught', sentence: 'KASAN caught the bad access in' },
  'hung task': null,
  lockup: null,
  lockdep: null,
};

export function jobOf(site: CallSite): string | undefined {
  const machinery = machineryOf(site);
  const known = JOBS.find(([name]) => name.test(site.symbol ?? ''))?.[1];
  return known ?? (machinery ? MACHINERY_JOBS[machinery] : undefined);
}

export function failureIn(
  { levels, stopped, fault }: Account,
  incident: Incident | null,
): FailureSite | null {
  const wording = incident && incident.kind in WORDINGS ? WORDINGS[incident.kind] : FAULTED;
  const level = levels[stopped ?? -1] ?? null;
  const site = level?.site ?? fault;
  return wording && site ? { ...wording, level, site } : null;
}
