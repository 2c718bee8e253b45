/** A stop code is printed both short and padded, and the index knows them as different words. */
export function spellingsOf(query: string): string[] {
  const respell = (width: number): string =>
    query.replace(
      /\b0x0*([\da-f]{1,8})\b/gi,
      (_, digits: string) => `0x${digits.padStart(width, '0')}`,
    );
  return [...new Set([query, respell(1), respell(8)])];
}
