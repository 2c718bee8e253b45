export interface Field {
  /** Such as `runs[].beats[].caption`. */
  path: string;
  type: string;
  /** "required", a default, or empty if it may be left out. */
  need: string;
  meaning: string;
}

export function code(text: string): string {
  return `\`${text}\``;
}

export function tableOf(fields: Field[]): string {
  const rows = [
    ['Field', 'Type', 'Default', 'Meaning'],
    ['-', '-', '-', '-'],
    ...fields.map(({ path, type, need, meaning }) => [code(path), type, need, meaning]),
  ];
  return rows
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');
}
