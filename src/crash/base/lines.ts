export const LINE_END = /\r\r\n|\r\n|[\r\n\u2028\u2029]/g;

export function indentOf(text: string): number {
  return text.length - text.trimStart().length;
}
