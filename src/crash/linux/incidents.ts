/** Parts one speaker's lines into incidents, and decides which of them each line and trace is from. */
import { checkCount } from '../base/limits.ts';
import { anyOf } from '../base/patterns.ts';
import type { IncidentKind } from '../base/types.ts';
import { isInUserSpace, isRecap, readCode, readFault, readTrappingInstruction } from './fault.ts';
import { LONGEST_GAP, LONGEST_PAUSE } from './moments.ts';
import { BLOCKER, messageAbove, messageBelow, OOM_KILL, rowsAbove } from './reasons.ts';
import { isReasonBelow, isReportLine } from './report-lines.ts';
import { Report } from './report.ts';
import type { LogRow } from './row.ts';
import {
  CUT_HERE,
  DEATH,
  DUMP_START,
  INCIDENT_END,
  OOM_INVOKED,
  SECTION,
  TASK_STATE,
  TRANSMIT_TIMEOUT,
} from './syntax.ts';

/** How many of the latest lines are kept for the headline that may follow them. */
const RECENT = 20;
/** Two oopses that are announced this close together were printed at the same time. */
const AT_ONCE = 8;

const CRASH_UTILITY_EXCEPTION = /^(?:\[exception [RE]IP|PC: \w+ +\[)/;
const BEFORE_KILL = anyOf(OOM_INVOKED, /: Kill process/);
/** The sanitizers end a report with a rule. */
const RULE = /^={60}/;

export class IncidentReader {
  /** Every speaker's, in the order of their headlines. */
  private readonly reports: Report[];
  private open: Report | null = null;
  /** A report that has said that it is over, and may still repeat its registers. */
  private ended: Report | null = null;
  /** A report has one dump of a task, and more only where it announces them. */
  private dump: 'awaited' | 'begun' | 'done' = 'awaited';
  private gap = 0;
  /** The latest rows that are no report's. */
  private recent: LogRow[] = [];
  private hasTwoOopses = false;

  constructor(reports: Report[]) {
    this.reports = reports;
  }

  get index(): number | null {
    return this.open?.index ?? null;
  }

  get isInHead(): boolean {
    return this.open?.part === 'head';
  }

  readHeadline(row: LogRow, kind: IncidentKind): void {
    const { open } = this;
    // With no tags, nothing says which of two oopses that were announced together is dying.
    const isUnsure = this.hasTwoOopses && DEATH.test(row.text);
    if (open?.isAnnouncedAgainBy(row, kind) && !isUnsure) return open.readHeadline(row);
    this.hasTwoOopses =
      kind === 'oops' &&
      !DEATH.test(row.text) &&
      open?.isDying === true &&
      row.number - open.incident.line <= AT_ONCE;
    this.start(row, kind).readHeadline(row);
    if (TRANSMIT_TIMEOUT.test(row.text)) this.open = null;
  }

  /** Closes or opens an incident where `row` shows that what follows is another's. */
  approach(row: LogRow): void {
    const { open } = this;
    if (open && Number(row.time ?? NaN) - Number(open.last.time ?? NaN) > LONGEST_PAUSE) {
      this.open = null;
    }
    if (row.frames && !row.title) return;
    if (SECTION.test(row.text)) return this.joinLockup(row);
    if (!DUMP_START.test(row.text)) return;
    // A row of a table of tasks has no message of its own, so the lines above it are forgotten.
    if (TASK_STATE.test(row.text)) this.recent = [];
    // A watchdog prints its dumps back to back.
    const goesOn = this.open?.incident.kind === 'lockup' && this.gap === 0;
    const isAnothers = row.text.startsWith('PID: ') || this.open?.isAboutAnotherThan(row);
    if (isAnothers || (this.dump === 'done' && !goesOn)) this.open = null;
    const message = this.open ? undefined : messageAbove(this.recent, row);
    if (message) {
      const below = this.recent.splice(this.recent.indexOf(message)).slice(1);
      this.start(message, 'unknown').readHeadline(message);
      for (const each of below) this.read(each, false);
    }
    this.dump = 'begun';
  }

  readFrames(row: LogRow): void {
    if (this.dump === 'begun') this.dump = 'done';
    this.recent = [];
    this.ended = null;
    this.gap = 0;
    if (this.open?.part === 'head') this.open.part = 'trace';
    this.open?.own(row);
  }

  /** `mayStart` is false inside a trace or a task's dump, where a RIP line is no new crash. */
  read(row: LogRow, mayStart: boolean): void {
    const { text } = row;
    if (text.endsWith('trapping instruction')) this.readListing(text);
    if (OOM_KILL.test(text)) return this.readKill(row);
    if (BLOCKER.test(text)) return this.readBlocker(row);
    if (INCIDENT_END.test(text) || (RULE.test(text) && !this.isInHead)) return this.end(row);
    const report = this.open ?? (mayStart ? this.startUnannounced(row) : null);
    const owner = report ?? this.ended;
    if (owner?.mayHavePrinted(text)) {
      if (report?.awaitsMessage) this.readMessage(report);
      if (report?.takesMoreReason && isReasonBelow(text)) report.addReason(row);
      else owner.own(row);
      this.gap = 0;
    } else {
      this.remember(row);
      this.ended = null;
      if (++this.gap > LONGEST_GAP) this.open = null;
    }
    report?.readState(text);
  }

  private readMessage(report: Report): void {
    for (const row of messageBelow(this.recent.splice(0))) report.addReason(row);
  }

  private remember(row: LogRow): void {
    if (this.recent.push(row) > RECENT) this.recent.shift();
  }

  private end(row: LogRow): void {
    // Some vendors' kernels cut into an oops between its announcement and its registers.
    if (CUT_HERE.test(row.text) && this.open?.isDying) return this.remember(row);
    const isOwnEnd = row.text.startsWith('---[ end') || RULE.test(row.text);
    if (isOwnEnd) this.open?.own(row);
    // For some years arm64 ended a warning before it printed the trace.
    if (isOwnEnd && this.isInHead && this.open?.incident.registers.x0) return;
    this.ended = row.text.startsWith('---[ end') ? this.open : null;
    this.open = null;
    if (CUT_HERE.test(row.text)) this.remember(row);
    else this.recent = [];
  }

  /** The processor that a watchdog asks for its stack prints that itself, under its own tag. */
  private joinLockup(row: LogRow): void {
    const latest = this.open ?? this.reports.at(-1);
    const isNear = latest && row.number - latest.last.number <= LONGEST_GAP;
    this.open = isNear && latest.incident.kind === 'lockup' ? latest : null;
    if (this.open?.incident.fault || this.open?.part === 'trace') this.open.part = 'other code';
    this.dump = 'awaited';
  }

  /** Joins an out-of-memory kill to its report, across a table of tasks that may be of any length. */
  private readKill(row: LogRow): void {
    const awaitsKill = ({ incident: { headline, reason } }: Report): boolean =>
      BEFORE_KILL.test(headline) && !reason?.includes('Killed');
    const asker = this.reports.slice(-RECENT).findLast(awaitsKill);
    if (asker) asker.addReason(row);
    else this.start(row, 'warning').readHeadline(row);
    this.open = null;
  }

  /** Reads the line that names a lock's owner. Any stack after it is the owner's. */
  private readBlocker(row: LogRow): void {
    const waiter = row.text.slice(0, row.text.search(/ (?:is |<\w+> )?blocked/));
    const report = this.open?.incident.headline.startsWith(`${waiter} `) ? this.open : null;
    if (report) report.addReason(row);
    const hung = report ?? this.start(row, 'hung task');
    if (!report) hung.readHeadline(row);
    hung.part = 'other code';
    this.dump = 'awaited';
  }

  /** A decoded listing may come after the report's end, and after the panic that followed it. */
  private readListing(text: string): void {
    for (const { incident } of this.reports.slice(-2)) {
      if (incident.fault)
        incident.fault.instruction ??= readTrappingInstruction(text, incident.fault);
    }
  }

  /** Starts a report at a RIP line with no headline, since people often paste from there down. */
  private startUnannounced(row: LogRow): Report | null {
    const fault = readFault(row.text);
    if (!fault || isInUserSpace(row.text)) return null;
    if (fault.symbol === null && !row.text.includes('<')) return null;
    const repeats = this.reports
      .slice(-RECENT)
      .some((each) => each.incident.fault?.site === fault.site);
    if (repeats && !CRASH_UTILITY_EXCEPTION.test(row.text)) return null;
    // In a scrap of an old oops, the Code line comes first.
    const above = this.recent.findLast(({ text }) => isRecap(row.text) && text.startsWith('Code:'));
    const head = this.recent.filter(({ text }) => isReportLine(text));
    const report = this.start(row, 'exception');
    for (const each of [...head, row]) report.own(each);
    for (const { text } of head) report.readState(text);
    report.incident.fault = { ...fault, ...(above && readCode(above.text, false)) };
    return report;
  }

  private start(row: LogRow, kind: IncidentKind): Report {
    const report = new Report(row, kind, this.reports.length);
    const { reasons, cut } = rowsAbove(this.recent, kind === 'warning');
    if (cut) report.own(cut);
    for (const reason of reasons) report.addReason(reason);
    checkCount('reports', this.reports.push(report));
    this.open = report;
    this.ended = null;
    this.dump = 'awaited';
    this.gap = 0;
    this.recent = [];
    return report;
  }
}

export function isCrashUtilityException({ text }: LogRow): boolean {
  return CRASH_UTILITY_EXCEPTION.test(text);
}
