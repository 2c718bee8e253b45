/** Splits a line into its margin (the logger's prefix) and its message. */
import { hasClock, timeIn } from './clock.ts';
import type { Draft } from './draft.ts';
import { tagIn } from './kernel-prefix.ts';

/** A cell's text up to its closing quote. CSV doubles an inner quote, and other formats escape it. */
function unquoted(cell: string): string {
  return cell.replace(/(["\\]")|".*/g, (_, inner?: string) => (inner ? '"' : ''));
}

/** In a table or between quotes, the message ends before the line does. */
export function messageAfter(margin: string, rest: string): string {
  if (margin.includes('"') && margin.split('"').length % 2 === 0) return unquoted(rest);
  const separator = margin.trimEnd().at(-1);
  if (separator === '|') return rest.replace(/ \|$/, '');
  if (separator !== ',' && separator !== ';') return rest;
  if (rest.startsWith('"')) return unquoted(rest.slice(1));
  return rest.replace(separator === ',' ? /,(?! ).*/ : /;(?! ).*/, '');
}

export function takeMargin(line: Draft, margin: string): void {
  line.text = messageAfter(margin, line.text.slice(margin.length)).trimEnd();
  if (line.time === null || hasClock(margin)) line.time = timeIn(margin) ?? line.time;
  line.tag ??= tagIn(margin);
  line.stamp = 'kernel';
}

/** A table may quote only some of its cells, so the quote is no part of a margin. Nor is indentation. */
export function marginBefore(text: string, index: number): string {
  return text.slice(0, index).replace(/(?<=[,;])" *$|(?<=\S ) +$/, '');
}
