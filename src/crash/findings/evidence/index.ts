/** What the rules work from: one incident with its stacks, or whatever belongs to no incident. */
import { group } from 'd3-array';
import type { Proof } from '../../base/finding.ts';
import { bitsOf } from '../../base/hex.ts';
import type { Crash, Fault, Frame, Incident, Stack, Struct } from '../../base/types.ts';
import { scanOf } from '../../trace/scan.ts';
import { hangIn, type Hang } from '../../waits/hang.ts';
import { accessOf, type Access } from './access.ts';

export interface Evidence extends Pick<Crash, 'platform' | 'architecture' | 'session'> {
  /** The width of a pointer. */
  bits: number;
  incident: Incident | null;
  /** Its headline, then the other lines that say what went wrong. */
  lines: string[];
  fault: Fault | null;
  registers: Crash['registers'];
  stacks: Stack[];
  /** The first stack lists every code address that an old kernel found, with no mark on stale ones. */
  isScan: boolean;
  /** A warning that ends in a panic may leave its stack for the panic to print. */
  panicStack: Stack | undefined;
  structs: Struct[];
  /** The use of memory that failed, if one did. */
  access: Access | null;
  hang: Hang | null;
}

const LONGEST_QUOTE = 400;

export type Rule = (evidence: Evidence) => Proof | null;
export type Words = Pick<Proof, 'statement' | 'working' | 'lead'>;

/** Groups the stacks once, then gathers the evidence for any incident by its index. */
export function evidenceOf(crash: Crash): (index: number | null) => Evidence {
  const { platform, architecture, incidents } = crash;
  const stacks = group(crash.stacks, ({ incident }) => incident);
  return (index) => {
    const incident = index === null ? null : (incidents[index] ?? null);
    const bits = pointerBits(crash, incident);
    const own = stacks.get(index) ?? [];
    return {
      platform,
      architecture,
      bits,
      incident,
      session: (incident ?? crash).session,
      lines: incident ? wordingOf(incident) : [],
      fault: incident?.fault ?? (incidents.length === 0 ? crash.fault : null),
      registers: incident?.registers ?? (incidents.length === 0 ? crash.registers : {}),
      stacks: own,
      isScan: scanOf(crash, incident, own[0]?.frames ?? []) === 'old kernel',
      panicStack:
        index !== null && incidents[index + 1]?.kind === 'panic'
          ? stacks.get(index + 1)?.[0]
          : undefined,
      structs: incident ? [] : crash.structs,
      access: incident && accessOf(incident, crash, bits),
      hang: incident || incidents.length === 0 ? hangIn(crash, index, own) : null,
    };
  };
}

/** The headline and the reason's lines, cut short so that the rules' patterns stay quick. */
function wordingOf({ headline, reason }: Incident): string[] {
  return [headline, ...(reason?.split('\n') ?? [])].map((line) =>
    line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE).toWellFormed()}…` : line,
  );
}

function pointerBits({ architecture }: Crash, incident: Incident | null): number {
  if (architecture === 'x86' || architecture === 'arm') return 32;
  if (architecture === 'x64' || architecture === 'arm64') return 64;
  const printed = [
    incident?.address,
    ...Object.values(incident?.registers ?? {}),
    ...(incident?.arguments ?? []).map(({ value }) => value),
  ].flatMap((value) => (value ? [bitsOf(value)] : []));
  return printed.includes(32) && printed.every((bits) => bits <= 32) ? 32 : 64;
}

/** The frames of the first stack that the unwinder is sure of, and that are surely its own. */
export function sureFrames({ stacks }: Evidence): Frame[] {
  const [first] = stacks;
  return first && !first.mixed ? first.frames.filter(({ reliable }) => reliable) : [];
}

/** The first of the report's `lines` that the pattern matches. The match's `input` is the whole line. */
export function matchLine(evidence: Evidence, pattern: RegExp): RegExpExecArray | null {
  const line = evidence.lines.find((each) => pattern.test(each));
  return line === undefined ? null : pattern.exec(line);
}

/** The meaning beside the first pattern that the headline matches. */
export function lookUp<T>(table: [RegExp, T][], headline: string): T | null {
  return table.find(([pattern]) => pattern.test(headline))?.[1] ?? null;
}

/** The lines whose conditions held, each written as `condition && line`. */
export function applicable(...lines: (string | false | null | undefined)[]): string[] {
  return lines.filter((line): line is string => Boolean(line));
}
