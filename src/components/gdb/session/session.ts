/** A reader's conversation with a recording. It knows nothing of the page. */
import { help } from './help.ts';
import { say, startOf, type Lab, type Place, type Reply } from './lab.ts';
import { Listing } from './listing.ts';
import { answerAt } from './lookup.ts';
import { move } from './moves.ts';
import { changes, parse, type Command } from './spelling.ts';
import { notRecorded } from './suggest.ts';

/** How a recorded answer that gave a value starts. */
const VALUE = '$ = ';
/** An earlier value with nothing else that depends on the frame, such as `*$2->next`. */
const EARLIER = /^([*&]?) ?\$(\d*)((?:(?:\.|->)\w+|\[\d+\])*)$/;

const FOLDED = { words: 'To see inside a {...}, print that field by its name.' };

export interface Exchange extends Reply {
  command: string;
}

export class Session {
  readonly lab: Lab;
  #place: Place;
  readonly #listing: Listing;
  /** What `$1`, `$2` and so on stand for. */
  readonly #values: { expression: string; place: Place }[] = [];
  /** What Enter alone does. */
  #repeat = '';

  constructor(lab: Lab) {
    this.lab = lab;
    this.#place = startOf(lab);
    this.#listing = new Listing(lab, this.#place);
  }

  get place(): Place {
    return this.#place;
  }

  /** Undefined for an empty line with nothing to repeat. */
  run(typed: string): Exchange | undefined {
    const line = typed.trim() || this.#repeat;
    if (!line) return undefined;
    const command = parse(line);
    // Repeated, these two go on from where they stopped.
    if (command.verb === 'list') this.#repeat = command.rest === '-' ? 'list -' : 'list';
    else this.#repeat = command.verb === 'x' ? 'x' : line;
    return { command: line, ...this.#reply(command) };
  }

  #reply(command: Command): Reply {
    if (command.verb === 'help') return { notes: help(this.lab, this.#place) };
    if (command.verb === 'report')
      return {
        output: this.lab.report.trimEnd(),
        notes: [
          {
            words:
              'The kernel printed that in the same run. It comes from our recording, not from gdb.',
          },
        ],
      };
    if (changes(command))
      return say(
        'This is a recording of one stopped moment, so nothing can be run, set or changed. You can only look.',
        'help',
      );
    return (
      this.#move(command) ??
      this.#recorded(command) ??
      this.#list(command) ?? { notes: notRecorded(this.lab, this.#place, command) }
    );
  }

  #move(command: Command): Reply | undefined {
    const moved = move(this.lab, this.#place, command);
    if (!moved?.to) return moved;
    this.#place = moved.to;
    this.#listing.select(moved.to);
    return { output: moved.output };
  }

  #list({ verb, format, rest }: Command): Reply | undefined {
    return verb === 'list' && !format ? this.#listing.list(rest.replaceAll(' ', '')) : undefined;
  }

  #recorded(command: Command): Reply | undefined {
    const { expression, place } = this.#subjectOf(command);
    const output = answerAt(this.lab, place, { ...command, rest: expression });
    if (output === undefined) return undefined;
    if (command.verb === 'list') this.#listing.follow(output);
    if (!output.startsWith(VALUE)) return { output };
    const numbered = `$${this.#values.push({ expression, place })} = ${output.slice(VALUE.length)}`;
    return output.includes('{...}') ? { output: numbered, notes: [FOLDED] } : { output: numbered };
  }

  /** The machine never moves, so an earlier value is its expression, asked again in its frame. */
  #subjectOf({ rest }: Command): { expression: string; place: Place } {
    const [, operator, number, path] = EARLIER.exec(rest) ?? [];
    const value =
      number === undefined ? undefined : this.#values[Number(number || this.#values.length) - 1];
    if (!value) return { expression: rest, place: this.#place };
    const expression =
      operator || path ? `${operator}(${value.expression})${path}` : value.expression;
    return { expression, place: value.place };
  }
}
