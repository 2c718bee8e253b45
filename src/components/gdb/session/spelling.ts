/** gdb's abbreviations, as gdb 13 takes them. */
import { plainExpression } from './expression.ts';

/** A command's names. What follows the `|` may be left off, from the end. */
type Names = Record<string, string>;

const VERBS: Names = {
  backtrace: 'ba|cktrace bt whe|re',
  disassemble: 'disas|semble',
  down: 'do|wn',
  frame: 'f|rame',
  help: 'h|elp',
  info: 'i inf|o',
  list: 'l|ist',
  print: 'p print ins|pect',
  ptype: 'pt|ype',
  report: 'report dmesg lx-dmesg',
  thread: 't thr|ead',
  whatis: 'wha|tis',
};

const TOPICS: Names = {
  address: 'ad|dress',
  'all-registers': 'al|l-registers',
  args: 'ar|gs',
  frame: 'f frame',
  line: 'li|ne',
  locals: 'lo|cals',
  registers: 'r reg|isters',
  stack: 's stac|k',
  symbol: 'sy|mbol',
  threads: 'th|reads',
};

const CHANGING = [
  'adv|ance b|reak c cont|inue call d del|ete det|ach fin|ish j|ump k|ill n next ni nexti q qui|t',
  'exit r run ret|urn s step si stepi set start tb|reak u unt|il wa|tch',
].join(' ');

function isAmong(word: string, names: string): boolean {
  return names.split(' ').some((name) => {
    const [least = '', more = ''] = name.split('|');
    return word.startsWith(least) && (least + more).startsWith(word);
  });
}

function inFull(word: string, names: Names): string {
  return Object.entries(names).find(([, each]) => isAmong(word, each))?.[0] ?? word;
}

export interface Command {
  /** In full, such as `print` or `info locals`. */
  verb: string;
  /** With its slash, such as `/8gx`. */
  format: string;
  rest: string;
}

export function parse(typed: string): Command {
  const line = typed.replace(/\s+/g, ' ').trim();
  const [, word = '', format = '', rest = ''] = /^([\w-]*) ?(\/\w*)? ?(.*)$/.exec(line) ?? [];
  const verb = inFull(word, VERBS);
  if (verb === 'info' && rest) {
    const [, topic = '', subject = ''] = /^([\w-]*) ?(.*)$/.exec(rest) ?? [];
    const full = inFull(topic, TOPICS);
    if (full === 'stack') return parse(`backtrace ${subject}`);
    return { verb: `info ${full}`, format, rest: subject };
  }
  if (verb === 'backtrace') return { verb, format, rest: rest.replace(/^-?f(ul?l?)?\b/, 'full') };
  const [, applied] = /^a(?:p|pp|ppl|pply)? al?l? (.+)/.exec(rest) ?? [];
  if (verb === 'thread' && applied)
    return { verb: 'thread apply all', format, rest: spelt(parse(applied)) };
  return { verb, format, rest };
}

export function spelt({ verb, format, rest }: Command): string {
  return `${verb}${format} ${rest}`.trim();
}

/** Whether it would run the machine, or change it or gdb. */
export function changes({ verb, rest }: Command): boolean {
  return isAmong(verb, CHANGING) || (verb === 'print' && /(?<![=!<>])=(?!=)|\+\+|--/.test(rest));
}

/** The order of the letters does not matter, and `x` counts one unless it is told more. */
function plainFormat({ verb, format }: Command): string {
  const [, count, letters = ''] = /^\/(\d*)(.*)/.exec(format) ?? [];
  return format && `/${count || (verb === 'x' ? 1 : '')}${[...letters].sort().join('')}`;
}

function plainRest({ verb, rest }: Command): string {
  // This one prints the name that it was given, so `pc` is not `rip`.
  if (verb === 'info registers') return rest.replaceAll('$', '');
  const plain = plainExpression(rest);
  // Here the star marks an address, and covers all that follows it.
  return verb === 'list' || verb === 'info line' ? plain.replace(/^\*\(([^()]*)\)$/, '*$1') : plain;
}

/** The same for any two commands that gdb answers alike. */
export function keyOf(command: Command): string {
  return spelt({ verb: command.verb, format: plainFormat(command), rest: plainRest(command) });
}
