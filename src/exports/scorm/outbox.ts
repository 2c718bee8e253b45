/**
 * Gets values to the LMS's server. Moodle's SCORM 1.2 commit sends each change once, whether or
 * not it arrives. So values wait here until the server answers, and count as delivered only if
 * it answers after the commit too.
 */
import type { Values } from './dialects.ts';
import type { Lms } from './lms.ts';

export type Holdup = 'offline' | 'refused';

export interface Connection {
  serverAnswers(): Promise<boolean>;
  /** Called when a holdup starts or ends. */
  changed(): void;
}

const RETRY: Record<Holdup, number> = { offline: 3000, refused: 30_000 };
/** The learner is warned after this long, since a dead connection can take far longer to fail. */
const SLOW = 3000;

function unlike(values: Values, others: Values): Values {
  return Object.fromEntries(
    Object.entries(values).filter(([field, value]) => others[field] !== value),
  );
}

export class Outbox {
  readonly #lms: Lms;
  readonly #connection: Connection;
  /** What the server should hold. */
  readonly #wanted: Values = {};
  /** The part of that which is not known to have arrived. */
  #owed: Values = {};
  /** What the LMS's API holds. */
  readonly #given: Values = {};
  /** Values that go with every commit, such as the time. Losing them needs no warning or retry. */
  readonly #incidentals: () => Values;
  #holdup: Holdup | null = null;
  #sending = false;
  #closed = false;
  #retry?: ReturnType<typeof setTimeout>;

  constructor(lms: Lms, connection: Connection, incidentals: () => Values) {
    this.#lms = lms;
    this.#connection = connection;
    this.#incidentals = incidentals;
  }

  get holdup(): Holdup | null {
    return this.#holdup;
  }

  get #settled(): boolean {
    return Object.keys(this.#owed).length === 0;
  }

  post(values: Values): void {
    Object.assign(this.#owed, unlike(values, this.#wanted));
    Object.assign(this.#wanted, values);
    void this.#send();
  }

  /** Sends what is owed, or else only the incidentals. */
  save(): void {
    if (this.#settled) this.#commit();
    else void this.#send();
  }

  /** A closing page cannot wait for an answer, so it commits once and does not check. */
  close(): void {
    this.#closed = true;
    try {
      this.#commit();
    } finally {
      this.#lms.request('finish');
    }
  }

  async #send(): Promise<void> {
    if (this.#sending) return;
    this.#sending = true;
    clearTimeout(this.#retry);
    let holdup: Holdup | null = null;
    while (!holdup && !this.#closed && !this.#settled) holdup = await this.#deliver();
    this.#sending = false;
    this.#report(holdup);
    if (holdup) this.#retry = setTimeout(() => void this.#send(), RETRY[holdup]);
  }

  async #deliver(): Promise<Holdup | null> {
    if (!(await this.#serverAnswers())) return 'offline';
    const batch = { ...this.#owed };
    try {
      this.#commit();
    } catch {
      this.#markUnsent(batch);
      return 'refused';
    }
    if (!(await this.#serverAnswers())) {
      this.#markUnsent(batch);
      return 'offline';
    }
    this.#owed = unlike(this.#owed, batch);
    return null;
  }

  /** Never true once closed, since the LMS then takes no more calls. */
  async #serverAnswers(): Promise<boolean> {
    const slow = setTimeout(() => this.#report('offline'), SLOW);
    const answered = await this.#connection.serverAnswers();
    clearTimeout(slow);
    return answered && !this.#closed;
  }

  #commit(): void {
    this.#give({ ...this.#wanted, ...this.#incidentals() });
    this.#lms.request('commit');
  }

  /** Moodle sends only changes, so after a lost commit this commits stand-ins and changes back. */
  #markUnsent(batch: Values): void {
    const standIns: Values = {};
    for (const [field, value] of Object.entries(batch))
      standIns[field] = this.#lms.dialect.standIn(field, value) ?? value;
    if (this.#closed || Object.keys(unlike(standIns, batch)).length === 0) return;
    try {
      try {
        this.#give(standIns);
        this.#lms.request('commit');
      } finally {
        this.#give(batch);
      }
    } catch {
      // This commit is expected to fail, and the learner is being told of the one before it.
    }
  }

  #give(values: Values): void {
    for (const [field, value] of Object.entries(unlike(values, this.#given))) {
      this.#lms.set(field, value);
      this.#given[field] = value;
    }
  }

  #report(holdup: Holdup | null): void {
    if (holdup === this.#holdup) return;
    this.#holdup = holdup;
    this.#connection.changed();
  }
}
