/** The lines that say whose the next trace is. */
import { regex } from '../base/patterns.ts';
import type { Runner } from '../base/types.ts';

const TASK = /(?<name>.{1,60}?):(?<id>\d+)/;
const COMM = /(?<name>.{1,60}?)(?: Kdump:| Not tainted| Tainted:| [2-9]\.\d+\.\d|$)/;

/** Headings in a list of tasks or processors, which were all printed at one moment. */
const LISTED = [
  /^task:(?<name>.+?) +state:(?<state>\w).*? pid: *(?<id>\d+)/,
  // Older kernels print an address, the free stack, the task's PID and its parent's.
  /^(?<name>.{1,20}?) +(?<state>[RSDTZI]) *(?:running(?: task)? +|[0-9a-f]{8,16} +)?\d+ +(?<id>\d+) +\d+ /,
  /^(?:NMI backtrace for cpu|Task dump for CPU) (?<processor>\d+):?$/,
  /^PID: (?<id>\d+) +TASK: .* COMMAND: "(?<name>.*)"/,
  /(?:cat|==>) \/proc\/(?:\d+\/task\/)?(?<id>\d+)\/stack(?: <==)?$/,
];
const OTHERS = [
  regex`^CPU: ?(?<processor>\d+) +(?:UID: \d+ +)?PID: (?<id>\d+) +Comm: ${COMM}`,
  regex`^Pid: (?<id>\d+), +(?:CPU \d+, +)?comm: +${COMM}`,
  /^Process (?<name>.{1,60}?) \(pid: (?<id>\d+)/,
  regex`^INFO: task .* by task ${TASK}\.?(?: |$)`,
  regex`^INFO: task ${TASK} (?:blocked (?!on )|can't die)`,
  /^(?:[Aa]llocated|[Ff]reed|read|write).* by task (?<id>\d+)(?: on cpu (?<processor>\d+))?/,
  /^comm "(?<name>.*)", pid (?<id>\d+)/,
];
const MAY_NAME = /task|pid|PID|Pid|cpu|CPU|\/stack| [RSDTZI] *[\dr a-f]/;

export interface Naming {
  runner: Runner;
  isListed: boolean;
}

export function taskOf(name: string, id: string): Runner {
  return { kind: 'task', id, name };
}

export function readNaming(text: string): Naming | null {
  if (!MAY_NAME.test(text)) return null;
  const pattern = LISTED.find((each) => each.test(text)) ?? OTHERS.find((each) => each.test(text));
  if (!pattern) return null;
  const { id, name, state, processor } = pattern.exec(text)?.groups ?? {};
  const isListed = LISTED.includes(pattern);
  // Every processor's idle task has the PID 0.
  if (processor && !Number(id)) return { runner: { kind: 'processor', id: processor }, isListed };
  const known = { ...(name && { name }), ...(state && { state }) };
  const where = processor && { processor: Number(processor) };
  return { runner: { kind: 'task', id: id ?? '', ...known, ...where }, isListed };
}

/** Adds to a heading what a later line says, unless that is about another task or processor. */
export function refined(first: Runner, later: Runner): Runner | null {
  if (first.kind === later.kind) return first.id === later.id ? { ...first, ...later } : null;
  if (first.kind !== 'processor' || String(later.processor ?? first.id) !== first.id) return null;
  return later.id === '0' ? first : { ...later, processor: Number(first.id) };
}
