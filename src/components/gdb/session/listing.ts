/** `list`, served from the lab's source files by gdb 13's rules. */
import type { SourceLine } from '../../kit/labs/recording.ts';
import { ourFrames, say, type Lab, type Place, type Reply } from './lab.ts';

const LINES = 10;

interface Range {
  file: string;
  first: number;
  last: number;
}

function around({ file, line }: SourceLine): Range {
  return from({ file, line: Math.max(1, line - LINES / 2) });
}

function from({ file, line }: SourceLine): Range {
  return { file, first: line, last: line + LINES - 1 };
}

function upTo({ file, line }: SourceLine): Range {
  return { file, first: Math.max(1, line - LINES + 1), last: line };
}

export class Listing {
  readonly #lab: Lab;
  readonly #files: Map<string, string[]>;
  #place: Place;
  /** What was listed last, since the frame was selected. */
  #shown?: Range;

  constructor(lab: Lab, place: Place) {
    this.#place = place;
    this.#lab = lab;
    const files = Object.entries(lab.sources);
    this.#files = new Map(files.map(([name, text]) => [name, text.replace(/\n$/, '').split('\n')]));
  }

  select(place: Place): void {
    this.#place = place;
    this.#shown = undefined;
  }

  /** A recorded `list *ADDRESS` also decides where the next `list` goes on. */
  follow(output: string): void {
    const [, file, line] = /\((\S+):(\d+)\)\.$/m.exec(output) ?? [];
    if (file) this.#shown = around({ file, line: Number(line) });
  }

  /** Undefined if `what` names nothing in the lab's files. */
  list(what: string): Reply | undefined {
    const current = (this.#shown ?? this.#place.frame.source)?.file ?? '';
    if (!this.#files.has(current) && /^[\d,+-]*$/.test(what))
      return say(
        'This frame is outside our driver, and the recording holds none of the kernel’s source. Go to a frame of ours, or name our file:',
        ...ourFrames(this.#place),
        'list driver.c:1',
      );
    const range = /^[+-]?$/.test(what) ? this.#next(what) : this.#named(what, current);
    return range && this.#show(range);
  }

  #next(direction: string): Range | undefined {
    const { source } = this.#place.frame;
    if (!this.#shown) return source && around(source);
    const { file, first, last } = this.#shown;
    return direction === '-' ? upTo({ file, line: first - 1 }) : from({ file, line: last + 1 });
  }

  #named(what: string, file: string): Range | undefined {
    const [, first, last] = /^([^,]*)(?:,([^,]*))?$/.exec(what) ?? [];
    const start = this.#lineOf(first, file);
    if (last === undefined) return start && around(start);
    if (last === '') return start && from(start);
    const end = this.#lineOf(last, start?.file ?? file);
    if (first === '') return end && upTo(end);
    if (!start || start.file !== end?.file) return undefined;
    return { file: start.file, first: start.line, last: end.line };
  }

  #lineOf(location: string | undefined, current: string): SourceLine | undefined {
    const [, named, word = ''] = /^(?:([^:]+):)?(\w+)$/.exec(location ?? '') ?? [];
    const file = named ?? current;
    if (/^\d+$/.test(word)) return this.#files.has(file) ? { file, line: Number(word) } : undefined;
    const { functions } = this.#lab;
    const defined = Object.hasOwn(functions, word) ? functions[word] : undefined;
    if (!defined || (named && named !== defined.file)) return undefined;
    // gdb goes to a function's first instruction, which belongs to its opening brace.
    const lines = this.#files.get(defined.file)?.slice(defined.line - 1) ?? [];
    const brace = lines.findIndex((text) => text.includes('{'));
    return { file: defined.file, line: defined.line + Math.max(0, brace) };
  }

  #show({ file, first, last }: Range): Reply {
    const lines = this.#files.get(file) ?? [];
    if (first < 1 || last < 1 || first > lines.length)
      return say(`${file} has lines 1 to ${lines.length}.`);
    const listed = lines.slice(first - 1, last);
    this.#shown = { file, first, last: first + listed.length - 1 };
    return { output: listed.map((text, index) => `${first + index}\t${text}`).join('\n') };
  }
}
