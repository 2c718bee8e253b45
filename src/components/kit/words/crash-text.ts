/** Text from a crash, shortened for display, and changed so that it cannot act as caption markup. */
import { labelOf, type Stack } from '../../../crash/index.ts';

const LONGEST_NAME = 36;
/** A title that names the task and its part in the report, such as `Freed by task 7`. */
const ROLE = / by task /;

export function clip(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1).toWellFormed()}…` : text;
}

/** A C++ name loses its template arguments, then its middle: the end says what it does. */
export function shorten(name: string, most = LONGEST_NAME): string {
  if (name.length <= most) return name;
  const bare = name.replace(/<.{4,}>/, '<…>');
  if (bare.length <= most) return bare;
  const head = Math.floor(most / 3);
  return `${bare.slice(0, head)}…${bare.slice(head + 1 - most)}`.toWellFormed();
}

/** What to call a stack. */
export function headingOf({ title, runner }: Pick<Stack, 'title' | 'runner'>): string | null {
  if (!runner || ROLE.test(title ?? '')) return title;
  return labelOf(runner).replace(/^./, (first) => first.toUpperCase());
}

export function code(text: string): string {
  return `\`${shorten(text).replaceAll('`', "'") || ' '}\``;
}

/** Breaks up the colour markup `[words]{hue}`, and leaves `code` markup working. */
export function hueless(sentence: string): string {
  return sentence.replaceAll(']{', '] {');
}

export function unmarked(text: string): string {
  return hueless(text)
    .replaceAll('`', "'")
    .replace(/\*(?=\*)/g, '* ');
}
