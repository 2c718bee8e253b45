import { readRecord, writeRecord, type Entries } from './record.ts';

/** Where the record is kept. Either call may throw. */
export interface RecordStorage {
  read(): string;
  write(record: string): void;
  /** A message for the reader, if `write` returned but the record may not have been saved. */
  readonly warning?: string;
}

/** Why progress is not being kept, if it is not. */
type Trouble = 'unavailable' | 'newer' | null;

/** Rereads the record before every change, so that two tabs never undo each other's progress. */
export class Store {
  #storage: RecordStorage;
  #trouble: Trouble = null;
  /** Changes that could not be written yet. Null removes an entry. */
  readonly #unsaved = new Map<string, string | null>();
  readonly #listeners = new Set<() => void>();

  constructor(storage: RecordStorage) {
    this.#storage = storage;
  }

  get trouble(): Trouble {
    return this.#trouble;
  }

  get warning(): string {
    return this.#storage.warning ?? '';
  }

  useStorage(storage: RecordStorage): void {
    this.#storage = storage;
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

  /** Erases even a record from a newer version, since the reader has asked for that. */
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
      const entries = readRecord(this.#storage.read());
      if (!entries) this.#trouble = 'newer';
      return entries;
    } catch {
      this.#trouble = 'unavailable';
      return null;
    }
  }

  #write(entries: Entries): void {
    try {
      this.#storage.write(writeRecord(entries));
      this.#unsaved.clear();
      this.#trouble = null;
    } catch {
      this.#trouble = 'unavailable';
    }
  }
}
