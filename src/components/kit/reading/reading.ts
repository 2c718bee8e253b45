/** Cuts a text into its crashes. Other lines are dropped here, so they are never shown or saved. */
import { range } from 'd3-array';
import {
  crashIn,
  hangOf,
  linesOf,
  type Crash,
  type Incident,
  type Line,
  type Stack,
  type UnreadLine,
} from '../../../crash/index.ts';
import { lineNumbered, scrapLines, stackLines, structLines } from './loose-lines.ts';

export type OwnLine = Pick<Line, 'number' | 'text'>;

/** The part of a log that is one crash. It holds nothing of the text around it. */
export interface LogPart {
  /** The crash, read as if the text had held nothing else. */
  crash: Crash;
  /** Null for a stack, or a debugger's output, that no report announces. */
  incident: Incident | null;
  stacks: Stack[];
  lines: OwnLine[];
  /** The numbers of the unread lines among its frames, whoever printed them. */
  gaps: number[];
  time: string | null;
}

export interface Reading {
  /** The name of the file, where several were given. */
  file: string | null;
  /** In the text's order, and never empty. */
  parts: LogPart[];
  /** Lines that could not be read, and that no crash owns. */
  unread: UnreadLine[];
}

const NO_STATE = { bugcheck: null, bugcheckName: null, arguments: [], registers: {}, fault: null };

/** What a part is made from. Its lines are given by number. */
interface Share extends Pick<Crash, 'stacks' | 'structs'> {
  incident: Incident | null;
  state: Pick<Crash, keyof typeof NO_STATE>;
  numbers: number[];
}

function sharesOf(crash: Crash, lines: Line[]): Share[] {
  const stacksOf = Map.groupBy(crash.stacks, ({ incident }) => incident);
  const announced = crash.incidents.map((incident, index): Share => {
    const stacks = stacksOf.get(index) ?? [];
    const rows = stacks.flatMap(({ frames }) => frames.map(({ line }) => line));
    return { incident, state: incident, stacks, structs: [], numbers: incident.lines.concat(rows) };
  });
  const unannounced = (stacks: Stack[]): Share => {
    const numbers = stacks.flatMap((stack) => stackLines(stack, lines));
    return { incident: null, state: NO_STATE, stacks, structs: [], numbers };
  };
  const loose = stacksOf.get(null) ?? [];
  // Stacks that were pasted together, and that all wait, are one hang.
  const isHang = announced.length === 0 && hangOf(crash)?.parties.length === loose.length;
  const strays = isHang ? [unannounced(loose)] : loose.map((stack) => unannounced([stack]));
  // With one stack and no report, all that the debugger printed is about that stack.
  const rest = (announced.length === 0 && strays.length === 1 && strays.pop()) || unannounced([]);
  if (announced.length === 0) {
    rest.state = crash;
    rest.numbers = rest.numbers.concat(scrapLines(crash, lines));
  }
  for (const [struct, numbers] of structLines(crash.structs, lines)) {
    const owner = announced.find((share) => share.numbers.includes(numbers.at(-1) ?? 0));
    (owner ?? rest).structs.push(struct);
    if (!owner) for (const number of numbers) rest.numbers.push(number);
  }
  return [...announced, ...strays, rest].filter(({ numbers }) => numbers.length > 0);
}

function gapsIn({ frames }: Stack, unread: Map<number, UnreadLine>): number[] {
  const [first = 0, last = 0] = [frames[0]?.line, frames.at(-1)?.line];
  return unread.size > 0 ? range(first, last).filter((number) => unread.has(number)) : [];
}

function partsOf(crash: Crash, lines: Line[]): LogPart[] {
  const unread = new Map(crash.unreadLines.map((line) => [line.number, line]));
  return sharesOf(crash, lines).map(({ incident, state, structs, ...share }) => {
    const numbers = [...new Set(share.numbers)].sort((a, b) => a - b);
    const own = numbers.flatMap((number) => lineNumbered(lines, number) ?? []);
    const stacks = share.stacks.map((stack) => ({ ...stack, incident: incident && 0 }));
    return {
      crash: {
        platform: crash.platform,
        architecture: crash.architecture,
        bugcheck: state.bugcheck,
        bugcheckName: state.bugcheckName,
        arguments: state.arguments,
        registers: state.registers,
        fault: state.fault,
        incidents: incident ? [incident] : [],
        stacks,
        structs,
        unreadLines: numbers.flatMap((number) => unread.get(number) ?? []),
        other: null,
      },
      incident,
      stacks,
      lines: own.map(({ number, text }) => ({ number, text })),
      gaps: stacks.flatMap((stack) => gapsIn(stack, unread)),
      time: incident ? incident.time : (own[0]?.time ?? null),
    };
  });
}

/**
 * Log lines that were run together share a line number, so an unrelated one could be taken for a
 * crash's own. This gives each a number of its own, and maps the new numbers to the true ones.
 */
function numberApart(lines: Line[]): Map<number, number> {
  const trueNumbers = new Map<number, number>();
  let [previous, shift] = [0, 0];
  for (const line of lines) {
    if (line.number === previous) shift++;
    previous = line.number;
    if (shift > 0) trueNumbers.set((line.number += shift), previous);
  }
  return trueNumbers;
}

function restoreNumbers({ parts, unread }: Reading, trueNumbers: Map<number, number>): void {
  const restored = (number: number): number => trueNumbers.get(number) ?? number;
  const lines = parts.flatMap((part) => [...part.lines, ...part.crash.unreadLines]);
  for (const line of new Set([...lines, ...unread])) line.number = restored(line.number);
  for (const part of parts) part.gaps = part.gaps.map(restored);
  for (const { incident, stacks } of parts) {
    for (const frame of stacks.flatMap(({ frames }) => frames)) frame.line = restored(frame.line);
    if (!incident) continue;
    incident.line = restored(incident.line);
    incident.lines = incident.lines.map(restored);
  }
}

export function readingOf(text: string, file: string | null = null): Reading {
  const lines = linesOf(text);
  const trueNumbers = numberApart(lines);
  const crash = crashIn(lines);
  const systems = crash.other ? [crash, crash.other] : [crash];
  const parts = systems
    .flatMap((system) => partsOf(system, lines))
    .sort((a, b) => (a.lines[0]?.number ?? 0) - (b.lines[0]?.number ?? 0));
  const owned = new Set(parts.flatMap((part) => part.crash.unreadLines));
  const unread = systems.flatMap((system) => system.unreadLines).filter((line) => !owned.has(line));
  const reading = { file, parts, unread };
  if (trueNumbers.size > 0) restoreNumbers(reading, trueNumbers);
  return reading;
}
