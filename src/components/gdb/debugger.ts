/** Joins a session to its figure. */
import type { Html } from '../../drawing/html.ts';
import { fill, part, parts } from '../kit/page/dom.ts';
import type { Showing } from '../kit/page/stepper.ts';
import { pictureOf } from './picture.ts';
import { Prompt } from './prompt.ts';
import { Questions } from './questions.ts';
import { nameOf, startOf, type Lab } from './session/lab.ts';
import { Session, type Exchange } from './session/session.ts';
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
    this.#append(
      done.output === ''
        ? exchange({ ...done, notes: [{ words: 'gdb printed nothing.' }] })
        : exchange(done),
    );
    if (done.output !== undefined) this.#answered.push(done);
    part(this.#root, '.gdb-foot span').textContent = nameOf(this.#session.place);
    this.#offer();
    this.#root.dispatchEvent(new Event('linkchange'));
  }

  /** A question's commands begin where a session does, so a reader who has moved is led back. */
  #tell(words: string): void {
    const added = this.#append(words);
    const start = startOf(this.#session.lab);
    if (this.#session.place.frame === start.frame) return;
    const first = added.querySelector('[data-command]');
    if (/^(thread \d|lab-task)/.test(first?.textContent ?? '')) return;
    first?.insertAdjacentHTML('beforebegin', commandButtons([start.thread.select]).join(''));
    this.#reveal(added);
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
    const commands =
      finishing.length > 0 ? finishing : nextCommands(lab, place, last?.command, last?.output);
    const focused = parts(this.#offers, ':focus')[0]?.textContent;
    fill(this.#offers, commandButtons(commands));
    this.#offers.scrollLeft = 0;
    if (focused === undefined) return;
    const again = parts(this.#offers, 'button').find((each) => each.textContent === focused);
    (again ?? this.#offers).focus({ preventScroll: true });
  }
}
