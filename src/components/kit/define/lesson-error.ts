/** A fault in a lesson, worded for its author. */
export class LessonError extends Error {
  override name = 'LessonError';

  constructor(file: string, cause: unknown) {
    super(`${file}: ${cause instanceof Error ? cause.message : String(cause)}`);
  }
}

/** Runs `work`, and names `file` in any error that does not yet name one. */
export function blaming<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof LessonError ? error : new LessonError(file, error);
  }
}

/** A build stops at the first fault, and `unwound check` collects them all. */
export type OnFault = (fault: LessonError) => void;

export function raise(fault: LessonError): never {
  throw fault;
}
