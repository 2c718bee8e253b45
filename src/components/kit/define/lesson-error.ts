import { Faults, faultsIn } from '../../../model/faults.ts';

/** The faults of a lesson, worded for its author. Each line is one, and starts with its file. */
export class LessonError extends Error {
  override name = 'LessonError';

  constructor(file: string, cause: unknown) {
    const lines = (cause instanceof Faults ? cause.errors : [cause]).flatMap((error) =>
      faultsIn(error).map((fault) => (error instanceof LessonError ? fault : `${file}: ${fault}`)),
    );
    super([...new Set(lines)].join('\n'));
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
