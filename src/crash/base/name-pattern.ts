/** Matches any whole name in the rows. Names are parted by spaces, and `*` is any run of letters. */
export function namePattern(rows: string[]): RegExp {
  return new RegExp(`^(?:${rows.join(' ').replaceAll(' ', '|').replaceAll('*', '\\w*')})$`);
}
