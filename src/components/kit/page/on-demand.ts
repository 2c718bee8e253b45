const failed = new WeakSet<Element>();

/** Loads the code behind a button that few readers press. `retry` labels it after a failure. */
export function loadFor<Module>(
  button: Element,
  retry: string,
  load: () => Promise<Module>,
  use: (module: Module) => void,
): void {
  // A browser remembers a module that failed to load, so only a reload can fetch it again.
  if (failed.has(button)) return location.reload();
  load().then(use, () => {
    failed.add(button);
    button.textContent = retry;
  });
}
