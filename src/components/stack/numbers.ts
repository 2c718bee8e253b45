/** The last eight digits, which are enough to tell 64-bit addresses on one stack apart. */
export function short(word: string): string {
  return word.slice(-8);
}

export function hex(value: number): string {
  return `0x${value.toString(16)}`;
}
