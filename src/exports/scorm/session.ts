import { readRecord, writeRecord, type Entries } from '../../components/kit/progress/record.ts';
import type { RecordStorage } from '../../components/kit/progress/store.ts';
import type { Dialect, Values } from './dialects.ts';
import { readLaunch, RECORD, type Launch, type Grade } from './launch.ts';
import type { Lms } from './lms.ts';
import { Outbox, type Connection } from './outbox.ts';
import { answersIn, scoreOf, withFirstAnswers, type Answer, type KeyedQuestion } from './score.ts';
import { gradingNote, WARNINGS } from './wording.ts';

/** SCORM 1.2's limit. Some systems cut a longer record in silence. */
const LONGEST_RECORD = 4096;

export interface Learner {
  questions: KeyedQuestion[];
  /** How long they have had the lesson open. */
  seconds(): number;
  /** Where they are in it. */
  bookmark(): string;
}

function entriesOf(record: string): Entries {
  return readRecord(record) ?? new Map<string, string>();
}

/** One visit to a lesson in an LMS. */
export class LmsSession implements RecordStorage {
  readonly #dialect: Dialect;
  readonly #learner: Learner;
  readonly #launch: Launch;
  readonly #outbox: Outbox;
  /** The first answers of earlier visits, which those visits reported. */
  readonly #earlier: Answer[];
  /** The first answers of this visit, in the order given. */
  readonly #fresh: Answer[] = [];
  #record: string;

  /** Throws if the LMS is missing or cannot be read, and then nothing is ever written to it. */
  constructor(lms: Lms, learner: Learner, connection: Connection) {
    lms.request('initialize');
    this.#dialect = lms.dialect;
    this.#learner = learner;
    this.#launch = readLaunch(lms);
    this.#outbox = new Outbox(lms, connection, () => this.#timeAndBookmark());
    this.#record = this.#launch.record;
    this.#earlier = answersIn(entriesOf(this.#record), learner.questions, 'first');
  }

  get bookmark(): string {
    return this.#launch.bookmark;
  }

  get warning(): string {
    const cause = this.#launch.uncounted ?? this.#outbox.holdup;
    return cause ? WARNINGS[cause] : '';
  }

  /** What the next answer in the quiz would count for. */
  get grading(): string {
    return gradingNote(this.#result?.score, this.#counts);
  }

  /** A launch that does not count is not even finished: Moodle would mark it completed. */
  get #counts(): boolean {
    return !this.#launch.uncounted;
  }

  get #first(): Answer[] {
    return [...this.#earlier, ...this.#fresh];
  }

  /** A result that the LMS already holds stands, whatever the record says. */
  get #result(): Grade | null {
    const { result, passMark } = this.#launch;
    const score = scoreOf(this.#first, this.#learner.questions);
    return result ?? (score === null ? null : { score, failed: score / 100 < passMark });
  }

  read(): string {
    return this.#record;
  }

  write(record: string): void {
    if (!this.#counts) {
      this.#record = record;
      return;
    }
    const entries = entriesOf(record);
    if (!this.#result) this.#noteFirstAnswers(entries);
    const whole = writeRecord(withFirstAnswers(entries, this.#first));
    if (whole.length > LONGEST_RECORD)
      throw new Error(`The record has ${whole.length} characters; an LMS keeps ${LONGEST_RECORD}.`);
    this.#record = whole;
    this.#outbox.post({ [RECORD]: whole, ...this.#interactions(), ...this.#status() });
  }

  /** Commits the time and the bookmark, since a window may close without calling `finish`. */
  save(): void {
    if (this.#counts) this.#outbox.save();
  }

  finish(): void {
    if (this.#counts) this.#outbox.close();
  }

  #noteFirstAnswers(entries: Entries): void {
    const answered = this.#first.map(({ question }) => question);
    const open = this.#learner.questions.filter((question) => !answered.includes(question));
    this.#fresh.push(...answersIn(entries, open, 'shown'));
  }

  #interactions(): Values {
    const values: Values = {};
    for (const [index, answer] of this.#fresh.entries()) {
      const entry = `cmi.interactions.${this.#launch.interactions + index}`;
      for (const [field, value] of Object.entries(this.#dialect.interaction(answer)))
        values[`${entry}.${field}`] = value;
    }
    return values;
  }

  #status(): Values {
    const result = this.#result;
    if (this.#launch.result) return {};
    if (result) return this.#dialect.result(result.score, !result.failed);
    return this.#launch.started ? {} : { [this.#dialect.fields.completion]: 'incomplete' };
  }

  #timeAndBookmark(): Values {
    const { fields, duration, ending } = this.#dialect;
    const bookmark = this.#learner.bookmark() || this.bookmark;
    return {
      ...(bookmark && { [fields.bookmark]: bookmark }),
      [fields.time]: duration(this.#learner.seconds()),
      // An LMS may resume a suspended attempt for ever, and a learner who failed needs a new one.
      [fields.exit]: this.#result?.failed ? ending : 'suspend',
    };
  }
}
