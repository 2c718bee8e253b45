/** Commands to offer: those near a miss, those that finish a line, and those that might come next. */
import { sort } from 'd3-array';
import { workedOut } from './arithmetic.ts';
import { nameOf, ourFrames, placesIn, type Lab, type Note, type Place } from './lab.ts';
import { answerAt, recordedAt } from './lookup.ts';
import { keyOf, parse, spelt, type Command } from './spelling.ts';

const NEAREST = 4;
const MOST_LEADS = 5;
export const USUAL = [
  'backtrace',
  'list',
  'info args',
  'info locals',
  'up',
  'down',
  'info threads',
  'help',
];

/** Every command that has an answer here. */
function commandsAt(lab: Lab, place: Place): string[] {
  return [
    ...new Set([
      ...recordedAt(lab, place).map(({ command }) => command),
      ...placesIn(place.thread).map(({ level }) => `frame ${level}`),
      ...lab.threads.map(({ select }) => select),
      ...Object.keys(lab.functions).map((name) => `list ${name}`),
      ...['frame', 'up', 'down', 'list', 'report', 'help'],
    ]),
  ];
}

function pairsIn(text: string): Set<string> {
  return new Set([...text].map((_, index) => ` ${text} `.slice(index, index + 2)));
}

/** The share of their pairs of letters that two texts have in common. */
function likeness(pairs: Set<string>, text: string): number {
  const others = pairsIn(text);
  return [...others].filter((pair) => pairs.has(pair)).length / (pairs.size + others.size);
}

function elsewhere(lab: Lab, place: Place, command: Command): Note | undefined {
  const threads = new Set([place.thread, ...lab.threads]);
  const found = [...threads]
    .flatMap(placesIn)
    // One of the kernel's own variables may have the same name by chance.
    .filter(({ frame, level }) => frame.source ?? level === 0)
    .find((each) => answerAt(lab, each, command) !== undefined);
  if (!found) return undefined;
  const moves = found.thread === place.thread ? [] : [found.thread.select];
  if (found.level > 0 || moves.length === 0) moves.push(`frame ${found.level}`);
  const words = `That command was not recorded in this frame, but it was in ${nameOf(found)}. To ask there:`;
  return { words, commands: [...moves, spelt(command)] };
}

export function notRecorded(lab: Lab, place: Place, command: Command): Note[] {
  const sum = workedOut(command);
  if (sum) return [sum];
  const typed = spelt(command).toLowerCase();
  const pairs = pairsIn(typed);
  // Every cast was recorded, right or wrong, so only one to a type that was typed is offered.
  const offered = commandsAt(lab, place).filter((each) =>
    typed.includes(/\((struct \w+) \*\)/.exec(each)?.[1] ?? ''),
  );
  const commands = sort(offered, (each) => -likeness(pairs, each)).slice(0, NEAREST);
  const there = elsewhere(lab, place, command);
  return there
    ? [there, { words: 'The nearest in this frame:', commands }]
    : [{ words: 'That command was not recorded. The nearest that were:', commands }];
}

/** The commands that start as `typed` does, in full and shortest first. */
export function completions(lab: Lab, place: Place, typed: string): string[] {
  const start = spelt(parse(typed)) + (/\w\s+$/.test(typed) ? ' ' : '');
  const found = commandsAt(lab, place).filter(
    (each) => each.startsWith(start) || each.startsWith(typed.trimStart()),
  );
  return sort(found, (each) => each.length);
}

/** The recorded commands that follow the pointers in an answer, or open its folded fields. */
function following(lab: Lab, place: Place, { verb, rest }: Command, output: string): string[] {
  const owner = verb === 'print' ? rest.replace(/^\*/, '') : '';
  const pointers = [...output.matchAll(/(?<![\w$])(\w+)(?: = |=)0x/g)].map(([, name]) =>
    owner ? `${owner}->${name}` : name,
  );
  const paths = owner === rest ? [owner, ...pointers] : pointers;
  const folded = [...output.matchAll(/^ {2}(\w+) = \{\n(?: {4}.*\n)*? {4}.*\{\.{3}\}/gm)];
  const subjects = [
    ...paths.map((path) => `*${path}`),
    ...folded.map(([, name]) => `${owner}->${name}`),
  ];
  const keys = new Set(subjects.map((subject) => keyOf(parse(`print ${subject}`))));
  return recordedAt(lab, place).flatMap(({ key, command }) => (keys.has(key) ? command : []));
}

function leads(lab: Lab, place: Place, last: Command, output: string): string[] {
  if (last.verb === 'backtrace') return ourFrames(place);
  const isMove = last.verb === 'lab-task' && last.rest;
  if (isMove || !['info threads', 'lab-task', 'lx-ps', 'report'].includes(last.verb))
    return following(lab, place, last, output);
  return lab.threads.flatMap((thread) => (thread === place.thread ? [] : thread.select));
}

/** First come the frames, stacks or pointers that the last answer named. */
export function nextCommands(lab: Lab, place: Place, last = '', output = ''): string[] {
  return [...leads(lab, place, parse(last), output).slice(0, MOST_LEADS), ...USUAL];
}
