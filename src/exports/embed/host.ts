/** The page that holds the frame can be anywhere, and is told nothing private. */
export function tellHost(message: unknown): void {
  if (parent !== window) parent.postMessage(message, '*');
}

export function onHostMessage(listener: (data: unknown) => void): void {
  addEventListener('message', ({ source, data }) => {
    if (source === parent) listener(data);
  });
}
