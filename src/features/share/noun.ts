/** What a link to a figure leads to. */
export type Noun = 'step' | 'run' | 'session';

export function nounFor({ dataset }: HTMLElement): Noun {
  if (dataset.kind === 'gdb') return 'session';
  return dataset.kind === 'playground' ? 'run' : 'step';
}
