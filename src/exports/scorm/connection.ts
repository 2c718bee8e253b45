/** Moodle's commit says "true" with no network, so the package asks its own server instead. */

const PATIENCE = 20_000;

let answeredOnce = false;

export async function serverAnswers(): Promise<boolean> {
  // A player that keeps the package on the device has no server to lose.
  if (!location.protocol.startsWith('http')) return true;
  try {
    const { status } = await fetch(location.href, {
      method: 'HEAD',
      cache: 'no-store',
      redirect: 'manual',
      signal: AbortSignal.timeout(PATIENCE),
    });
    // Some servers fail every HEAD, so an error means "down" only if one has succeeded before.
    if (status >= 500) return !answeredOnce;
    answeredOnce = true;
    return true;
  } catch {
    // An LMS may forbid a package every request. Then `navigator.onLine` is all we have.
    return !answeredOnce && navigator.onLine;
  }
}
