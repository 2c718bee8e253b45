/** False where the clipboard is refused, as in a sandboxed frame, or missing, as without HTTPS. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Selects a field's text for the reader to copy, and says how. */
export function offerByHand(field: HTMLTextAreaElement): string {
  field.focus({ preventScroll: true });
  field.select();
  return `Selected. Press ${navigator.userAgent.includes('Mac') ? 'Command' : 'Ctrl'}+C to copy.`;
}
