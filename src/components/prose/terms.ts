import { z } from 'astro/zod';
import { prose, words } from '../kit/define/fields.ts';

export const definition = z.strictObject({
  /** The word or phrase, as the glossary heads it. */
  term: words,
  /** One or two plain sentences. It may use the marks that captions use. */
  definition: prose,
  /** The path of the primer or case that teaches it. */
  lesson: words.optional(),
});

export type Definition = z.output<typeof definition>;
export type Term = Definition & { id: string };

/** By id or by term, in any case, singular or plural. */
export function termNamed(all: readonly Term[], name: string): Term | undefined {
  const wanted = name.trim().toLowerCase();
  const named = (spelling: string): Term | undefined =>
    all.find(({ id, term }) => id === spelling || term.toLowerCase() === spelling);
  return named(wanted) ?? named(wanted.replace(/s$/, '')) ?? named(wanted.replace(/es$/, ''));
}
