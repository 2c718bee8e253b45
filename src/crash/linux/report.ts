/** One incident while it is being read: its own lines, and the processor's state from its moment. */
import { newIncident } from '../base/incident.ts';
import type { CallSite, Incident, IncidentKind } from '../base/types.ts';
import { causeFromRegisters, readCause } from './cause.ts';
import {
  faultInHeadline,
  isInUserSpace,
  isRecap,
  mergeFaults,
  readCode,
  readFault,
} from './fault.ts';
import { readLink } from './link-register.ts';
import { readRegisters } from './registers.ts';
import { continuesModules, isReportLine } from './report-lines.ts';
import type { LogRow } from './row.ts';
import { pidIn, readSubject } from './subject.ts';
import { DEATH, RUNNING_TASK } from './syntax.ts';

/** Lines that come after this many characters are the report's, and no longer its reason. */
const LONGEST_REASON = 2000;

/** `note: brewd[77] exited with irqs disabled` */
const EXIT_NOTE = /^note: (.+)\[\d+\] exited with /;
const POINTERS = ['rip', 'eip', 'pc', 'nip', 'epc', 'sepc'];
const POWERPC = /^(?:NIP|GPR00|Instruction dump)\b/;
const LITTLE_ENDIAN = /^LE |^MSR: .*\bLE>/;
/** MIPS prints its code as words, and does not say which way round they lie in memory. */
const MIPS = /^\$ 0 +:/;

export class Report {
  readonly incident: Incident;
  /** Its index in the crash's `incidents`. */
  readonly index: number;
  /** Registers that follow a frame are those of code that was interrupted, or of another task. */
  part: 'head' | 'trace' | 'other code' = 'head';
  hasDied = false;
  /** The last row that was its own. */
  last: LogRow;
  /** The place in the link register at the fault. */
  link: CallSite | null = null;
  private isPowerPc = false;
  private isLittleEndian = false;
  private isMips = false;

  constructor(headline: LogRow, kind: IncidentKind, index: number) {
    this.index = index;
    this.last = headline;
    this.incident = newIncident(kind, headline);
  }

  /** Old kernels put the hardware's name between a warning's headline and its message. */
  get awaitsMessage(): boolean {
    const { kind, headline, reason } = this.incident;
    const isNext = this.last.text === headline || this.last.text.startsWith('Hardware name');
    return (
      kind === 'warning' &&
      headline.startsWith('WARNING: ') &&
      !reason &&
      isNext &&
      this.incident.release === null
    );
  }

  /** A bad access has been announced, and its oops is still to come. */
  get isDying(): boolean {
    const { kind, address } = this.incident;
    return kind === 'oops' && address !== null && this.part === 'head' && !this.hasDied;
  }

  get takesMoreReason(): boolean {
    return (this.incident.reason?.length ?? 0) < LONGEST_REASON;
  }

  mayHavePrinted(text: string): boolean {
    const exited = EXIT_NOTE.exec(text)?.[1];
    if (exited) return exited === this.incident.task;
    return isReportLine(text) || continuesModules(this.last.text, text);
  }

  own(row: LogRow): void {
    this.incident.lines.push(row.number, ...row.wrapped);
    this.last = row;
  }

  addReason(row: LogRow): void {
    const { reason } = this.incident;
    this.incident.reason = reason ? `${reason}\n${row.text}` : row.text;
    this.own(row);
  }

  /** An oops is announced and then fatal, and syzbot repeats a headline for each inlined call. */
  isAnnouncedAgainBy({ text }: LogRow, kind: IncidentKind): boolean {
    const { headline, fault, kind: ownKind } = this.incident;
    if (this.part !== 'head' || ownKind !== kind) return false;
    if (this.isDying && text.endsWith('[verbose debug info unavailable]')) return true;
    if (kind === 'oops') return !this.hasDied && DEATH.test(text);
    if (headline === 'BUG: memory leak') return text.startsWith('unreferenced object');
    return headline.endsWith('[inline]') || (kind === 'warning' && text === headline && !fault);
  }

  /** Whether `row` starts the dump of a running task that is not the one in the headline. */
  isAboutAnotherThan({ text }: LogRow): boolean {
    if (!RUNNING_TASK.test(text)) return false;
    const { kind, headline, reason } = this.incident;
    const [own, dumped] = [pidIn(`${headline}\n${reason}`), pidIn(text)];
    return kind === 'hung task' || (kind !== 'lockup' && own !== null && own !== dumped);
  }

  readHeadline(row: LogRow): void {
    const { incident } = this;
    this.own(row);
    this.hasDied ||= DEATH.test(row.text);
    if (/\[inline\]$|^BUG: memory leak$/.test(incident.headline)) incident.headline = row.text;
    const fault = faultInHeadline(row.text);
    if (fault) incident.fault = mergeFaults(incident.fault, fault);
    readCause(row.text, incident);
    readSubject(row.text, incident);
  }

  readState(text: string): void {
    const { incident } = this;
    const fault = readFault(text);
    if (this.part === 'head') {
      if (fault && !isInUserSpace(text)) incident.fault = mergeFaults(incident.fault, fault);
      // A watchdog may have interrupted a program, whose registers and code are not the kernel's.
      else if (fault) this.part = 'other code';
      this.link ??= readLink(text);
      this.isPowerPc ||= POWERPC.test(text);
      this.isLittleEndian ||= LITTLE_ENDIAN.test(text);
      this.isMips ||= MIPS.test(text);
      readCause(text, incident);
    } else if (fault && !isRecap(text) && !this.isPowerPc) {
      this.part = 'other code';
    }
    if (this.part === 'other code') return;
    readSubject(text, incident);
    if (this.part === 'head' || isRecap(text)) readRegisters(text, incident.registers);
    if (incident.fault?.code === null) {
      const found = readCode(text, this.isPowerPc && !this.isLittleEndian);
      Object.assign(incident.fault, found, this.isMips && { bytes: [] });
    }
  }

  finish(): Incident {
    const { incident } = this;
    causeFromRegisters(incident);
    const pointer = POINTERS.map((name) => incident.registers[name]).find(Boolean);
    if (incident.fault) incident.fault.address ??= pointer ?? null;
    incident.lines = [...new Set(incident.lines)].sort((a, b) => a - b);
    return incident;
  }
}
