/** A pattern made of parts, with backslashes as written. A `RegExp` part goes in as one group. */
export function regex(text: TemplateStringsArray, ...parts: (RegExp | string)[]): RegExp {
  const sources = parts.map((part) => (typeof part === 'string' ? part : `(?:${part.source})`));
  return new RegExp(String.raw(text, ...sources));
}

export function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'));
}

/** Like `anyOf`, at the start of a line. One anchor keeps the search from trying every column. */
export function startingWith(...patterns: RegExp[]): RegExp {
  return regex`^${anyOf(...patterns)}`;
}

/** Gives the first kind whose pattern a text starts with. One search rules out most texts. */
export function classifier<Kind>(table: [Kind, RegExp][]): (text: string) => Kind | null {
  const any = startingWith(...table.map(([, pattern]) => pattern));
  return (text) => (any.test(text) && table.find(([, pattern]) => pattern.test(text))?.[0]) || null;
}

/** Matches any whole name in the rows. Names are parted by spaces, and `*` is any run of letters. */
export function namePattern(rows: string[]): RegExp {
  return new RegExp(`^(?:${rows.join(' ').replaceAll(' ', '|').replaceAll('*', '\\w*')})$`);
}
