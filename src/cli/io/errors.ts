/** The command was typed wrongly. It exits with 2. */
export class UsageError extends Error {
  override name = 'UsageError';
}

/** The command could not do what it was asked, and says why. It exits with 1. */
export class CommandError extends Error {
  override name = 'CommandError';
}

const CAUSES: Record<string, string> = {
  ENOENT: 'Its folder does not exist.',
  EEXIST: 'A file is in the way.',
  ENOTDIR: 'A file is in the way.',
  EACCES: 'You do not have permission to write there.',
  ENOSPC: 'The disk is full.',
};

/** The file system's error as a `CommandError`. Any other stays as it is. */
export function writeFailure(path: string, error: unknown): unknown {
  const { code, message } = error as NodeJS.ErrnoException;
  return code ? new CommandError(`Cannot write "${path}". ${CAUSES[code] ?? message}`) : error;
}
