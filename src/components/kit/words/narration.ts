/** What a step's picture holds, and what a speaker should point at in it. */
export interface Narration {
  shows: string;
  points: string[];
}

export type MaybeText = string | false | null | undefined;

const AND = new Intl.ListFormat('en-GB');

export function listed(items: readonly string[]): string {
  return AND.format(items);
}

/** In curly quotes, for readers. Error messages use `quoted`. */
export function quote(words: string): string {
  return `“${words}”`;
}

/** A label in quotes, with any asides after it in brackets. */
export function described(label: string, ...asides: MaybeText[]): string {
  const words = asides.filter(Boolean).join('; ');
  return `${quote(label)}${words && ` (${words})`}`;
}

export function narration(shows: MaybeText[], points: MaybeText[]): Narration {
  const said = (parts: MaybeText[]): string[] =>
    parts.filter((part): part is string => Boolean(part));
  return { shows: said(shows).join(' '), points: said(points) };
}

/** The items that the step before did not have, exactly as they are now. */
export function fresh<Item>(now: readonly Item[], before: readonly Item[] = []): Item[] {
  const old = new Set(before.map((item) => JSON.stringify(item)));
  return now.filter((item) => !old.has(JSON.stringify(item)));
}
