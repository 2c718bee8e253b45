import type { Call, Dialect } from './dialects.ts';

export type Api = Record<string, ((...values: string[]) => unknown) | undefined>;

/** An LMS need not keep every field, but without these the learner's work is lost. */
const ESSENTIAL = /(?:suspend_data|_status)$/;
/** Interactions are optional in SCORM 1.2, so an error on one must not lose the score. */
const INTERACTION = /^cmi\.interactions\./;

function ownApi(frame: Window, name: string): Api | undefined {
  try {
    return (frame as unknown as Record<string, Api | undefined>)[name];
  } catch {
    // A frame of another origin hides its globals, but a frame above it may be ours again.
    return undefined;
  }
}

function apiAbove(frame: Window, name: string): Api | undefined {
  return ownApi(frame, name) ?? (frame.parent === frame ? undefined : apiAbove(frame.parent, name));
}

/** An LMS puts its API in a frame around the lesson, or around whatever opened its window. */
export function findApi(frame: Window, name: string): Api | undefined {
  const opener = frame.top?.opener as Window | null | undefined;
  return apiAbove(frame, name) ?? (opener ? apiAbove(opener, name) : undefined);
}

/** The LMS's API, with failures as exceptions. */
export class Lms {
  readonly #api: Api | undefined;
  readonly dialect: Dialect;

  constructor(api: Api | undefined, dialect: Dialect) {
    this.#api = api;
    this.dialect = dialect;
  }

  /** Empty if the LMS has no such value. */
  get(field: string): string {
    const value = this.#call('get', field);
    const error = this.#call('lastError');
    if (Number(error) === 0) return value;
    if (this.dialect.absent.includes(error) || INTERACTION.test(field)) return '';
    throw new Error(`The LMS gave error ${error} for "${field}".`);
  }

  set(field: string, value: string): void {
    if (this.#call('set', field, value) === 'true' || INTERACTION.test(field)) return;
    if (!ESSENTIAL.test(field) && this.dialect.absent.includes(this.#call('lastError'))) return;
    throw new Error(`The LMS refused a value for "${field}".`);
  }

  request(call: 'initialize' | 'commit' | 'finish'): void {
    if (this.#call(call, '') !== 'true')
      throw new Error(`The LMS refused ${this.dialect.calls[call]}.`);
  }

  #call(call: Call, ...values: string[]): string {
    const name = this.dialect.calls[call];
    if (!this.#api?.[name]) throw new Error(`There is no LMS with "${name}".`);
    return String(this.#api[name](...values) ?? '');
  }
}
