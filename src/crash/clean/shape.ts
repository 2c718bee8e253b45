/** Turns one line's margin into patterns for the margins of the other lines of its log. */
import { CLOCK, DATE_WORD, timeSpan } from './clock.ts';

export interface Shape {
  /** The margin of a line from the same source. */
  own: RegExp;
  /** The start of a line from any source in the same log, if the margin shows what that is. */
  log: RegExp | null;
  /** A margin with a clock is not mistaken for content, however far from a crash it stands. */
  hasClock: boolean;
}

const LEVELS = 'emerg(?:ency)?|alert|crit(?:ical)?|fatal|err(?:or)?|warn(?:ing)?|notice|info|debug';
const LEVEL = `(?:${LEVELS}|[a-z](?![a-z]))`;
/** A number with its padding, a hexadecimal id, a word, spaces, or any other character. */
const TOKEN = /(\b(?=[a-f]*\d)[0-9a-f]{4,}\b)| *(\d+(?:\.\d+)*)|(\p{L}+)|( +)|[^]/gu;
const IS_LEVEL = new RegExp(`^(?:${LEVELS}|[a-z])$`, 'i');
const NAME = String.raw`[\w.-]+(?![\w.-])`;
/** `vm-1  | `, `[pod/vm] `: a margin that is plainly the name of one source among several. */
const NAMED_SOURCE = /^(?:[a-z][\w.-]* +\||\[[a-z][\w./-]*\])/i;

/** Numbers, padding and levels vary from line to line. Other words name the source, and stay. */
function generalised(text: string): string {
  return text.replace(TOKEN, (token, id?: string, number?: string, word?: string, gap?: string) => {
    if (id && /[a-f]/.test(id)) return String.raw`[0-9a-f]+\b`;
    if (id ?? number) return String.raw` *\d+(?:\.\d+)*(?!\d)`;
    if (word) return IS_LEVEL.test(word) ? ` *${LEVEL} *` : word;
    if (gap) return ' +';
    // `grep` parts a file's name from a line with a colon, and from the lines around it with a dash.
    return /[:-]/.test(token) ? ' *[:-]' : token.replace(/[$()*+./?[\\\]^{|}]/, '\\$&');
  });
}

/** Any date with as many words, and any zone after it. */
function timePattern(date: string, zone: string): string {
  const words = date.replace(/ +|\S+/g, (part) => (part.trim() ? DATE_WORD : ' +'));
  const after = zone.replace(/[A-Z]+|\d+|[+-]/g, (part) =>
    /\d/.test(part) ? String.raw`\d+` : /[A-Z]/.test(part) ? '[A-Z]+' : '[+-]',
  );
  return `${date && ' *'}${words}${date ? CLOCK : ` *${CLOCK}`}${after}`;
}

/** The text before a date, with any names in it. */
function anySource(text: string): string {
  return text
    .split(/([\w.-]+| +)/)
    .map((part, index) => (index % 2 === 0 ? generalised(part) : part.trim() ? NAME : ' +'))
    .join('');
}

function sourcesOf(margin: string): [own: string, log: string | null, hasClock: boolean] {
  const span = timeSpan(margin);
  if (!span) {
    const [, head] = /^(.*?)kernel:$/.exec(margin) ?? [];
    const named = NAMED_SOURCE.exec(margin)?.[0];
    if (head !== undefined) {
      const host = head.replace(/^\[.*\]/, '');
      const uptime = host === head ? '' : String.raw`\[[ \d.<>]+\]`;
      return [generalised(margin), `${uptime}${generalised(host)}[a-z(/][^ :]*: `, false];
    }
    return [generalised(margin), named ? anySource(named) : null, false];
  }
  const before = margin.slice(0, span.start);
  const zone = margin.slice(span.clock, span.end).replace(/^[\d:]+(?:[.,]\d+)?/, '');
  const time = timePattern(margin.slice(span.start, span.clock), zone);
  const own = generalised(before) + time + generalised(margin.slice(span.end));
  return [own, anySource(before) + time, true];
}

/** Merges adjacent runs of spaces in a pattern, or a failing match would backtrack through them. */
function compiled(source: string, flags?: string): RegExp {
  const merged = `^ *${source}`.replace(/(?: [*+])+/g, (gaps) =>
    gaps.includes('+') ? ' +' : ' *',
  );
  return new RegExp(merged, flags);
}

/** Compiling a pattern is slow, and no real text has this many kinds of margin. */
const MOST_SHAPES = 2000;

export class Shapes {
  private readonly known = new Map<string, Shape>();
  private last: Shape | null = null;
  private lastMargin = '';

  of(margin: string): Shape | null {
    if (margin === this.lastMargin) return this.last;
    this.lastMargin = margin;
    const trimmed = margin.trim();
    if (this.last?.own.exec(margin)?.[0].trim() === trimmed) return this.last;
    if (this.known.size >= MOST_SHAPES) return (this.last = null);
    const [own, log, hasClock] = sourcesOf(trimmed);
    const end = /\w$/.test(trimmed) ? '(?: |$)' : ' ?';
    this.last = this.known.get(own) ?? {
      own: compiled(own + end, 'i'),
      log: log === null ? null : compiled(log),
      hasClock,
    };
    this.known.set(own, this.last);
    return this.last;
  }
}
