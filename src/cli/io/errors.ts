/** The command was typed wrongly. It exits with 2. */
export class UsageError extends Error {
  override name = 'UsageError';
}

/** The command could not do what it was asked, and says why. It exits with 1. */
export class CommandError extends Error {
  override name = 'CommandError';
}
