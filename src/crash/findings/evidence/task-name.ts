const TASK = /^[\w:./@+-]{1,40}$/;

/** A task chooses its own name, so only a plain one may enter a sentence. */
export function taskNamed(name: string | null | undefined): string | null {
  return name && TASK.test(name) ? `\`${name}\`` : null;
}
