/** What each kind of report is called, and what may be said of every report of that kind. */
import type { IncidentKind } from '../../../crash/index.ts';
import type { LogPart } from './reading.ts';
import { clip, shorten } from './words.ts';

export interface ReportKind {
  name: string;
  meaning: string;
  /** It ends a task or the whole system. */
  fatal?: true;
}

const KINDS: Record<IncidentKind, ReportKind> = {
  bugcheck: {
    name: 'Bugcheck',
    meaning: 'The stop code says why Windows stopped, or why it took a live dump.',
    fatal: true,
  },
  exception: {
    name: 'Exception',
    meaning: 'The code was stopped at one instruction. That may be a fault, or only a breakpoint.',
  },
  oops: {
    name: 'Oops',
    meaning: 'Kernel code hit an error. The kernel then kills the task, or panics.',
    fatal: true,
  },
  panic: {
    name: 'Panic',
    meaning: 'The kernel stopped for good. An earlier report may say why.',
    fatal: true,
  },
  warning: {
    name: 'Warning',
    meaning: 'The kernel reported a problem that need not stop it.',
  },
  unknown: { name: 'Report', meaning: 'The kernel printed this, and a stack trace after it.' },
  'hung task': {
    name: 'Hung task',
    meaning: 'A task has been stuck for too long.',
  },
  inspection: {
    name: 'Stacks',
    meaning: 'These show one moment of a system. The text announces no crash with them.',
  },
  lockup: { name: 'Lockup', meaning: 'A watchdog saw that work was held up for too long.' },
  kasan: {
    name: 'KASAN report',
    meaning: 'The kernel’s memory checker caught a bad read, write or free.',
  },
  lockdep: {
    name: 'Lockdep report',
    meaning: 'The kernel’s lock checker objects. It can warn of a deadlock that has not happened.',
  },
};

/** A Linux report that was pasted from its RIP line down could be of any kind. */
const HEADLESS: ReportKind = {
  name: 'Part of a report',
  meaning: 'The text shows where the processor was, but lacks the line that says why.',
};

export function kindOf({ crash, incident }: LogPart): ReportKind | null {
  if (!incident) return null;
  const { kind, headline } = incident;
  const isHeadless =
    crash.platform === 'linux' && kind === 'exception' && !/exception/i.test(headline);
  return isHeadless ? HEADLESS : KINDS[kind];
}

/** The report's own words for what went wrong: its reason, and its headline if the title says less. */
export function quoteOf({ incident }: LogPart): string[] {
  if (!incident) return [];
  const { kind, headline, reason, bugcheck, fault } = incident;
  const isTitled = kind !== 'unknown' && (bugcheck !== null || fault?.symbol);
  return [...new Set([...(isTitled ? [] : [headline]), ...(reason?.split('\n') ?? [])])];
}

export function titleOf(part: LogPart): string {
  const { incident, stacks } = part;
  if (!incident) return stacks.length > 0 ? 'A stack trace' : 'Debugger output';
  const { bugcheck, bugcheckName, fault } = incident;
  const stopCode = bugcheck === null ? '' : ` 0x${bugcheck.toString(16).toUpperCase()}`;
  const where = fault?.symbol ? ` in ${shorten(fault.symbol)}` : '';
  return `${kindOf(part)?.name}${stopCode}${bugcheckName ? `: ${clip(bugcheckName, 60)}` : where}`;
}
