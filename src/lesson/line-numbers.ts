const MOST_LISTED = 8;

export function lineList(numbers: number[]): string {
  const more = numbers.length - MOST_LISTED;
  const listed = numbers.slice(0, MOST_LISTED).join(', ');
  return `line${numbers.length > 1 ? 's' : ''} ${listed}${more > 0 ? ` and ${more} more` : ''}`;
}

/** The numbers of the lines that match, from 1. */
export function linesMatching(lines: string[], pattern: RegExp): number[] {
  return lines.flatMap((line, index) => (pattern.test(line) ? [index + 1] : []));
}
