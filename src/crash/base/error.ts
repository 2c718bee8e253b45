/** Text that cannot be read as a crash. The message is fit to show to whoever gave the text. */
export class CrashError extends Error {
  override name = 'CrashError';
}
