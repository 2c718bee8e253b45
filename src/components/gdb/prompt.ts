/** The command line's keys: history on Up and Down, and completion on Tab. */

interface Owner {
  completions(typed: string): string[];
  /** Shows the ways in which the line could go on. */
  list(commands: string[]): void;
  changed(): void;
}

function commonStart([first = '', ...others]: string[]): string {
  let start = first;
  while (!others.every((each) => each.startsWith(start))) start = start.slice(0, -1);
  return start;
}

export class Prompt {
  readonly #input: HTMLInputElement;
  readonly #owner: Owner;
  readonly #history: string[] = [];
  /** How far back in the history the line is. At 0 it is the reader's own draft. */
  #back = 0;
  #draft = '';
  #listed = false;

  constructor(input: HTMLInputElement, owner: Owner) {
    this.#input = input;
    this.#owner = owner;
    input.addEventListener('input', () => this.#changed());
    input.addEventListener('keydown', (event) => {
      if (this.#usesKey(event)) event.preventDefault();
    });
  }

  get text(): string {
    return this.#input.value;
  }

  /** Gives the line and clears it. */
  take(): string {
    const { text } = this;
    this.#input.value = '';
    return text;
  }

  remember(command: string): void {
    this.#back = 0;
    if (command.trim() && command !== this.#history.at(-1)) this.#history.push(command);
  }

  #usesKey({ key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
    if (shiftKey || altKey || ctrlKey || metaKey) return false;
    if (key === 'Tab') return this.#complete();
    if (key !== 'ArrowUp' && key !== 'ArrowDown') return false;
    this.#recall(this.#back + (key === 'ArrowUp' ? 1 : -1));
    return true;
  }

  #recall(back: number): void {
    if (back < 0 || back > this.#history.length) return;
    if (this.#back === 0) this.#draft = this.text;
    this.#back = back;
    this.#set(this.#history[this.#history.length - back] ?? this.#draft);
  }

  /** False once Tab has nothing left to do here, so that it moves the focus on. */
  #complete(): boolean {
    if (!this.text.trim() || this.#listed) return false;
    const found = this.#owner.completions(this.text);
    const start = commonStart(found);
    if (start.length > this.text.length) this.#set(start);
    else if (found.length > 1) {
      this.#owner.list(found);
      this.#listed = true;
    } else return false;
    return true;
  }

  #set(text: string): void {
    this.#input.value = text;
    this.#changed();
  }

  #changed(): void {
    this.#listed = false;
    this.#owner.changed();
  }
}
