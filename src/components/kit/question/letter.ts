/** What a choice is called on a slide or on paper. */
export function letter(index: number): string {
  return String.fromCharCode(65 + index);
}
