/** A crash as a page of text for a terminal. */
import { group } from 'd3-array';
import { ELIDED } from '../crash/base/elision.ts';
import {
  findingsOf,
  labelOf,
  PLATFORM_NAMES,
  type Crash,
  type Fault,
  type Finding,
  type Incident,
  type Stack,
  type Struct,
} from '../crash/index.ts';
import { blockedLines, lockSections } from './summary-locks.ts';

const MOST_NUMBERS = 6;
const WIDTH = 80;
const BULLET = '  - ';

/** A stack, and its index among the crash's. */
type Numbered = [number, Stack];

/** Heads stacks that have the same calls, and names whose each is. */
function stackHeading(alike: Numbered[]): string[] {
  const [[index, { title, runner }]] = alike as [Numbered];
  const whose = runner && !title?.includes(labelOf(runner)) && labelOf(runner);
  const words = [title, whose].filter(Boolean).join(', ');
  if (alike.length === 1) return [`Stack ${index + 1}${words && `: ${words}`}`];
  const numbers = alike.slice(0, MOST_NUMBERS).map(([each]) => each + 1);
  const more = alike.length - numbers.length;
  const names = new Set(alike.map(([, each]) => (each.runner ? labelOf(each.runner) : 'unnamed')));
  return [
    `Stacks ${numbers.join(', ')}${more > 0 ? ` and ${more} more` : ''}, with the same calls`,
    ...[...names].map((name) => `  of ${name}`),
  ];
}

/** Guessed frames are left out, since stale words on a stack differ from one task to the next. */
function callsOf({ frames, boundaries }: Stack): string {
  const sure = frames.filter(({ reliable }) => reliable);
  const sites = [...(sure.length > 0 ? sure : frames), ...boundaries.map(({ site }) => site)];
  return sites.map((each) => each?.site).join('\n');
}

function stackLines(alike: Numbered[]): string[] {
  const [[, { frames, boundaries }]] = alike as [Numbered];
  const digits = String(frames.length).length;
  const marks = group(
    boundaries.filter(({ mark }) => !mark.endsWith('TASK>')),
    ({ before }) => before,
  );
  const marksBefore = (index: number): string[] =>
    (marks.get(index) ?? []).map(({ mark, site }) =>
      [' '.repeat(digits + 4), mark, site?.site].filter(Boolean).join(' '),
    );
  const rows = frames.flatMap(({ site, reliable, inline, source }, index) => {
    const notes = [inline && '(inline)', source && `${source.file}:${source.line}`];
    const row = `  ${String(index + 1).padStart(digits)} ${reliable ? ' ' : '?'} ${site}`;
    return [...marksBefore(index), [row, ...notes].filter(Boolean).join('  ')];
  });
  const cut = marksBefore(frames.length).filter((line) => line.trim() === ELIDED);
  return [...stackHeading(alike), ...rows, ...cut];
}

/** Breaks between words, but never inside `code`. */
function wrapped(text: string, first: string): string[] {
  if (first.length + text.length <= WIDTH) return [first + text];
  const lines: string[] = [];
  let line = '';
  for (const word of text.match(/(?:`[^`]*`|\S)+/g) ?? []) {
    if (line && first.length + line.length + word.length >= WIDTH) {
      lines.push(line);
      line = word;
    } else {
      line = line ? `${line} ${word}` : word;
    }
  }
  return [...lines, line].map((each, at) => (at === 0 ? first : ' '.repeat(first.length)) + each);
}

/** A command stays on one line, so that it can be copied. */
function findingLines({ statement, quote = [], working, next }: Finding): string[] {
  return [
    ...wrapped(statement, BULLET),
    ...quote.map((line) => `      > ${line}`),
    ...working.flatMap((line) => wrapped(line.replace(/^`([^`]*)`$/, '$1'), '      ')),
    ...(next ? [`    Next: ${next.command}`, ...wrapped(`This ${next.why}.`, '          ')] : []),
  ];
}

function faultLines({ site, instruction, caller }: Fault): string[] {
  return [
    `  At ${site}`,
    ...(instruction ? [`     ${instruction}`] : []),
    ...(caller ? [`  Reached from ${caller.site}, by the link register`] : []),
  ];
}

function incidentLines(incident: Incident): string[] {
  const { kind, headline, reason, fault, task, time } = incident;
  const blocked = blockedLines(incident);
  const facts = [blocked.length === 0 && task && `Task: ${task}`, time && `Time: ${time}`];
  return [
    kind === 'inspection' ? `One moment of a system, from: ${headline}` : headline,
    ...(reason?.split('\n') ?? []).map((line) => `  ${line}`),
    ...(fault ? faultLines(fault) : []),
    ...facts.flatMap((fact) => (fact ? `  ${fact}` : [])),
    ...blocked,
  ];
}

function structLines({ type, address, fields }: Struct): string[] {
  return [
    [type ?? 'A structure', address].filter(Boolean).join(' at '),
    ...fields.map(({ offset, name, value }) => `  +0x${offset.toString(16)} ${name}: ${value}`),
  ];
}

/** Equal for two reports that differ only in when they came, and on which task and processor. */
function likeness(
  { kind, headline, reason, fault, blocked, locks, lockLists }: Incident,
  stacks: Stack[],
  findings: Finding[],
): string {
  return [
    headline.replace(/\b(?:CPU|PID)[:#] ?\d+/g, ''),
    reason,
    fault?.site,
    JSON.stringify([blocked, locks, lockLists]),
    ...(kind === 'inspection' ? stacks.map(({ runner }) => runner?.id) : []),
    ...stacks.flatMap(({ frames }) =>
      frames.flatMap(({ site, reliable }) => (reliable ? site : [])),
    ),
    ...findings.flatMap(({ kind, statement }) => (kind === 'guessed-frames' ? [] : statement)),
  ].join('\n');
}

function repeatLine(repeats: Incident[]): string {
  const times = repeats.length === 1 ? 'once more' : `${repeats.length} more times`;
  const last = repeats.at(-1)?.time;
  return `The same report follows ${times}${last ? `, until ${last}` : ''}.`;
}

/** Each incident with its own stacks and findings, then whatever belongs to none. */
function sections(crash: Crash): string[][] {
  const stacks = group(crash.stacks.entries(), ([, { incident }]) => incident);
  const findings = group(findingsOf(crash), ({ incident }) => incident);
  const told = new Map<string, string[]>();
  // A log may hold one finding thousands of times, so a repeat gets its sentence alone.
  const tell = (finding: Finding): string[] => {
    const key = [finding.statement, ...finding.working, finding.next?.command].join('\n');
    const repeat = told.get(key);
    if (repeat) return repeat;
    told.set(key, wrapped(finding.statement, BULLET));
    return findingLines(finding);
  };
  const under = (heading: string, listed: Finding[]): string[][] =>
    listed.length > 0 ? [[heading, ...listed.flatMap(tell)]] : [];
  const belongingTo = (incident: number | null): string[][] => {
    const own = findings.get(incident) ?? [];
    const report = crash.incidents[incident ?? -1];
    const isList = report?.kind === 'hung task' || report?.kind === 'inspection';
    const alike = group(stacks.get(incident) ?? [], ([at, stack]) =>
      isList ? callsOf(stack) : at,
    );
    return [
      ...[...alike.values()].map(stackLines),
      ...(report ? lockSections(report) : []),
      ...under(
        'What the text proves',
        own.filter(({ lead }) => !lead),
      ),
      ...under(
        'Leads, which the text does not settle',
        own.filter(({ lead }) => lead),
      ),
    ];
  };

  const runs: { incident: Incident; index: number; key: string; repeats: Incident[] }[] = [];
  for (const [index, incident] of crash.incidents.entries()) {
    const own = (stacks.get(index) ?? []).map(([, stack]) => stack);
    const key = likeness(incident, own, findings.get(index) ?? []);
    const run = runs.at(-1);
    if (run?.key === key) run.repeats.push(incident);
    else runs.push({ incident, index, key, repeats: [] });
  }
  return [
    ...runs.flatMap(({ incident, index, repeats }) => [
      incidentLines(incident),
      ...belongingTo(index),
      ...(repeats.length > 0 ? [[repeatLine(repeats)]] : []),
    ]),
    ...crash.structs.map(structLines),
    ...belongingTo(null),
  ];
}

export function summary(crash: Crash): string {
  const system = [PLATFORM_NAMES[crash.platform], crash.architecture].filter(Boolean).join(', ');
  return [
    [system],
    ...sections(crash),
    ...(crash.stacks.length === 0 ? [['The text holds no stack.']] : []),
  ]
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
