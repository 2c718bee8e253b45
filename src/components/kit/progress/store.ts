import { readRecord, writeRecord, type Entries } from './record.ts';

/** Where the record is kept. Either call may throw. */
export interface Shelf {
  read(): string;
  write(record: string): void;
  /** What the reader must be told, if a record that it took is not safe yet or never will be. */
  readonly warning?: string;
}

/** Why progress is not being kept, if it is not. */
export type Trouble = 'unavailable' | 'newer' | null;

/** Keeps no copy of the record, only what it could not yet write, so tabs never undo each other. */
export class Store {
  #shelf: Shelf;
  #trouble: Trouble = null;
  /** Null removes an entry. */
  readonly #unsaved = new Map<string, string | null>();
  readonly #listeners = new Set<() => void>();

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
  }

  get trouble(): Trouble {
    return this.#trouble;
  }

  get warning(): string {
    return this.#shelf.warning ?? '';
  }

  useShelf(shelf: Shelf): void {
    this.#shelf = shelf;
    this.#trouble = null;
    this.announce();
  }

  entries(): Entries {
    return this.#withUnsaved(this.#stored() ?? new Map<string, string>());
  }

  update(changes: Record<string, string | null>): void {
    for (const [key, value] of Object.entries(changes)) this.#unsaved.set(key, value);
    const stored = this.#stored();
    if (stored) this.#write(this.#withUnsaved(stored));
    this.announce();
  }

  /** The reader's own request, so it replaces even a newer record. */
  clear(): void {
    this.#unsaved.clear();
    this.#write(new Map());
    this.announce();
  }

  /** Calls the listener now, and after each change. */
  watch(listener: () => void): void {
    this.#listeners.add(listener);
    listener();
  }

  announce(): void {
    for (const listener of this.#listeners) listener();
  }

  #withUnsaved(entries: Entries): Entries {
    for (const [key, value] of this.#unsaved) {
      if (value === null) entries.delete(key);
      else entries.set(key, value);
    }
    return entries;
  }

  #stored(): Entries | null {
    try {
      const entries = readRecord(this.#shelf.read());
      if (!entries) this.#trouble = 'newer';
      return entries;
    } catch {
      this.#trouble = 'unavailable';
      return null;
    }
  }

  #write(entries: Entries): void {
    try {
      this.#shelf.write(writeRecord(entries));
      this.#unsaved.clear();
      this.#trouble = null;
    } catch {
      this.#trouble = 'unavailable';
    }
  }
}
