/** Linux: the kernel's own log from 2.6 on, decoded traces, and what crash, gdb and drgn print. */
import { group } from 'd3-array';
import { checkCount } from '../base/limits.ts';
import type { Architecture, Crash, Incident, Line, Stack } from '../base/types.ts';
import { architectureOf } from './architecture.ts';
import { endsInFrame } from './frame-like.ts';
import { gatherIncidents } from './gather.ts';
import { IncidentReader, isCrashUtilityException } from './incidents.ts';
import { isSkippedCaller } from './link-register.ts';
import { LockListReader } from './lock-lists.ts';
import { checkOrder } from './order.ts';
import type { Report } from './report.ts';
import type { LogRow } from './row.ts';
import { readRows } from './rows.ts';
import { StackReader, type Gathered } from './stacks.ts';
import { headlineKind } from './syntax.ts';

/** Whoever prints under one task or processor tag. A log with no tags has one speaker. */
interface Speaker {
  traces: StackReader;
  incidents: IncidentReader;
}

/** True if the row is part of a trace or of a report. */
function readInto({ traces, incidents }: Speaker, row: LogRow): boolean {
  const kind = row.frames ? null : headlineKind(row.text);
  if (kind) {
    traces.reset(row);
    incidents.readHeadline(row, kind);
    return true;
  }
  incidents.approach(row);
  const isFrame = traces.read(row, incidents.index, incidents.isInHead);
  const isInDump = traces.isInTrace || traces.isInSection;
  if (isFrame) incidents.readFrames(row);
  else incidents.read(row, !isInDump || isCrashUtilityException(row));
  return isFrame || incidents.index !== null;
}

/** Stacks, keyed by the index of their incident. */
type OwnStacks = Map<number | null, Stack[]>;

/** The instruction pointer above an incident's first trace is its `fault`, and so is no boundary. */
function dropFaults(own: OwnStacks, incidents: Incident[]): void {
  for (const [index, [first]] of own) {
    const [opening] = first?.boundaries ?? [];
    const fault = index === null ? null : incidents[index]?.fault;
    if (fault && opening?.before === 0 && opening.site) first?.boundaries.shift();
  }
}

function addCallers(reports: Report[], own: OwnStacks, architecture: Architecture | null): void {
  for (const { link, incident, index } of reports) {
    const { fault } = incident;
    if (link && fault && isSkippedCaller(link, fault, own.get(index)?.[0], architecture))
      fault.caller = link;
  }
}

export function readLinux(lines: Line[]): Crash | null {
  checkOrder(lines);
  const gathered: Gathered = { stacks: [], unreadLines: [], rows: 0, headings: new Map() };
  const lockLists = new LockListReader();
  const reports: Report[] = [];
  const newSpeaker = (): Speaker => ({
    traces: new StackReader(gathered),
    incidents: new IncidentReader(reports),
  });
  const untagged = newSpeaker();
  const tagged = new Map<string, Speaker>();
  const speakerOf = (tag: string): Speaker => {
    const speaker = tagged.get(tag) ?? newSpeaker();
    checkCount('task and processor tags', tagged.set(tag, speaker).size);
    return speaker;
  };
  let architecture: Architecture | null = null;
  let speaker = untagged;
  for (const row of readRows(lines)) {
    // Each line of a message but the first may lack the prefix.
    if (row.tag) speaker = speakerOf(row.tag);
    else if (row.stamp) speaker = untagged;
    if (readInto(speaker, row)) architecture ??= architectureOf(row.text);
    if (!row.frames) lockLists.read(row);
  }

  untagged.traces.finish();
  const { stacks, unreadLines } = gathered;
  const reported = reports.map((report) => report.finish());
  if (stacks.length === 0 && reported.length === 0) return null;
  const own = group(stacks, ({ incident }) => incident);
  dropFaults(own, reported);
  addCallers(reports, own, architecture);
  const incidents = gatherIncidents(reports, gathered, lockLists.lists);
  for (const { stamp, number, text } of lines) {
    if (stamp === 'other' && endsInFrame(text)) unreadLines.push({ number, text });
  }
  return {
    platform: 'linux',
    architecture,
    bugcheck: null,
    bugcheckName: null,
    arguments: [],
    registers: incidents.find((each) => Object.keys(each.registers).length > 0)?.registers ?? {},
    fault: incidents.find((each) => each.fault)?.fault ?? null,
    incidents,
    stacks,
    structs: [],
    unreadLines: unreadLines.sort((a, b) => a.number - b.number),
    other: null,
  };
}
