/** What each kind of report is called, and what may be said of every report of that kind. */
import { counted } from '../words/counted.ts';
import { WATCHDOG } from '../../../crash/base/runners.ts';
import { hangOf, type IncidentKind } from '../../../crash/index.ts';
import type { LogPart } from './reading.ts';
import { clip, shorten } from '../words/crash-text.ts';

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
    meaning: 'The kernel’s watchdog names each task that has been stuck for too long.',
  },
  inspection: {
    name: 'Stacks',
    meaning: 'One moment of a system, with no crash announced.',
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

/** The panic that a hung task's report may end in says nothing more than that report. */
export function isHangsPanic({ incident }: LogPart): boolean {
  return incident?.kind === 'panic' && incident.headline.includes('hung_task: ');
}

export function isAboutHang(part: LogPart): boolean {
  const { crash, incident, stacks } = part;
  const isWatchdogs = stacks.some(({ runner }) => runner?.name === WATCHDOG);
  const isStuck = ['hung task', 'lockup', 'inspection'].includes(incident?.kind ?? '');
  return isStuck || isWatchdogs || isHangsPanic(part) || Boolean(hangOf(crash)?.isSubject);
}

/** For stacks that no headline explains. */
function titleOfStacks({ crash, stacks }: LogPart): string {
  const { parties = [], waits = [], circles = [] } = hangOf(crash) ?? {};
  const spinning = parties.filter(({ state }) => state === 'spinning').length;
  if (circles.length > 0) return 'Deadlock';
  if (waits.length > 0) return 'Threads that wait for locks';
  if (spinning > 0) return counted(spinning, 'spinning processor');
  if (stacks.length > 1) return counted(stacks.length, 'stack');
  if (stacks[0]?.runner?.name === WATCHDOG) return 'The watchdog’s own stack';
  return stacks.length > 0 ? 'A stack trace' : 'Debugger output';
}

/** The report's own words for what went wrong: its reason, and its headline if the title says less. */
export function quoteOf({ incident }: LogPart): string[] {
  if (!incident || incident.kind === 'inspection') return [];
  const { kind, headline, reason, bugcheck, fault, blocked = [] } = incident;
  // The first of several tasks is no more to blame than the rest.
  const isTitled = kind !== 'unknown' && (bugcheck !== null || fault?.symbol || blocked.length > 1);
  return [...new Set([...(isTitled ? [] : [headline]), ...(reason?.split('\n') ?? [])])];
}

export function titleOf(part: LogPart): string {
  const { incident } = part;
  if (!incident || incident.kind === 'inspection') return titleOfStacks(part);
  const { bugcheck, bugcheckName, fault, blocked = [] } = incident;
  if (blocked.length > 1) return `${blocked.length} hung tasks`;
  const stopCode = bugcheck === null ? '' : ` 0x${bugcheck.toString(16).toUpperCase()}`;
  const where = fault?.symbol ? ` in ${shorten(fault.symbol)}` : '';
  return `${kindOf(part)?.name}${stopCode}${bugcheckName ? `: ${clip(bugcheckName, 60)}` : where}`;
}
