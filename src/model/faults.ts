/** Lets checks that do not depend on each other all be heard. A message has one fault to a line. */

/** Several errors as one. */
export class Faults extends Error {
  override name = 'Faults';
  readonly errors: unknown[];

  constructor(errors: unknown[]) {
    super([...new Set(errors.flatMap(faultsIn))].join('\n'));
    this.errors = errors.flatMap((error) => (error instanceof Faults ? error.errors : [error]));
  }
}

export function faultsIn(error: unknown): string[] {
  return (error instanceof Error ? error.message : String(error)).split('\n').filter(Boolean);
}

/** Like `map`, but it goes on after an item throws, and then throws for all that did. */
export function checkEach<Item, Result>(
  items: Iterable<Item>,
  check: (item: Item, index: number) => Result,
): Result[] {
  const errors: unknown[] = [];
  const results = [...items].flatMap((item, index) => {
    try {
      return [check(item, index)];
    } catch (error) {
      errors.push(error);
      return [];
    }
  });
  if (errors.length > 0) throw errors.length > 1 ? new Faults(errors) : errors[0];
  return results;
}

/** Runs every check, and gives their results. What depends on one belongs after this call. */
export function checkAll<Results extends unknown[]>(
  ...checks: { [Index in keyof Results]: () => Results[Index] }
): Results {
  return checkEach(checks, (check) => check()) as Results;
}

/** Throws these sentences, if there are any. What is `false` or missing is no fault. */
export function refuse(
  faults: (string | false | undefined)[],
  As: new (message: string) => Error = Error,
): void {
  // A sentence may quote an author's text, with its line breaks.
  const lines = faults.flatMap((fault) => (fault ? fault.replaceAll('\n', '\\n') : []));
  if (lines.length > 0) throw new As([...new Set(lines)].join('\n'));
}
