/** What an embed says to the page that holds it, in each host's own dialect. */

/** WordPress adds `#?secret=…` to a frame's address, and heeds only messages that repeat it. */
export function secretIn(hash: string): string | undefined {
  return /[?&]secret=([a-z\d]+)/i.exec(hash)?.[1];
}

export function heightMessages(height: number, address: string): unknown[] {
  const secret = secretIn(new URL(address).hash);
  return [
    { type: 'unwound:height', height },
    { subject: 'lti.frameResize', height },
    // H5P's handshake makes its host throw when the frame is sandboxed, and is not needed.
    { context: 'h5p', action: 'resize', scrollHeight: height },
    JSON.stringify({ context: 'iframe.resize', src: address, height }),
    ...(secret ? [{ message: 'height', value: height, secret }] : []),
  ];
}

/** Whether a host says that it has only now begun to listen: ours, H5P or WordPress. */
export function asksForHeight(data: unknown): boolean {
  const { type, context, action, message } = Object(data) as Record<string, unknown>;
  return (
    type === 'unwound:measure' || (context === 'h5p' && action === 'ready') || message === 'ready'
  );
}

export function deckCommand(method: string, ...args: unknown[]): string {
  return JSON.stringify({ method, args });
}
