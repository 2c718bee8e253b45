/** Joins a session to its figure. */
import type { Html } from '../../drawing/html.ts';
import { fill, part, parts } from '../kit/page/dom.ts';
import type { Showing } from '../kit/page/stepper.ts';
import { pictureOf } from './picture.ts';
import { Prompt } from './prompt.ts';
import { Questions } from './questions.ts';
import { nameOf, startOf, type Lab } from './session/lab.ts';
import { Session, type Exchange } from './session/session.ts';
import { keyOf, parse } from './session/spelling.ts';
import { completions, nextCommands } from './session/suggest.ts';
import { aside, commandButtons, exchange } from './transcript.ts';

/** A link names each command with this field. */
const FIELD = 'gdb';
const MOST_OFFERS = 12;

export class Debugger {
  readonly #root: HTMLElement;
  readonly #log: HTMLElement;
  readonly #offers: HTMLElement;
  readonly #session: Session;
  readonly #prompt: Prompt;
  readonly #questions: Questions;
  /** Those that gdb answered, which are enough to come back to this state. */
  readonly #answered: Exchange[] = [];
  /** What is left of a hint's commands. Their answers push the hint itself out of sight. */
  #hinted: string[] = [];

  constructor(root: HTMLElement, lab: Lab, query: string) {
    this.#root = root;
    this.#log = part(root, '.gdb-log');
    this.#offers = part(root, '.gdb-offers');
    this.#session = new Session(lab);
    this.#prompt = new Prompt(part(root, '.gdb-prompt input'), {
      completions: (typed) => completions(lab, this.#session.place, typed),
      list: (commands) => this.#append(aside('It could go on as:', commands.slice(0, MOST_OFFERS))),
      changed: () => this.#offer(),
    });
    this.#questions = new Questions(root, (words) => this.#tell(words));
    for (const command of new URLSearchParams(query).getAll(FIELD)) this.#run(command);
  }

  get query(): string {
    const fields = new URLSearchParams(this.#answered.map(({ command }) => [FIELD, command]));
    return fields.size > 0 ? `?${fields}` : '';
  }

  showing(): Showing {
    const last = this.#answered.at(-1);
    const shown = last ?? { command: 'frame', output: this.#session.place.frame.says.trimEnd() };
    const caption = `gdb's recorded answer to "${shown.command}".`;
    return { caption, name: 'session', picture: pictureOf(shown) };
  }

  press(button: HTMLElement): void {
    if (button.dataset.action === 'enter') this.#run(this.#prompt.take());
    else if (button.hasAttribute('data-command')) {
      if (this.#offers.contains(button)) this.#prompt.take();
      this.#run(button.textContent);
    } else this.#questions.press(button);
  }

  #run(typed: string): void {
    const done = this.#session.run(typed);
    if (!done) return;
    this.#prompt.remember(typed);
    this.#append(exchange(done));
    if (keyOf(parse(done.command)) === keyOf(parse(this.#hinted[0] ?? ''))) this.#hinted.shift();
    if (done.output !== undefined) this.#answered.push(done);
    part(this.#root, '.gdb-foot span').textContent = nameOf(this.#session.place);
    this.#offer();
    this.#root.dispatchEvent(new Event('linkchange'));
  }

  #tell(html: string): void {
    const added = this.#append(html);
    const first = added.querySelector('[data-command]');
    if (!first) return;
    // A hint's commands begin where a session does, so a reader who has moved is led back.
    const start = startOf(this.#session.lab);
    if (this.#session.place.frame !== start.frame)
      first.insertAdjacentHTML('beforebegin', commandButtons([start.thread.select]).join(''));
    this.#hinted = parts(added, '[data-command]').map(({ textContent }) => textContent);
    this.#reveal(added);
    this.#offer();
  }

  #append(html: Html | string): HTMLElement {
    this.#log.insertAdjacentHTML('beforeend', String(html));
    const added = this.#log.lastElementChild as HTMLElement;
    this.#reveal(added);
    return added;
  }

  /** An answer that is taller than the transcript shows from its top. */
  #reveal(entry: HTMLElement): void {
    this.#log.scrollTop = entry.offsetTop - 8;
  }

  #offer(): void {
    const { lab, place } = this.#session;
    const typed = this.#prompt.text;
    const last = this.#answered.at(-1);
    const finishing = typed.trim() ? completions(lab, place, typed).slice(0, MOST_OFFERS) : [];
    const next = [
      ...this.#hinted.slice(0, 1),
      ...nextCommands(lab, place, last?.command, last?.output),
    ];
    const commands = finishing.length > 0 ? finishing : [...new Set(next)];
    const focused = parts(this.#offers, ':focus')[0]?.textContent;
    fill(this.#offers, commandButtons(commands));
    this.#offers.scrollLeft = 0;
    if (focused === undefined) return;
    const again = parts(this.#offers, 'button').find((each) => each.textContent === focused);
    (again ?? this.#offers).focus({ preventScroll: true });
  }
}
