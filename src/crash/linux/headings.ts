/** Keeps, for one speaker, the lines above a trace that say whose it is. */
import { isReportLine } from './report-lines.ts';
import type { LogRow } from './row.ts';
import { readNaming, refined, type Naming } from './runners.ts';

/** Registers and a dump of the stack may stand between a heading and its trace, but no more. */
const REACH = 150;
/** `sysrq: Show Blocked State`, `SysRq : Show State`, `sysrq: Show backtrace of all active CPUs`. */
const REQUEST = /^(?:sysrq: |SysRq ?: )+Show (?:Blocked State|State|backtrace)/;

export interface Heading extends Naming {
  /** The line that asked for a list, if this is its first trace, or else the heading's first. */
  first: LogRow;
  isRequested: boolean;
  lines: number[];
}

export class HeadingReader {
  private open: Heading | null = null;
  private request: LogRow | null = null;

  read(row: LogRow): void {
    if (REQUEST.test(row.text)) this.request = row;
    if (row.text.startsWith('---[ end') || this.request === row) this.open = null;
    const naming = readNaming(row.text);
    const runner = naming && this.open && refined(this.open.runner, naming.runner);
    if (runner && this.open) {
      this.open.runner = runner;
      this.open.isListed ||= naming.isListed;
    } else if (naming) {
      const request = this.request && row.number - this.request.number <= REACH && this.request;
      const lines = request ? [request.number] : [];
      this.open = { ...naming, first: request || row, isRequested: Boolean(request), lines };
    }
    // A shell's prompt may name a task, and a person and a host too.
    if (this.open?.isListed && isReportLine(row.text))
      this.open.lines.push(row.number, ...row.wrapped);
  }

  /** A new report starts. */
  reset(): void {
    this.open = this.request = null;
  }

  /** The heading of the trace that starts at `row`. It names no later one. */
  take(row: LogRow): Heading | null {
    const { open } = this;
    this.reset();
    return open && row.number - open.first.number <= REACH ? open : null;
  }
}
